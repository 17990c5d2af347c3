"""YAML files as trees that remember their lines.

Every scalar stays text until its reader says what it is, so `no`, `0012`, `1:30` and `0.1`
mean what they say. Repeated keys and aliases are refused.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, NoReturn

import yaml

from fairquiz import limits
from fairquiz.errors import InputError, Place, unknown
from fairquiz.messages import Message

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\uf8ff\ufffe\uffff]")
_TEX_COMMAND = re.compile(r"\\(?![uUx][0-9a-fA-F]{2}|n[A-Z])[a-zA-Z]{2}")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# A piece of libyaml's words for a fault, and the message that gives its likely cause.
_CAUSES = {
    "escape": "yaml.backslash",
    "hexdecimal": "yaml.backslash",
    "end of stream": "yaml.unclosed quote",  # not shown
    "document indicator": "yaml.unclosed quote",
    "',' or ": "yaml.unclosed bracket",  # not shown
}


@dataclass(frozen=True, slots=True)
class Node:
    """Text, a list or a mapping, with the place where it starts."""

    value: "str | list[Node] | dict[str, Node]"
    place: Place
    key_place: Place
    lines: tuple[str, ...] = ()
    """A text's lines as they stand in the file."""

    def locate(self, error: InputError) -> InputError:
        """Moves an error to the line of this text that holds the name or formula it quotes."""
        if name := re.search(r"unknown [^']*'(.+?)'", error.message):
            wanted = rf"(?<!\w){re.escape(name[1].split('{1}')[0])}(?!\w)"
        elif formula := re.search(r"the formula \$(\S+)", error.message):  # not shown
            wanted = rf"(?<!\w){re.escape(formula[1].split('{1}')[0])}"
        else:
            return error
        for offset, line in enumerate(self.lines):
            if re.search(wanted, line):
                place = Place(self.place.file, (self.place.line or 1) + offset)
                return InputError(error.message, place)
        return error

    def plain(self) -> Any:
        """As lists, dicts and text."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [node.plain() for node in self.value]

    def fail(self, message: Message) -> NoReturn:
        raise InputError(message, self.place)

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.fail(Message("yaml.expected text"))
        return self.value

    def sequence(self) -> "list[Node]":
        """The entries of a list. A lone entry counts as a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value == "" else [self]

    def mapping(self) -> "dict[str, Node]":
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            self.fail(Message("yaml.expected mapping"))
        return self.value

    def lowered(self) -> "dict[str, Node]":
        """A mapping by its keys in lower case, to look into before `fields` can check it."""
        return {key.lower(): node for key, node in self.mapping().items()}

    def fields(self, required: Collection[str], optional: Collection[str]) -> "dict[str, Node]":
        """A mapping with fixed keys, in any letter case. An empty optional key is left out."""
        found: dict[str, Node] = {}
        for key, node in self.mapping().items():
            name = key.lower()
            if name not in required and name not in optional:
                raise InputError(unknown("key", key, [*required, *optional]), node.key_place)
            if name in found:
                raise InputError(Message("yaml.key twice", name=name), node.key_place)
            if node.value != "":
                found[name] = node
        for name in required:
            if name not in found:
                self.fail(Message("yaml.key missing", name=name))
        return found

    def one_of(self, what: str, names: Collection[str]) -> str:
        typed = self.text().strip()
        for name in (typed, typed.lower()):
            if name in names:
                return name
        self.fail(unknown(what, typed, names))

    def flag(self) -> bool:
        return _FLAGS[self.one_of("value", _FLAGS)]

    def number(self, what: str, low: Fraction | int, high: Fraction | int) -> Fraction:
        typed = self.text().strip()
        # A comma before exactly three digits could be a thousands separator, unless after 0.
        point = re.sub(r"^(0),|,(?!\d{3}$)", r"\1.", typed)
        if re.fullmatch(r"\d{1,9}(/[1-9]\d{0,8}|\.\d{0,9})?|\.\d{1,9}", point):
            number = Fraction(point)
            if low <= number <= high:
                return number
        least, most = (f"{float(end):f}".rstrip("0").rstrip(".") for end in (low, high))
        self.fail(Message("yaml.no number", what=what, low=least, high=most, typed=typed[:40]))

    def whole(self, what: str, low: int, high: int) -> int:
        number = self.number(what, low, high)
        if number.denominator != 1:
            self.fail(Message("yaml.not whole", what=what, typed=self.text()))
        return int(number)


