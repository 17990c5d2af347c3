"""A block of code, set verbatim."""

from fairquiz.document.tree import Code
from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.boxes import Box, Run, rectangle

_SMALLEST = 0.85
_CARRIED = "↪ "
"""Starts the rest of a line that is too long."""


def _ems(text: str) -> float:
    return sum(span.width for span in fonts.spans(text, fonts.CODE))


def _cut(line: str, ems: float) -> list[str]:
    pieces, used = [""], 0.0
    for character in fonts.visible(line):
        if used + _ems(character) > ems + 0.001:
            pieces.append(_CARRIED)
            used = _ems(_CARRIED)
        pieces[-1] += character
        used += _ems(character)
    return pieces


def set_code(code: Code, size: float, width: float) -> list[Box]:
    """A box for each line, beside a rule. Long lines make the type smaller, and then wrap."""
    indent = 0.7 * size
    room, widest = width - indent, max(1.0, *map(_ems, code.lines))
    size = max(_SMALLEST * size, min(size, room / widest))
    boxes = []
    for text in (piece for line in code.lines for piece in _cut(line, room / size)):
        box = Box(indent, 0.9 * size, 0.33 * size)
        box.merge(rectangle(0.6, box.extent, 0.5), 0, -box.depth)
        for span in fonts.spans(text, fonts.CODE):
            box.marks.append((box.width, 0, Run(span.font, size, span.text)))
            box.width += span.width * size
        boxes.append(box)
    return boxes
