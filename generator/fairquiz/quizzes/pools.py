"""Filling the pools from which an LMS draws."""

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.items.chance import Chance
from fairquiz.progress import Progress, tracked
from fairquiz.quizzes.deck import Deck
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.slots import Slot

VARIANTS = 50


def fill_pools(edition: Edition, size: int, progress: Progress) -> list[str]:
    """Bring each pool up to `size` distinct variants, and keep those that it has.

    A pool shares none with the papers, or with another slot's, while the item has others.
    """
    if (len(edition.papers) + size) * len(edition.slots) > limits.QUESTIONS:
        raise InputError(
            f"{size:,} variants of {len(edition.slots)} questions, with the papers, are over the "
            f"limit of {limits.QUESTIONS:,} questions in all. Lower --variants."
        )
    edition.variants = size
    edition.pools = edition.pools or [[] for _ in edition.slots]
    slots = tracked(edition.slots, "Drawing pools", progress)
    return [note for slot in slots for note in _fill(edition, slot, size) if not slot.fixed]


def _fill(edition: Edition, slot: Slot, size: int) -> list[str]:
    pool = edition.pools[slot.number - 1]
    on_paper = {paper.questions[slot.number - 1] for paper in edition.papers}
    stream = (*edition.stream, "pool")
    deck = Deck(
        slot, stream, (d for id in on_paper if (d := edition.draws[id]).slot is slot), {*on_paper}
    )
    for id in pool:
        deck.count(edition.draws[id])
    avoid = {
        draw.variant.identity
        for draw in edition.draws.values()
        if draw.slot.item is slot.item and draw.slot is not slot
    }
    avoid |= edition.avoided.get(slot.item.id, set())
    chance = Chance(*stream, slot.number, len(pool))
    while len(pool) < size:
        owed = deck.shorts_owed()
        draw = deck.unused(
            chance.below(1000) < 1000 * owed, avoid, chance.pick(slot.item.stories), chance
        )
        if draw is None:
            break
        edition.draws[draw.id] = draw
        pool.append(draw.id)
    name = f"The pool of question {slot.number} ({slot.item.id})"
    notes = [f"{name} holds all of its variants: only {len(pool):,}."] if len(pool) < size else []
    if shared := len(on_paper.intersection(pool[:size])):
        notes.append(
            f"{name} shares {shared:,} of its variants with the papers, for lack of others."
        )
    return notes
