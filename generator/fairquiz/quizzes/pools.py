"""Filling the pools from which an LMS draws, and those of the drill page."""

from collections.abc import Iterable

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.items.chance import Chance
from fairquiz.progress import Progress, tracked
from fairquiz.quizzes.deck import Deck, all_drilled
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.slots import Slot

VARIANTS = 50


def fill_pools(
    edition: Edition, size: int, banks: bool, drill: bool, progress: Progress
) -> list[str]:
    """Bring the pools of each kind up to `size` distinct variants, and keep those that they have.

    A bank's pool shares none with the papers, or with another slot's, while the item has others.
    The drill page shows its answers, so it never shares any with papers or banks.
    """
    if (len(edition.papers) + size * (banks + drill)) * len(edition.slots) > limits.QUESTIONS:
        raise InputError(
            f"{size:,} variants of {len(edition.slots)} questions, with the papers, are over the "
            f"limit of {limits.QUESTIONS:,} questions in all. Lower --variants."
        )
    edition.variants = size
    notes = []
    if banks:
        edition.pools = edition.pools or [[] for _ in edition.slots]
        for slot in tracked(edition.slots, "Drawing pools", progress):
            notes += _bank_pool(edition, slot)
    if drill:
        edition.drills = edition.drills or [[] for _ in edition.slots]
        for slot in tracked(edition.slots, "Drawing the drill", progress):
            notes += _drill_pool(edition, slot)
    return notes


def _bank_pool(edition: Edition, slot: Slot) -> list[str]:
    pool, size = edition.pools[slot.number - 1], edition.variants
    on_paper = {paper.questions[slot.number - 1] for paper in edition.papers}
    barred = edition.drilled().get(slot.item.id, set())
    _fill(edition, slot, pool, "pool", on_paper, barred)
    if not pool:
        raise all_drilled(slot)
    name = f"The pool of question {slot.number} ({slot.item.id})"
    notes = [f"{name} holds all of its variants: only {len(pool):,}."] if len(pool) < size else []
    if shared := len(on_paper.intersection(pool[:size])):
        notes.append(
            f"{name} shares {shared:,} of its variants with the papers, for lack of others."
        )
    return [] if slot.fixed else notes


def _drill_pool(edition: Edition, slot: Slot) -> list[str]:
    pool = edition.drills[slot.number - 1]
    graded = {id for ids in (*edition.pools, *(p.questions for p in edition.papers)) for id in ids}
    barred = edition.variants_of(graded).get(slot.item.id, set())
    _fill(edition, slot, pool, "drill", (), barred)
    if len(pool) >= edition.variants:
        return []
    name = f"question {slot.number} ({slot.item.id})"
    if barred:
        remedy = "Lower --variants, or leave" if pool else "Leave"
        raise InputError(
            f"the drill page needs {edition.variants:,} variants of {name} that are on no paper "
            f"and in no question bank, but there are {len(pool):,}. {remedy} that question out."
        )
    return [f"The drill holds all {len(pool):,} variants of {name}."] * (not slot.fixed)


def _fill(
    edition: Edition,
    slot: Slot,
    pool: list[str],
    name: str,
    last: Iterable[str],
    barred: set[bytes],
) -> None:
    """The questions `last` are taken only when there are no others."""
    stream = (*edition.stream, name)
    reserved = (each for each in map(edition.draws.__getitem__, last) if each.slot is slot)
    deck = Deck(slot, stream, reserved, set(edition.draws), barred)
    for id in pool:
        deck.count(edition.draws[id])
    avoid = {
        draw.variant.identity
        for draw in edition.draws.values()
        if draw.slot.item is slot.item and draw.slot is not slot
    }
    avoid |= edition.avoided.get(slot.item.id, set())
    chance = Chance(*stream, slot.number, len(pool))
    while len(pool) < edition.variants:
        short = chance.below(1000) < 1000 * deck.shorts_owed()
        if (draw := deck.unused(short, avoid, chance.pick(slot.item.stories), chance)) is None:
            break
        edition.draws[draw.id] = draw
        pool.append(draw.id)
