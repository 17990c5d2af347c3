"""Filling the pools from which an LMS draws, and those of the drill page."""

from collections import defaultdict

from fairquiz.errors import InputError
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.sampler import Sampler, all_drilled, draw_ahead
from fairquiz.quizzes.slots import Slot
from fairquiz.system.progress import Progress, tracked

VARIANTS = 50


def fill_pools(
    edition: Edition, size: int, banks: bool, drill: bool, progress: Progress
) -> list[Message]:
    """Bring the pools of each kind up to `size` distinct variants, and keep those that they have.

    A bank's pool shares none with the papers, or with another slot's, while the item has others.
    The drill page shows its answers, so it never shares any with papers or banks.
    """
    edition.variants = size
    notes = []
    if banks:
        edition.pools = edition.pools or [[] for _ in edition.slots]
        on_paper = {id for paper in edition.papers for id in paper.questions}
        _fill(edition, edition.pools, "pool", on_paper, edition.drilled(), progress)
        notes += [note for slot in edition.slots for note in _bank_notes(edition, slot, on_paper)]
    if drill:
        edition.drills = edition.drills or [[] for _ in edition.slots]
        graded = (*edition.pools, *(paper.questions for paper in edition.papers))
        barred = edition.variants_of(id for ids in graded for id in ids)
        _fill(edition, edition.drills, "drill", set(), barred, progress)
        notes += [n for s in edition.slots for n in _drill_notes(edition, s, s.item.id in barred)]
    return notes


def _bank_notes(edition: Edition, slot: Slot, on_paper: set[str]) -> list[Message]:
    pool, size = edition.pools[slot.number - 1], edition.variants
    if not pool:
        raise all_drilled(slot)
    if slot.fixed:
        return []
    notes = []
    if len(pool) < size:
        notes.append(Message("pools.small", number=slot.number, item=slot.item.id, n=len(pool)))
    if shared := len(on_paper.intersection(pool[:size])):
        notes.append(Message("pools.shared", number=slot.number, item=slot.item.id, n=shared))
    return notes


def _drill_notes(edition: Edition, slot: Slot, barred: bool) -> list[Message]:
    pool = edition.drills[slot.number - 1]
    if len(pool) >= edition.variants:
        return []
    fields = {"number": slot.number, "item": slot.item.id, "n": len(pool)}
    if barred:
        key = "pools.few for the drill" if pool else "pools.none for the drill"
        raise InputError(Message(key, needed=edition.variants, **fields))
    return [] if slot.fixed else [Message("pools.small drill", **fields)]


def _fill(
    edition: Edition,
    pools: list[list[str]],
    name: str,
    last_resort: set[str],
    barred: dict[str, set[bytes]],
    progress: Progress,
) -> None:
    """Fills each pool. The questions `last_resort` are taken only when there are no others."""
    stream, ids = (*edition.stream, name), set(edition.draws)
    reserved = defaultdict(list)
    for draw in map(edition.draws.__getitem__, last_resort):
        reserved[draw.slot].append(draw)
    samplers = {}
    for slot, pool in zip(edition.slots, pools, strict=True):
        if len(pool) < edition.variants:
            sampler = Sampler(slot, stream, reserved[slot], ids, barred.get(slot.item.id, ()))
            samplers[sampler] = pool
            for id in pool:
                sampler.count(edition.draws[id])
    draw_ahead({sampler: edition.variants - len(pool) for sampler, pool in samplers.items()})
    for sampler in tracked(samplers, Message("stages.drawing pools"), progress):
        pool = samplers[sampler]
        rng = RandomStream(*stream, sampler.slot.number, len(pool))
        _fill_pool(edition, sampler, pool, rng, pools is edition.drills)


def _fill_pool(
    edition: Edition, sampler: Sampler, pool: list[str], rng: RandomStream, drill: bool
) -> None:
    slot = sampler.slot
    others = {
        draw.variant.identity
        for draw in edition.draws.values()
        if draw.slot.item is slot.item and draw.slot is not slot
    }
    avoid = others, *edition.avoided.tiers(slot.item.id, drill)
    while len(pool) < edition.variants:
        short = rng.below(1000) < 1000 * sampler.shorts_owed()
        if (draw := sampler.unused(short, avoid, rng.pick(slot.item.stories), rng)) is None:
            break
        edition.draws[draw.id] = draw
        pool.append(draw.id)
