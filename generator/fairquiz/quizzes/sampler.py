"""The variants of one slot, drawn by case and without repeats."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import chain, islice

from fairquiz.errors import InputError
from fairquiz.items.item import Case
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.variants import Variant, suited_story, variants
from fairquiz.messages import Message
from fairquiz.quizzes.codes import new_code
from fairquiz.quizzes.options import draw_options
from fairquiz.quizzes.questions import Draw
from fairquiz.quizzes.slots import Slot
from fairquiz.quizzes.used_variants import Tiers, cost
from fairquiz.system import workers

Stream = tuple[str | int, ...]
"""The name of an edition's randomness."""


Forecast = tuple[dict[str, list[Variant]], list[str]]
"""Each case's first variants, and the cases that may have more."""
_DRAWS_PER_WORKER = 100


def most_owed(rng: RandomStream, owed: Sequence[int]) -> int:
    """An index at random among those that are behind their share, or else the least ahead."""
    if max(owed) > 0:
        return rng.weighted([max(each, 0) for each in owed])
    return owed.index(max(owed))


def all_drilled(slot: Slot) -> InputError:
    return InputError(Message("pools.all drilled", number=slot.number, item=slot.item.id))


class Sampler:
    """Draws for the papers or for a pool. The other's variants are `reserved`, and come last."""

    def __init__(
        self,
        slot: Slot,
        stream: Stream,
        reserved: Iterable[Draw],
        ids: set[str],
        barred: Container[bytes],
    ) -> None:
        """New question ids avoid `ids`, and are added to it. `barred` variants are never drawn."""
        self.slot = slot
        self._stream = (*stream, "slot", slot.number)
        self._open = list(slot.cases)
        self._barred = barred
        self._passed_over: list[Variant] = []
        self._reserved = {
            draw.variant.identity: draw for draw in sorted(reserved, key=lambda d: d.id)
        }
        self._draws: dict[bytes, Draw] = {}
        self._ids = ids
        self._uses: Counter[bytes] = Counter()
        self._by_case: Counter[str] = Counter()
        self._least_used: list[Draw] = []

    @cached_property
    def _variants(self) -> dict[str, Iterator[Variant]]:
        """Made on first use, since a new sampler may be pickled and a generator cannot."""
        return {case.name: self._drawn(case) for case in self.slot.cases}

    def _drawn(self, case: Case) -> Iterator[Variant]:
        drawn = variants(self.slot.item, case, *self._stream)
        return (variant for variant in drawn if variant.identity not in self._barred)

    def forecast(self, draws: int) -> Forecast:
        """Draws about as many variants of each case as `draws` more questions need."""
        drawn: dict[str, list[Variant]] = {case.name: [] for case in self.slot.cases}
        # With some to spare, since to go past a forecast is to draw all of it again.
        cases, needed = list(self.slot.cases), draws + draws // 25 + self._by_case.total()
        while cases:
            weight = sum(case.weight for case in cases)
            wanted = {case.name: needed * case.weight // weight + 2 for case in cases}
            for name, count in wanted.items():
                drawn[name] += islice(self._variants[name], max(0, count - len(drawn[name])))
            # The share of a case that runs out goes to the others.
            if not (spent := [case for case in cases if len(drawn[case.name]) < wanted[case.name]]):
                break
            needed -= sum(len(drawn[case.name]) for case in spent)
            cases = [case for case in cases if case not in spent]
        return drawn, [case.name for case in cases]

    def use_forecast(self, forecast: Forecast) -> None:
        """Takes another process's forecast. It saves time, and changes no draw."""
        drawn, unfinished = forecast
        for case in self.slot.cases:
            first = drawn[case.name]
            rest = islice(self._drawn(case), len(first), None) if case.name in unfinished else ()
            self._variants[case.name] = chain(first, rest)

    def count(self, draw: Draw) -> Draw:
        """Records that a draw has been used."""
        self._draws[draw.variant.identity] = draw
        self._reserved.pop(draw.variant.identity, None)
        self._ids.add(draw.id)
        self._uses[draw.variant.identity] += 1
        self._by_case[draw.variant.case] += 1
        return draw

    def short_share(self) -> Fraction:
        cases = self._open or self.slot.cases
        return Fraction(sum(c.weight for c in cases if c.short), sum(c.weight for c in cases))

    def shorts_owed(self) -> Fraction:
        """How far short cases would lag behind their share, if the next draw were none."""
        dealt = sum(self._by_case[case.name] for case in self.slot.cases if case.short)
        return self.short_share() * (self._by_case.total() + 1) - dealt

    def unused(
        self,
        short: bool,
        avoid: Tiers,
        story: str,
        rng: RandomStream,
        told: Sequence[str] = (),
    ) -> Draw | None:
        """A variant that this sampler has not used yet, if there is any.

        It is told as `story` if that suits it. `told` has the stories that its paper has so far.
        """
        variant = self._new_variant(short, avoid, rng)
        if variant is None:
            return self._fitting(self._reserved.values(), short, avoid)
        story = suited_story(self.slot.item, variant, story, told)
        own = RandomStream(*self._stream, variant.identity.decode())
        id = new_code(own, self._ids, prefix=f"Q{self.slot.number}-")
        return self.count(
            Draw(id, self.slot, variant, story, draw_options(self.slot, variant, own))
        )

    def reused(self, short: bool, avoid: Tiers, rng: RandomStream) -> Draw:
        """One of the variants that were used least often."""
        if not self._uses:
            raise all_drilled(self.slot)
        if not self._least_used:
            least = min(self._uses.values())
            # In a new order each round, or whole papers would come round again.
            keys = rng.shuffled(sorted(key for key, n in self._uses.items() if n == least))
            self._least_used = [self._draws[key] for key in keys]
        draw = self._fitting(self._least_used, short, avoid) or self._least_used[0]
        self._least_used.remove(draw)
        return draw

    def _fitting(self, draws: Collection[Draw], short: bool, avoid: Tiers) -> Draw | None:
        """Uses the first draw that fits `avoid` and `short`, or else the least bad."""
        cases = self.slot.item.cases
        allowed = (draw for draw in draws if not cost(draw.variant.identity, avoid))
        first = next(allowed, None) or min(
            draws, key=lambda draw: cost(draw.variant.identity, avoid), default=None
        )
        if first is None:
            return None
        fitting = (d for d in chain([first], allowed) if cases[d.variant.case].short == short)
        return self.count(next(fitting, first))

    def _case(self, short: bool, rng: RandomStream) -> Case:
        cases = [case for case in self._open if case.short == short] or self._open
        weight = sum(case.weight for case in cases)
        dealt = sum(self._by_case[case.name] for case in cases)
        owed = [case.weight * (dealt + 1) - self._by_case[case.name] * weight for case in cases]
        return cases[most_owed(rng, owed)]

    def _new_variant(self, short: bool, avoid: Tiers, rng: RandomStream) -> Variant | None:
        while self._open:
            case = self._case(short, rng)
            for variant in self._variants[case.name]:
                if variant.identity not in self._draws and variant.identity not in self._reserved:
                    if not cost(variant.identity, avoid):
                        return variant
                    self._passed_over.append(variant)
            self._open.remove(case)
        self._passed_over = [v for v in self._passed_over if v.identity not in self._draws]
        return min(self._passed_over, key=lambda each: cost(each.identity, avoid), default=None)


def draw_ahead(needs: Mapping[Sampler, int]) -> None:
    """Draws variants in advance on all cores. `needs` has the number for each new sampler."""
    most = sum(needs.values()) // _DRAWS_PER_WORKER
    if workers.repaid(len(needs), most) > 1:
        # A case that cannot be drawn is an error only if it is chosen.
        with suppress(InputError):
            forecasts = workers.mapped(
                lambda sampler: sampler.forecast(needs[sampler]), list(needs), most
            )
            for forecast, sampler in zip(forecasts, needs, strict=True):
                sampler.use_forecast(forecast)
