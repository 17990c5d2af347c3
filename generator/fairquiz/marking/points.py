"""A mark as a teacher types it."""

import re
from collections.abc import Mapping
from fractions import Fraction

from fairquiz.answers.parse import UnreadableError, read_number
from fairquiz.marking.log import TOTAL
from fairquiz.marking.results import points_text
from fairquiz.messages import Message

UNIT = re.compile(r"([\d.,]{1,12}) ?(?:pts?|points?|marks?|점)\.?", re.IGNORECASE)
"""Among answers, a mark is told by its unit."""


def read_points(text: str, most: Fraction) -> Fraction:
    """1/2 could be half a point or one point of two, and so a mark is a decimal."""
    number = found[1] if (found := UNIT.fullmatch(text)) else text
    if re.fullmatch(r"\d*[.,]?\d+", number):
        points = read_number(number).value
        if isinstance(points, Fraction) and points <= most:
            return points
    raise UnreadableError(Message("marking.no mark", most=points_text(most)))


def adds_up(marks: Mapping[str, str]) -> bool:
    """Whether a row's total is only the sum of its other marks, but for rounding."""
    try:
        points = {name: float(cell.replace(",", ".")) for name, cell in marks.items() if cell}
    except ValueError:
        return False
    return (
        TOTAL in points and len(points) > 1 and abs(2 * points[TOTAL] - sum(points.values())) < 0.01
    )
