"""Choosing each paper's questions, without repeats and with equal effort."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import ceil, floor

from fairquiz.items.random_streams import RandomStream
from fairquiz.quizzes.questions import Draw
from fairquiz.quizzes.sampler import Sampler, Stream, draw_ahead, most_owed
from fairquiz.quizzes.slots import Slot
from fairquiz.quizzes.used_variants import Avoided
from fairquiz.rosters.student import Student

Hand = tuple[Draw, ...]
"""One paper's questions: a draw for each slot."""
_ANYONE = Student()


class Dealer:
    """Draws one paper's questions at a time, unlike those already `dealt` and the `pooled`."""

    def __init__(
        self,
        slots: Sequence[Slot],
        stream: Stream,
        dealt: Iterable[Hand] = (),
        pooled: Sequence[Draw] = (),
        avoided: Avoided | None = None,
        barred: Mapping[str, set[bytes]] | None = None,
        taken: Iterable[str] = (),
    ) -> None:
        """`avoided` variants are drawn last, and `barred` ones never. New ids avoid `taken`."""
        self._stream = stream
        self._avoided = avoided or Avoided()
        self._slots = slots
        ids, barred = set(taken), barred or {}
        self._samplers = {
            form: Sampler(
                form,
                (*stream, at) if at else stream,
                (draw for draw in pooled if draw.slot is form),
                ids,
                barred.get(form.item.id, ()),
            )
            for slot in slots
            for at, form in enumerate(slot.forms)
        }
        self._hands = 0
        for hand in dealt:
            self._hands += 1
            for draw in hand:
                self._samplers[draw.slot].count(draw)

    def expect(self, students: Sequence[Student]) -> None:
        """Draws variants in advance for these students. Call it before the first `deal`."""
        draw_ahead(
            Counter(self._samplers[slot.of(each)] for slot in self._slots for each in students)
        )

    def deal(self, unlike: Hand = (), student: Student = _ANYONE) -> Hand:
        """The next paper's questions. If variants suffice, none repeats or is in `unlike`."""
        self._hands += 1
        rng = RandomStream(*self._stream, "hand", self._hands)
        samplers = [self._samplers[slot.of(student)] for slot in self._slots]
        shorts = self._short_samplers(samplers, rng)
        hand: list[Draw] = []
        for sampler in samplers:
            item = sampler.slot.item
            own = {each.variant.identity for each in (*hand, *unlike) if each.slot.item is item}
            avoid = own, *self._avoided.tiers(item.id, drill=False)
            told = [each.story for each in hand]
            story = min(rng.shuffled(item.stories), key=told.count)
            short = sampler in shorts
            unused = sampler.unused(short, avoid, story, rng, told)
            hand.append(unused or sampler.reused(short, avoid, rng))
        return tuple(hand)

    def _short_samplers(self, samplers: list[Sampler], rng: RandomStream) -> list[Sampler]:
        """The slots in which this paper gets a short case. Papers differ by at most one such."""
        shares = {
            sampler: share for sampler in samplers if 0 < (share := sampler.short_share()) < 1
        }
        owed = {sampler: sampler.shorts_owed() for sampler in shares}
        usual = sum(shares.values())
        due = floor(sum(owed.values()) + Fraction(rng.below(1000), 1000))
        chosen = []
        for _ in range(min(max(due, floor(usual)), ceil(usual))):
            index = most_owed(rng, [floor(1000 * each) for each in owed.values()])
            chosen.append(list(owed)[index])
            del owed[chosen[-1]]
        return chosen
