"""Translations in a file beside the original, such as rate.fr.yaml. See docs/languages.md.

An entry quotes the text that it translates. So it follows a text that moves, and is refused once
that text changes. It is attached beside a node's value, so it can never alter an expression.
"""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from unicodedata import normalize

from fairquiz.errors import quoted
from fairquiz.messages import Message
from fairquiz.system.wording import LANGUAGES
from fairquiz.system.yamlfile import Node, parse

_HEADING = re.compile(r"\n--- # translation: ([\w-]+)\n")


@dataclass(frozen=True, slots=True)
class _Translated(Node):
    translations: dict[str, Node] = field(default_factory=dict)


def versions(text: Node) -> dict[str, Node]:
    """A text by language, with its translations. A plain text stands under the key ""."""
    own = text.fields((), LANGUAGES) if not isinstance(text.value, str) else {"": text}
    return own | translated(text)


def translated(text: Node) -> dict[str, Node]:
    """Only what translation files say of a text."""
    return text.translations if isinstance(text, _Translated) else {}


def path_in(language: str, original: Path) -> Path:
    return original.with_name(f"{original.stem}.{language}{original.suffix}")


def bundle(source: str, translations: dict[str, str]) -> str:
    """A file's text and those of its translations as one, which a record can keep."""
    return source + "".join(
        f"\n--- # translation: {language}\n{text}" for language, text in translations.items()
    )


def parse_bundle(text: str, file: str) -> Node:
    """The tree of the original, with each translation attached to its text."""
    source, *rest = _HEADING.split(text)
    root = parse(source, file)
    for language, translation in zip(rest[::2], rest[1::2], strict=True):
        entries = _entries(parse(translation, str(path_in(language, Path(file)))))
        used: set[str] = set()
        root = _attach(root, language, entries, used)
        for original, entry in entries.items():
            if original not in used:
                name = Path(file).name
                entry["from"].fail(Message("translations.stale", file=name, text=quoted(original)))
    return root


def _entries(root: Node) -> dict[str, dict[str, Node]]:
    """A translation file's entries, by their original text."""
    if not isinstance(root.value, list):
        root.fail(Message("translations.no list"))
    entries = {}
    for node in root.value:
        entry = node.fields(("from", "to"), ())
        entry["to"].text()
        original = _normal(entry["from"].text())
        if original in entries:
            node.fail(Message("translations.twice", text=quoted(original)))
        entries[original] = entry
    return entries


def _normal(text: str) -> str:
    """Line breaks and spacing do not tell two texts apart."""
    return normalize("NFC", " ".join(text.split()))


def _originals(node: Node) -> list[str]:
    """What a node says in each of its own languages, if it has the form of a text."""
    texts = [node]
    if isinstance(node.value, dict) and node.lowered().keys() <= set(LANGUAGES):
        texts = list(node.value.values())
    return [_normal(text.value) for text in texts if isinstance(text.value, str)]


def _attach(node: Node, language: str, entries: dict[str, dict[str, Node]], used: set[str]) -> Node:
    for original in _originals(node):
        if original in entries:
            used.add(original)
            translations = translated(node) | {language: entries[original]["to"]}
            return _Translated(node.value, node.place, node.key_place, node.lines, translations)
    if isinstance(node.value, list):
        return replace(node, value=[_attach(each, language, entries, used) for each in node.value])
    if isinstance(node.value, dict):
        pairs = node.value.items()
        return replace(node, value={k: _attach(each, language, entries, used) for k, each in pairs})
    return node