def listed(fields: dict[str, Node], key: str) -> list[Node]:
    """The entries under an optional key."""
    return fields[key].sequence() if key in fields else []


class _Dumper(yaml.SafeDumper):
    """Writes every scalar as text, with as few quotes as it can: double quotes spoil TeX."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(
            "tag:yaml.org,2002:str", value, "|" if "\n" in value else None
        )


def dump(data: Any) -> str:
    """YAML that `parse` reads back as the same texts."""
    return yaml.dump(
        data,
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=100,
    )


class _Source(NamedTuple):
    file: str
    lines: list[str]


def parse(text: str, file: str) -> Node:
    """The one document in `text`. `file` is the name that errors give."""
    events = yaml.parse(text, Loader=yaml.CSafeLoader)
    try:
        roots = [
            _node(next(events), events, _Source(file, text.split("\n")), 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.YAMLError:
        raise InputError(Message("yaml.no text"), Place(file)) from None
    roots = [root for root in roots if root.value != ""]
    if not roots:
        raise InputError(Message("yaml.empty"), Place(file))
    if len(roots) > 1:
        roots[1].fail(Message("yaml.second document"))
    return roots[0]


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    """The likely cause of the parser's error, at the line where the fault starts."""
    problem, found_at = error.problem or "", error.problem_mark
    unclosed = error.context_mark and "block" not in (error.context or "")
    mark = error.context_mark if unclosed else found_at
    cause = next((key for words, key in _CAUSES.items() if words in problem), "yaml.layout")
    if found_at and "\t" in "".join(text.split("\n")[found_at.line : found_at.line + 1]):
        mark, cause = found_at, "yaml.tabs"
    place = Place(file, mark.line + 1 if mark else None)
    if "depth" in problem:
        return InputError(Message("yaml.too deep", limit=limits.YAML_DEPTH), place)
    return InputError(Message("yaml.invalid", cause=Message(cause), problem=problem), place)


def _node(
    event: Any, events: Iterator[Any], source: _Source, depth: int, key: Place | None = None
) -> Node:
    file, line = source.file, event.start_mark.line + 1
    if isinstance(event, yaml.ScalarEvent):
        return _scalar(event, source, key)
    place = Place(file, line)
    if isinstance(event, yaml.AliasEvent):
        raise InputError(Message("yaml.alias"), place)
    if depth >= limits.YAML_DEPTH:
        raise InputError(Message("yaml.too deep", limit=limits.YAML_DEPTH), place)
    if isinstance(event, yaml.SequenceStartEvent):
        entries = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            entries.append(_node(event, events, source, depth + 1))
        return Node(entries, place, key or place)
    pairs: dict[str, Node] = {}
    in_braces = event.flow_style
    while not isinstance(event := next(events), yaml.MappingEndEvent):
        name = _node(event, events, source, depth + 1)
        if not isinstance(name.value, str):
            name.fail(Message("yaml.braces"))
        if name.value in pairs:
            name.fail(Message("yaml.key twice", name=name.value))
        pairs[name.value] = _node(next(events), events, source, depth + 1, name.place)
        if in_braces and pairs[name.value].value == "":
            name.fail(Message("yaml.comma in braces", text=name.value[:40]))
    return Node(pairs, place, key or place)


def _scalar(event: Any, source: _Source, key: Place | None) -> Node:
    start, end = event.start_mark, event.end_mark
    first = start.line + (event.style in ("|", ">"))
    lines, place = source.lines[first : end.line + 1], Place(source.file, first + 1)
    before, after = "\n".join([*lines[:-1], ""]), "".join(lines[-1:])
    typed = (before + after[: end.column])[start.column :]
    if event.style == '"' and _TEX_COMMAND.search(typed.replace("\\\\", "")):
        raise InputError(
            Message("yaml.tex in double quotes"),
            place,
        )
    if _CONTROL.search(event.value):
        raise InputError(Message("yaml.control character"), place)
    if not event.style and event.value and re.match(r" #\S", after[end.column :]):
        raise InputError(
            Message("yaml.comment"),
            place,
        )
    return Node(event.value, place, key or place, tuple(lines))
