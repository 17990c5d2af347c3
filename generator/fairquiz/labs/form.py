"""A lab's settings, read from the text of its fields."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from urllib.parse import urlencode

from fairquiz import limits
from fairquiz.answers import UnreadableError
from fairquiz.answers.parse import read_number


class Form:
    """A field that cannot be read gets an error, and its default stands in so as to find more."""

    def __init__(self, query: Mapping[str, str], defaults: Mapping[str, str]) -> None:
        self._defaults = defaults
        self.typed = {name: query.get(name, usual) for name, usual in defaults.items()}
        self.errors: dict[str, str] = {}
        """For each field, the key of its message."""
        self.wholes: dict[str, int] = {}
        """The whole numbers that were read, which is where their sliders stand."""

    def choice(self, name: str, options: Sequence[str]) -> str:
        if self.typed[name] in options:
            return self.typed[name]
        self.errors[name] = "bad choice"
        return self._defaults[name]

    def whole(self, name: str, low: int, high: int) -> int:
        value = _number(self.typed[name].strip().removesuffix("%"), thousands=False)
        if value is not None and value.denominator == 1 and low <= value <= high:
            self.wholes[name] = int(value)
            return int(value)
        self.errors[name] = f"bad whole {low} {high}"
        return int(self._defaults[name])

    def mass(self, name: str) -> Fraction:
        return self._fraction(name, limits.LAB_NUMBER, "bad mass")

    def probability(self, name: str) -> Fraction:
        return self._fraction(name, 1, "bad q")

    def _fraction(self, name: str, high: int, error: str) -> Fraction:
        value = _number(self.typed[name], thousands=high > 1)
        if value is not None and 0 <= value <= high:
            if value.denominator <= limits.LAB_NUMBER:
                return value
            error = "too fine"
        self.errors[name] = error
        return Fraction(self._defaults[name])


def _number(text: str, thousands: bool) -> Fraction | None:
    try:
        value = read_number(text, thousands).value
    except UnreadableError:
        return None
    return value if isinstance(value, Fraction) else None


def address(lab: str, query: Mapping[str, object]) -> str:
    return f"/labs/{lab}?{urlencode(query, safe='/')}"
