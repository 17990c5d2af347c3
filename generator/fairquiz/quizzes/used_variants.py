"""Keeping clear of the numbers that earlier builds used."""

from pathlib import Path

from fairquiz.errors import InputError, Place
from fairquiz.items.variants import Variant
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Edition


def add_used_variants(folder: Path, used: dict[str, set[bytes]]) -> None:
    """By item, those of this build and of its earlier editions."""
    if not (folder / record.FILE).is_file():
        message = f"this is no build to avoid: it has no {record.FILE}. Check the path."
        raise InputError(message, Place(str(folder)))
    for path in (folder / record.FILE, *folder.glob(f"*/*/{record.FILE}")):
        for question in record.read_record(path).questions:
            variant = Variant(question.case, question.parameters)
            used.setdefault(question.item, set()).add(variant.identity)


def repeats(edition: Edition) -> list[str]:
    draws = edition.draws.values()
    slots = {
        d.slot.number
        for d in draws
        if d.variant.identity in edition.avoided.get(d.slot.item.id, ())
    }
    numbers = ", ".join(map(str, sorted(slots)))
    return [f"Some numbers of the avoided builds come again, in question {numbers}."] * bool(slots)
