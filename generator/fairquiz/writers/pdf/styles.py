"""The measures of each way to set a paper, in points."""

from typing import NamedTuple


class Style(NamedTuple):
    size: float = 10.5
    small: float = 9.0
    title: float = 16.0
    indent: float = 22.0
    box: tuple[float, float] = (125, 27)
    """For one number. The scanner needs at least 84 by 22."""
    room: float = 16
    """For working, in each part, unless less would save a sheet."""
    most_extra_room: float = 70
    columns: int = 1
    side: float = 54
    top: float = 48
    bottom: float = 60
    compact: bool = False
    """Boxes stand beside their prompts, and points are bare numbers."""


SPACIOUS = Style()
COMPACT = Style(
    size=10,
    small=10,
    title=14,
    indent=17,
    box=(84, 22),
    room=4,
    most_extra_room=24,
    columns=2,
    side=24,
    top=39,
    bottom=40,
    compact=True,
)
LARGE_PRINT = Style(size=16, small=16, title=22, indent=30, box=(170, 40))
