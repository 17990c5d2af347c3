"""Advice: what would improve an item whose marks and pages are right."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fairquiz.errors import InputError, Place
from fairquiz.items.waivers import Subject, Waiver
from fairquiz.messages import Message


class Advice(NamedTuple):
    subject: Subject
    message: Message
    place: Place


def apply_waivers(
    found: Iterable[Advice], waivers: Mapping[str, Waiver]
) -> tuple[tuple[Message, ...], tuple[Message, ...]]:
    """The advice that stands, with each waiver that waives nothing; and the other waivers."""
    standing, used = [], {}
    for subject, message, place in found:
        if subject in waivers:
            used[subject] = Message(
                "checks.waived", subject=subject, reason=waivers[subject].reason
            )
        else:
            advice = Message("checks.advice", advice=message, subject=subject)
            standing.append(InputError(advice, place).placed)
    for name, waiver in waivers.items():
        if name not in used:
            idle = Message("checks.idle waiver", subject=name)
            standing.append(InputError(idle, waiver.place).placed)
    return tuple(standing), tuple(used.values())
