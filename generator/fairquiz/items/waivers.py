"""The advice of `check` that an item declines, and why."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from fairquiz.errors import InputError, Place, unknown
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node

Subject: TypeAlias = Literal[
    "variants", "effort", "guessing", "options", "mistakes", "story", "lms"
]
SUBJECTS: tuple[Subject, ...] = get_args(Subject)


class Waiver(NamedTuple):
    reason: str
    place: Place


def read_waivers(node: Node) -> dict[str, Waiver]:
    if not isinstance(node.value, dict):
        node.fail(Message("items.no reason"))
    waivers: dict[str, Waiver] = {}
    for subject, entry in node.value.items():
        if subject not in SUBJECTS:
            raise InputError(unknown("advice", subject, SUBJECTS), entry.key_place)
        reason = " ".join(entry.text().split())
        if reason.lower() in ("", "true", "false", "yes", "no"):
            raise InputError(Message("items.no reason"), entry.key_place)
        waivers[subject] = Waiver(reason, entry.key_place)
    return waivers
