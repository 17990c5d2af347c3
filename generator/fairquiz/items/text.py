"""An item's texts: Markdown with Jinja's {{ values }}, {% if %} and {% for %}, in each language."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from jinja2 import nodes

from fairquiz import limits
from fairquiz.document import markdown, mathml, numerals, placeholders
from fairquiz.document.dialect import MarkupError
from fairquiz.document.placeholders import Filling, Word
from fairquiz.document.tree import Block, Blocks, Display, Math
from fairquiz.errors import InputError, Place, sentence
from fairquiz.items import attachments
from fairquiz.items.language.expressions import JINJA, Expression, parsing
from fairquiz.items.language.functions.displays import Phrase, filling
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.language.vocabulary import describe
from fairquiz.items.translations import versions
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node

_Values: TypeAlias = list[tuple[Any, Filling | InputError]]
"""Each value, and what it puts into a sentence, or why only code can hold it."""
# Adds Markdown to one list, and the values for its holes to the other.
_Writer: TypeAlias = Callable[[Scope, list[str], _Values], None]

_CHARACTERS_PER_WORK = 5
# A tag alone on its line leaves no blank line, which would end a table or a paragraph. The line
# break moves inside the tag, so that line numbers stay true.
_TAG_LINE = re.compile(r"^ *(\{%(?:(?!%\}).)*[^-])%\} *\n", re.MULTILINE)


def in_language(node: Node, language: str) -> Node:
    """The text for one language. A plain text serves every language that has no translation."""
    given = versions(node)
    found = given.get(language, given.get(""))
    if found is None:
        node.fail(Message("texts.no language", language=language))
    return found


def located(error: ValueError, node: Node) -> InputError:
    """A fault in a text's Markdown, at its line."""
    if isinstance(error, MarkupError):
        typed = placeholders.before_holes(error.typed).split("\n")[0]
        for text in versions(node).values():
            for offset, line in enumerate(text.lines):
                if typed in line:
                    place = text.place._replace(line=(text.place.line or 1) + offset)
                    return InputError(sentence(error), place)
    return node.locate(InputError(sentence(error), node.place))


class ItemText(Phrase):
    """A text, or a list of texts to follow each other. A language is compiled when first used."""

    def __init__(self, node: Node, known: Collection[str]) -> None:
        self.place = node.place
        self._passages = node.sequence()
        self._known = known
        self._compiled: dict[str, list[_Template]] = {}
        for passage in self._passages:
            versions(passage)  # Refuses an unknown language.

    def has(self, language: str) -> bool:
        return all(versions(passage).keys() & {"", language} for passage in self._passages)

    def render(self, scope: Scope) -> Blocks:
        language = scope.wording.language
        if language not in self._compiled:
            self._compiled[language] = [
                _Template(in_language(passage, language), self._known) for passage in self._passages
            ]
        blocks: Blocks = ()
        for passage in self._compiled[language]:
            blocks += passage.render(scope)
        return blocks


class _Template:
    def __init__(self, node: Node, known: Collection[str]) -> None:
        self._node = node
        self._place = node.place
        source = node.text()
        if len(source) > limits.TEXT_LENGTH:
            node.fail(Message("texts.long text", most=limits.TEXT_LENGTH))
        with self._located(), parsing(node.place):
            self._write = self._sequence(JINJA.parse(_TAG_LINE.sub("\\1\n%}", source)).body, known)
        self._is_plain = "{{" not in source and "{%" not in source
        self._plain: Blocks | None = None

    def render(self, scope: Scope) -> Blocks:
        pieces: list[str] = []
        values: _Values = []
        try:
            self._write(scope, pieces, values)
            if self._plain is not None:
                return self._plain
            source = "".join(pieces)
            if len(source) > limits.TEXT_LENGTH:
                raise ValueError(Message("texts.grown text", most=limits.TEXT_LENGTH))
            blocks = _filled(scope, source, values)
        except ValueError as error:
            raise located(error, self._node) from None
        self._plain = blocks if self._is_plain else None
        return blocks

    @contextmanager
    def _located(self) -> Iterator[None]:
        """Jinja's lines are those of the text as YAML gives it, which '>' has folded into one."""
        try:
            yield
        except InputError as error:
            raise self._node.locate(error) from None

    def _at(self, node: nodes.Node) -> Place:
        return self._place._replace(line=(self._place.line or 1) + node.lineno - 1)

    def _expression(self, node: nodes.Node, known: Collection[str]) -> Expression:
        return Expression(node, self._at(node), known, "text")

    def _sequence(self, body: Collection[nodes.Node], known: Collection[str]) -> _Writer:
        writers = [self._statement(node, known) for node in body]

        def write(scope: Scope, pieces: list[str], values: _Values) -> None:
            for writer in writers:
                writer(scope, pieces, values)

        return writers[0] if len(writers) == 1 else write

    def _statement(self, node: nodes.Node, known: Collection[str]) -> _Writer:
        match node:
            case nodes.Output(nodes=children):
                return self._sequence(children, known)
            case nodes.TemplateData(data=text):
                return partial(_literal, text)
            case nodes.Expr():
                return partial(_value, self._expression(node, known))
            case nodes.If():
                branches = [
                    (self._expression(branch.test, known), self._sequence(branch.body, known))
                    for branch in (node, *node.elif_)
                ]
                return partial(_branch, branches, self._sequence(node.else_, known))
            case nodes.For(target=nodes.Name(name=name), else_=[], test=None, recursive=False):
                if name in known:
                    message = Message("texts.loop name", name=name)
                    raise InputError(message, self._at(node))
                body = self._sequence(node.body, {*known, name})
                return partial(_loop, name, self._expression(node.iter, known), body)
        raise InputError(
            Message("texts.other tag"),
            self._at(node),
        )


