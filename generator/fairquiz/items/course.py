"""A course's own words, from course.yaml. docs/course.md describes the file."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from fairquiz.errors import InputError
from fairquiz.items import bank, shared
from fairquiz.items.language.scope import Named
from fairquiz.items.shared import Misconception
from fairquiz.items.translations import parse_bundle
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node

KEYS = ("notation", "stories", "phrases", "misconceptions")


@dataclass(frozen=True, eq=False)
class Course:
    """The bank's shared words, with the course's own in their place."""

    source: str
    """The text of the file, which is empty if there is none."""
    stories: Named
    phrases: Named
    misconceptions: dict[str, Misconception]
    notation: dict[str, str] = field(default_factory=dict)
    """The course's letter for each of the bank's that it changes."""


def course_of(path: Path) -> Course:
    """That of an item or a quiz: beside its file, or for the bank's in the current folder."""
    return course_in(Path() if bank.holds(path) else path.parent)


def course_in(folder: Path) -> Course:
    path = folder / bank.COURSE_FILE
    if not bank.is_course(path):
        return parse_course("", "")
    return parse_course(bank.read_source(path), str(path))


@lru_cache(maxsize=16)
def parse_course(source: str, file: str) -> Course:
    if not source:
        return Course("", shared.stories(), shared.phrases(), shared.misconceptions())
    fields = parse_bundle(source, file).fields((), KEYS)
    stories, phrases, misconceptions = shared.stories(), shared.phrases(), shared.misconceptions()
    if "stories" in fields:
        stories = _stories(fields["stories"])
    if "phrases" in fields:
        phrases = _merged(phrases, shared.read_phrases(fields["phrases"]), fields["phrases"])
    if "misconceptions" in fields:
        misconceptions = misconceptions | shared.read_misconceptions(fields["misconceptions"])
    return Course(source, stories, phrases, misconceptions)


def _merged(usual: Named, own: Named, node: Node) -> Named:
    """Each of the course's texts takes the place of the bank's of that name."""
    merged = Named(usual | own)
    for name, each in node.mapping().items():
        if name in usual and isinstance(usual[name], Named) != isinstance(own[name], Named):
            raise InputError(Message("course.other form", name=name), each.key_place)
        if isinstance(usual.get(name), Named):
            merged[name] = _merged(usual[name], own[name], each)
    return merged


def _stories(node: Node) -> Named:
    usual = shared.stories()
    stories = _merged(usual, shared.read_phrases(node), node)
    return stories
