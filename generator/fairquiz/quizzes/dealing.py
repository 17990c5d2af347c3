"""Dealing hands: one question for each slot, without repeats and with equal effort."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import ceil, floor

from fairquiz.classes.student import Student
from fairquiz.items.chance import Chance
from fairquiz.quizzes.deck import Deck, Stream, draw_ahead, most_owed
from fairquiz.quizzes.questions import Draw
from fairquiz.quizzes.slots import Slot

Hand = tuple[Draw, ...]
_ANYONE = Student()


class Dealer:
    """Deals hands one after another, after those `dealt` and apart from the `pooled` draws."""

    def __init__(
        self,
        slots: Sequence[Slot],
        stream: Stream,
        dealt: Iterable[Hand] = (),
        pooled: Sequence[Draw] = (),
        avoided: Mapping[str, set[bytes]] | None = None,
        barred: Mapping[str, set[bytes]] | None = None,
        taken: Iterable[str] = (),
    ) -> None:
        """By item, the `avoided` variants come last and the `barred` never. No id is `taken`."""
        self._stream = stream
        self._avoided = avoided or {}
        self._slots = slots
        ids, barred = set(taken), barred or {}
        self._decks = {
            form: Deck(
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
                self._decks[draw.slot].count(draw)

    def expect(self, students: Sequence[Student]) -> None:
        """Prepare to deal to these, before the first deal."""
        draw_ahead(Counter(self._decks[slot.of(each)] for slot in self._slots for each in students))

    def deal(self, unlike: Hand = (), student: Student = _ANYONE) -> Hand:
        """The next hand. Where variants suffice, none of its own or of `unlike` comes twice."""
        self._hands += 1
        chance = Chance(*self._stream, "hand", self._hands)
        decks = [self._decks[slot.of(student)] for slot in self._slots]
        shorts = self._short_decks(decks, chance)
        hand: list[Draw] = []
        for deck in decks:
            item = deck.slot.item
            avoid = {each.variant.identity for each in (*hand, *unlike) if each.slot.item is item}
            avoid |= self._avoided.get(item.id, set())
            told = [each.story for each in hand]
            story = min(chance.shuffled(item.stories), key=told.count)
            short = deck in shorts
            hand.append(
                deck.unused(short, avoid, story, chance) or deck.reused(short, avoid, chance)
            )
        return tuple(hand)

    def _short_decks(self, decks: list[Deck], chance: Chance) -> list[Deck]:
        """The slots in which this hand gets a short case. Hands differ by at most one of them."""
        shares = {deck: share for deck in decks if 0 < (share := deck.short_share()) < 1}
        owed = {deck: deck.shorts_owed() for deck in shares}
        usual = sum(shares.values())
        due = floor(sum(owed.values()) + Fraction(chance.below(1000), 1000))
        chosen = []
        for _ in range(min(max(due, floor(usual)), ceil(usual))):
            index = most_owed(chance, [floor(1000 * each) for each in owed.values()])
            chosen.append(list(owed)[index])
            del owed[chosen[-1]]
        return chosen
