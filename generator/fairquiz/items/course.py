"""A course's own words, from course.yaml. docs/course.md describes the file."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from fairquiz.document.letters import SYMBOLS, with_letters
from fairquiz.document.tree import Blocks
from fairquiz.errors import InputError, unknown
from fairquiz.items import bank, shared
from fairquiz.items.language.scope import Named, Scope
from fairquiz.items.shared import Misconception, Words
from fairquiz.items.text import ItemText
from fairquiz.items.translations import parse_bundle
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node

KEYS = ("notation", "stories", "phrases", "misconceptions")
_OPERATORS = ("E", "P")


@dataclass(frozen=True, eq=False)
class Course:
    """The bank's shared words, with the course's own in their place."""

    source: str
    """The text of the file, which is empty if there is none."""
    words: Words
    """The bank's files that it builds on, which may be those of an earlier release."""
    story_files: tuple[Node, ...]
    """What its stories were read from. A later one counts before an earlier."""
    stories: Named
    phrases: Named
    misconceptions: dict[str, Misconception]
    notation: dict[str, str] = field(default_factory=dict)
    """The course's letter for each of the bank's that it changes."""


def course_of(path: Path, words: Words | None = None) -> Course:
    """That of an item or a quiz: beside its file, or for the bank's in the current folder."""
    path = (Path() if bank.holds(path) else path.parent) / bank.COURSE_FILE
    if not bank.is_course(path):
        return parse_course("", "", words or shared.words())
    return parse_course(bank.read_source(path), str(path), words or shared.words())


@lru_cache(maxsize=16)
def parse_course(source: str, file: str, words: Words) -> Course:
    fields = parse_bundle(source, file).fields((), KEYS) if source else {}
    stories, phrases, misconceptions = shared.stories(), shared.phrases(), shared.misconceptions()
    story_files = [bank.shared_file("stories")]
    if words != shared.words():
        old_stories, old_phrases = (parse_bundle(each, "quiz.json") for each in words)
        stories = _merged(stories, shared.read_phrases(old_stories), old_stories)
        phrases = _merged(phrases, shared.read_phrases(old_phrases), old_phrases)
        story_files.append(old_stories)
    if "stories" in fields:
        stories = _stories(stories, fields["stories"])
        story_files.append(fields["stories"])
    if "phrases" in fields:
        phrases = _merged(phrases, shared.read_phrases(fields["phrases"]), fields["phrases"])
    if "misconceptions" in fields:
        misconceptions = misconceptions | shared.read_misconceptions(
            fields["misconceptions"], misconceptions
        )
    notation = _notation(fields["notation"]) if "notation" in fields else {}
    return Course(source, words, tuple(story_files), stories, phrases, misconceptions, notation)


def _notation(node: Node) -> dict[str, str]:
    given = node.mapping()
    for symbol, each in given.items():
        if symbol not in SYMBOLS:
            raise InputError(
                Message("course.no symbol", name=symbol, names=SYMBOLS), each.key_place
            )
        if not re.fullmatch("[A-Z]", each.text()) or each.text() in _OPERATORS:
            each.fail(Message("course.no letter", names=_OPERATORS))
    letters = {symbol: each.text() for symbol, each in given.items()}
    for symbol, each in given.items():
        for other in SYMBOLS:
            if other != symbol and letters.get(other, other) == each.text():
                each.fail(Message("course.same letter", a=symbol, b=other, letter=each.text()))
    return letters


def _merged(usual: Named, own: Named, node: Node) -> Named:
    """Each of the course's texts takes the place of the bank's of that name."""
    merged = Named(usual | own)
    for name, each in node.mapping().items():
        if name in usual and isinstance(usual[name], Named) != isinstance(own[name], Named):
            raise InputError(Message("course.other form", name=name), each.key_place)
        if isinstance(usual.get(name), Named):
            merged[name] = _merged(usual[name], own[name], each)
    return merged


def _stories(usual: Named, node: Node) -> Named:
    known = [*next(iter(usual.values()))]
    for story in node.mapping().values():
        for name, each in story.mapping().items():
            if name not in known:
                raise InputError(unknown("key", name, known), each.key_place)
    return _merged(usual, shared.read_phrases(node), node)


class _InNotation(ItemText):
    def __init__(self, text: ItemText, notation: dict[str, str]) -> None:
        vars(self).update(vars(text))
        self._notation = notation

    def render(self, scope: Scope) -> Blocks:
        return with_letters(super().render(scope), self._notation)


def in_notation(known: Misconception, course: Course) -> Misconception:
    """For reports, which show its name and remedy outside any question."""
    name, remedy = (_InNotation(text, course.notation) for text in (known.name, known.remedy))
    return Misconception(name, remedy, known.feedback)