def _literal(text: str, scope: Scope, pieces: list[str], values: _Values) -> None:
    scope.spend(1 + len(text) // _CHARACTERS_PER_WORK)
    pieces.append(text)


def _value(expression: Expression, scope: Scope, pieces: list[str], values: _Values) -> None:
    value = expression(scope)
    shown: Filling | InputError
    try:
        shown = filling(scope, value)
    except ValueError as error:
        shown = InputError(sentence(error), expression.place)
        if not isinstance(value, tuple):
            raise shown from None
    else:
        scope.spend(3 + _length(shown) // _CHARACTERS_PER_WORK)
    pieces.append(placeholders.hole(len(values)))
    values.append((value, shown))


def _filled(scope: Scope, source: str, values: _Values) -> Blocks:
    """In a record, markup that cannot be set stays as typed, which is how its papers show it."""
    files = attachments.of(scope)

    def fill(text: str) -> Blocks:
        fillings = _fillings(scope, values, placeholders.holes_in_code(text))
        return placeholders.fill(text, fillings, files.read)

    try:
        return fill(source)
    except MarkupError:
        if not files.is_recorded:
            raise
        return fill(markdown.as_typed(source))


def _fillings(scope: Scope, values: _Values, in_code: Collection[int]) -> list[Filling]:
    fillings: list[Filling] = []
    for index, (value, shown) in enumerate(values):
        if index in in_code:
            shown = Word(_in_code(scope, value), "")
        if isinstance(shown, InputError):
            raise shown
        fillings.append(shown)
    return fillings


def _in_code(scope: Scope, value: Any) -> str:
    """A value as a program spells it: 2000, -0.25, (1/3), or a list's entries between commas."""
    value = plain(value)
    scope.spend(1)
    if isinstance(value, Fraction):
        scope.shown.append(value)
        return numerals.terminating(value, 12) or f"({value})"
    if isinstance(value, tuple):
        entries = ((_in_code(scope, each), isinstance(each, tuple)) for each in value)
        return ", ".join(f"[{text}]" if is_list else text for text, is_list in entries)
    text = placeholders.as_text(filling(scope, value))
    if isinstance(value, Word):
        text = re.sub(r"(?<=\d),(?=\d{3})", "", text).replace(numerals.MINUS, "-")
    return " ".join(text.splitlines())


def _length(value: Filling | Block) -> int:
    """Roughly how many characters a value adds."""
    if isinstance(value, (Math, Display)):
        mathml.check_length(value.tex)
        return len(value.tex)
    if isinstance(value, list):
        return sum(map(_length, value))
    return len(value.tex) if isinstance(value, Word) else 200


def _branch(
    branches: list[tuple[Expression, _Writer]],
    otherwise: _Writer,
    scope: Scope,
    pieces: list[str],
    values: _Values,
) -> None:
    chosen = next((body for test, body in branches if test.holds(scope)), otherwise)
    chosen(scope, pieces, values)


def _entries(value: Any) -> tuple[Any, ...]:
    if not isinstance(value, tuple):
        raise ValueError(Message("texts.loop list", got=describe(value)))
    return value


def _loop(
    name: str,
    over: Expression,
    body: _Writer,
    scope: Scope,
    pieces: list[str],
    values: _Values,
) -> None:
    for entry in over(scope, _entries):
        scope.spend(1)
        scope[name] = entry
        body(scope, pieces, values)
