"""What all items share: stories, phrases and misconceptions."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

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


def read_misconceptions(node: Node) -> dict[str, Misconception]:
    def read(node: Node) -> Misconception:
        fields = node.fields(("name", "remedy"), ("feedback",))
        name, remedy = ItemText(fields["name"], ()), ItemText(fields["remedy"], ())
        feedback = ItemText(fields["feedback"], FEEDBACK_NAMES) if "feedback" in fields else remedy
        return Misconception(name, remedy, feedback)

    return {name: read(each) for name, each in node.mapping().items()}


@cache
def stories() -> Named:
    return read_phrases(bank.shared_file("stories"))


@cache
def phrases() -> Named:
    return read_phrases(bank.shared_file("phrases"))


@cache
def misconceptions() -> dict[str, Misconception]:
    return read_misconceptions(bank.shared_file("misconceptions"))
