"""Finding items by what they say, in any language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from fairquiz.api.drill import topic_title
from fairquiz.items import bank, shared
from fairquiz.items.translations import parse_bundle, translated
from fairquiz.system.wording import LANGUAGES, wording
from fairquiz.system.yamlfile import Node, listed

_CODE = ("draw", "let", "require", "facts", "waive", "data", "stories")
_SPACE_IN_HANGUL = re.compile(r"(?<=[\u1100-\u11ff]) (?=[\u1100-\u11ff])")


def find(query: str, items: Mapping[str, Path]) -> list[str]:
    """The ids of the items that hold the phrase, or else all its words. Titles count first."""
    texts = {id: _texts(bank.read_source(path), str(path)) for id, path in items.items()}

    def holding(terms: Iterable[str]) -> list[str]:
        patterns = [re.compile(f"(?<![a-z]){re.escape(_folded(term))}") for term in terms]
        found = (
            id
            for rank in (0, 1)
            for id, own in texts.items()
            if all(pattern.search(own[rank]) for pattern in patterns)
        )
        return list(dict.fromkeys(found))

    return holding([query]) or holding(query.split())


def _folded(text: str) -> str:
    """Hangul goes by its letters and without spaces, so that a half-typed syllable fits."""
    words = re.findall(r"[^\W_]+", normalize("NFKD", text).casefold())
    return _SPACE_IN_HANGUL.sub("", " ".join(words))


@lru_cache(maxsize=512)
def _texts(source: str, file: str) -> tuple[str, str]:
    """An item's id, titles and topic; and those with all else that it says."""
    root = parse_bundle(source, file)
    entry = bank.entry(root)
    names = [entry.id, *entry.title.values(), *(topic_title(entry.topic, x) for x in LANGUAGES)]
    rest = [*_strings(root)]
    for id in shared.misconceptions().keys() & rest:
        rest += _strings(bank.shared_file("misconceptions").mapping()[id].mapping()["name"])
    phrases = bank.shared_file("phrases").mapping()
    for term in listed(root.lowered(), "terms"):
        if isinstance(term.value, str) and term.value in phrases:
            rest += _strings(phrases[term.value])
    if "confusion(" in source:
        rest += (wording(code, "teacher")("confusion matrix") for code in LANGUAGES)
    lines = [*map(_folded, [*names, *rest])]
    return "\n".join(lines[: len(names)]), "\n".join(lines)


def _strings(node: Node) -> Iterator[str]:
    """The texts and keys of a tree, without the code that draws numbers."""
    yield from (each.text() for each in translated(node).values())
    if isinstance(node.value, str):
        yield node.value
    elif isinstance(node.value, list):
        for each in node.value:
            yield from _strings(each)
    else:
        for key, each in node.value.items():
            if key not in _CODE:
                yield key
                yield from _strings(each)
