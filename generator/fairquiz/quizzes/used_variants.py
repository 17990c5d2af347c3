"""The variants that earlier builds used, which a new build avoids."""

from pathlib import Path

from fairquiz.errors import InputError, Place
from fairquiz.items.variants import Variant
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Edition


def add_used_variants(folder: Path, used: dict[str, set[bytes]]) -> None:
    """Adds to `used`, by item, the variants of a build and of its earlier editions."""
    if not (folder / record.FILE).is_file():
        message = Message("issuing.nothing to avoid", file=record.FILE)
        raise InputError(message, Place(str(folder)))
    for path in (folder / record.FILE, *folder.glob(f"*/*/{record.FILE}")):
        for question in record.read_record(path).questions:
            variant = Variant(question.case, question.parameters)
            used.setdefault(question.item, set()).add(variant.identity)


def repeats(edition: Edition) -> list[Message]:
    """A note on the questions in which an avoided variant had to be used."""
    draws = edition.draws.values()
    slots = {
        d.slot.number
        for d in draws
        if d.variant.identity in edition.avoided.get(d.slot.item.id, ())
    }
    return [Message("issuing.repeats", questions=sorted(slots))] if slots else []
