"""The frame of every plot, as marks that any writer can draw.

The first series is blue and filled and the second orange and outlined, so that they differ in
black and white too. The third and fourth have a square and a triangle.
An undefined value is left out, never drawn at 0.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from fairquiz.core import Value
from fairquiz.document import numerals
from fairquiz.document.tree import Colour, Dot, Figure, Label, Line, Point
from fairquiz.system.wording import Wording

_INK: Colour = (0, 0, 0)
GRID: Colour = (205, 205, 205)
SERIES: tuple[Colour, ...] = ((31, 95, 168), (200, 96, 10), (20, 120, 70), (110, 50, 150))
_SQUARE = (-2.6, -2.6), (2.6, -2.6), (2.6, 2.6), (-2.6, 2.6)
_TRIANGLE = (0, -5), (4.4, 2.6), (-4.4, 2.6)
_TENTH = Fraction(1, 10)
MARGINS = 68, 76
"""Left and right of the frame."""


def number(value: Value, wording: Wording) -> str:
    if not isinstance(value, Fraction):
        return wording("no point")
    digits, exact = numerals.decimal(value)
    return ("" if exact else "≈") + digits.replace("-", numerals.MINUS)


def _ticks(low: Fraction, high: Fraction, step: Fraction) -> list[Fraction]:
    return [low + n * step for n in range(int((high - low) / step) + 1)]


class Plot:
    """A frame with its axes, in points from the top left."""

    def __init__(
        self,
        width: int,
        height: int,
        x: tuple[Fraction, Fraction],
        y: tuple[Fraction, Fraction],
        wording: Wording,
        margins: tuple[int, int] = MARGINS,
    ) -> None:
        self.wording = wording
        self._left, self._right = margins
        self._top, self._width, self._height = 20, width, height
        self._x, self._y = x, y
        self.marks: list[Line | Dot | Label] = []

    def at(self, x: Fraction | float, y: Fraction | float) -> Point:
        (left, right), (bottom, top) = self._x, self._y
        across, down = float((x - left) / (right - left)), float((top - y) / (top - bottom))
        return round(self._left + across * self._width, 2), round(
            self._top + down * self._height, 2
        )

    def line(
        self, *points: tuple[Fraction, Fraction], colour: Colour = _INK, width: float = 0.7
    ) -> None:
        self.marks.append(Line(tuple(self.at(*point) for point in points), colour, width))

    def dot(self, x: Value, y: Value, series: int) -> None:
        if isinstance(x, Fraction) and isinstance(y, Fraction):
            self.marks.append(marker(self.at(x, y), series))

    def cross(self, y: Fraction, series: int) -> None:
        """For an undefined value: outside the frame, where it cannot be read as a number."""
        across, down = self.at(self._x[1], y)
        across += 8 + 10 * series
        for slope in (3, -3):
            ends = (across - 3, down - slope), (across + 3, down + slope)
            self.marks.append(Line(ends, SERIES[series], 1.2))

    def bar(self, x: tuple[Fraction, Fraction], y: tuple[Fraction, Fraction], series: int) -> None:
        (left, right), (bottom, top) = x, y
        corners = (left, bottom), (left, top), (right, top), (right, bottom)
        points = tuple(self.at(*corner) for corner in corners)
        self.marks.append(Line(points, SERIES[series], 1.2, filled=not series))

    def below(self, x: Fraction, text: str, index: str = "") -> None:
        across, down = self.at(x, self._y[0])
        self.marks.append(Label((across, down + 12), text, index))

    def beside(self, y: Fraction, text: str) -> None:
        across, down = self.at(self._x[0], y)
        self.marks.append(Label((across - 6, down + 3), text, align=1))

    def x_axis(self, title: str, every: int) -> None:
        """A grid line at each tenth, and a number at `every` one."""
        for tick in _ticks(*self._x, _TENTH):
            self.line((tick, self._y[0]), (tick, self._y[1]), colour=GRID, width=0.4)
            if tick / _TENTH % every == 0:
                self.below(tick, number(tick, self.wording))
        self.x_title(title)

    def x_title(self, title: str) -> None:
        self.marks.append(
            Label((self._left + self._width / 2, self._top + self._height + 25), title)
        )

    def y_axis(self, title: str) -> None:
        for tick in _ticks(*self._y, _TENTH):
            self.line((self._x[0], tick), (self._x[1], tick), colour=GRID, width=0.4)
            if tick / _TENTH % 2 == 0:
                self.beside(tick, number(tick, self.wording))
        self.y_title(title)

    def y_title(self, title: str) -> None:
        self.marks.append(Label((self._left - 20, self._top - 9), title, align=0))

    def legend(self, names: Sequence[tuple[str, str]], above: bool = False) -> None:
        for series, (text, index) in enumerate(names if len(names) > 1 else ()):
            across, down = self._left + self._width + 16, self._top + 8 + 15 * series
            if above:
                across, down = self._left + 6 + 70 * series, self._top - 10
            self.marks += [
                marker((across, down), series),
                Label((across + 9, down + 3), text, index, 0),
            ]

    def figure(self, name: str, descriptions: Iterable[str]) -> Figure:
        (left, right), (bottom, top) = self._x, self._y
        corners = (left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)
        self.line(*corners, width=0.5)
        alt = " ".join([self.wording(name), *descriptions])
        marks = sorted(self.marks, key=lambda mark: isinstance(mark, Dot))
        return Figure(
            self._left + self._width + self._right, self._top + self._height + 32, tuple(marks), alt
        )


def marker(at: Point, series: int) -> Dot | Line:
    """An outlined dot is larger, so that a filled one at the same place shows inside it."""
    if series > 1:
        corners = _SQUARE if series == 2 else _TRIANGLE
        points = tuple((round(at[0] + x, 2), round(at[1] + y, 2)) for x, y in corners)
        return Line((*points, points[0]), SERIES[series], 1.2, filled=series == 2)
    return Dot(at, 4.6 if series else 2.8, SERIES[series], filled=not series)


def listed(name: str, values: Iterable[str]) -> str:
    return f"{name}{': ' if name else ''}{'; '.join(values)}."
