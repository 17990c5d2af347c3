"""What all items share: stories, phrases and misconceptions."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from fairquiz.items import bank
from fairquiz.items.language.scope import Named
from fairquiz.items.text import ItemText
from fairquiz.system.wording import LANGUAGES
from fairquiz.system.yamlfile import Node

FEEDBACK_NAMES = ("wrong", "right")


@dataclass(frozen=True)
class Misconception:
    name: ItemText
    remedy: ItemText
    feedback: ItemText
    """What a number part says of this mistake, unless the item has its own words."""


def read_phrases(node: Node, known: Collection[str] = ("story",)) -> Named:
    def entry(node: Node) -> ItemText | Named:
        is_text = not isinstance(node.value, dict) or node.value.keys() <= set(LANGUAGES)
        return ItemText(node, known) if is_text else read_phrases(node, known)

    return Named({name: entry(each) for name, each in node.mapping().items()})


def read_misconceptions(
    node: Node, usual: Mapping[str, Misconception] | None = None
) -> dict[str, Misconception]:
    """One of the `usual` keeps the texts that are not given."""

    def reword(old: Misconception, node: Node) -> Misconception:
        fields = node.fields((), ("name", "remedy", "feedback"))
        texts = {
            key: ItemText(each, FEEDBACK_NAMES if key == "feedback" else ())
            for key, each in fields.items()
        }
        if old.feedback is old.remedy and "remedy" in texts:
            texts.setdefault("feedback", texts["remedy"])
        return replace(old, **texts)

    def read(node: Node) -> Misconception:
        fields = node.fields(("name", "remedy"), ("feedback",))
        name, remedy = ItemText(fields["name"], ()), ItemText(fields["remedy"], ())
        feedback = ItemText(fields["feedback"], FEEDBACK_NAMES) if "feedback" in fields else remedy
        return Misconception(name, remedy, feedback)

    return {
        name: reword(usual[name], each) if usual and name in usual else read(each)
        for name, each in node.mapping().items()
    }


class Words(NamedTuple):
    """The texts of the bank's files that questions quote. A record keeps them."""

    stories: str
    phrases: str


@cache
def words(prefix: str = "") -> Words:
    return Words(*(bank.shared_source(prefix + name) for name in Words._fields))


@cache
def stories() -> Named:
    return read_phrases(bank.shared_file("stories"))


@cache
def phrases() -> Named:
    return read_phrases(bank.shared_file("phrases"))


@cache
def misconceptions() -> dict[str, Misconception]:
    return read_misconceptions(bank.shared_file("misconceptions"))
