"""A figure as vectors in a box."""

from fairquiz.document.tree import LABEL_SIZE, Colour, Dot, Figure, Label, Line
from fairquiz.writers.pdf.boxes import Box, Strokes
from fairquiz.writers.pdf.lines import label

# Where the control points of a quarter circle's Bézier curve lie.
_KAPPA = 0.5523


def _painted(path: str, colour: Colour, width: float, filled: bool) -> Strokes:
    rgb = " ".join(f"{part / 255:.3f}" for part in colour)
    return Strokes(f"q {rgb} RG {rgb} rg {width} w {path} {'B' if filled else 'S'} Q")


def _line(line: Line) -> Strokes:
    steps = (f"{x:g} {-y:g} {'l' if n else 'm'}" for n, (x, y) in enumerate(line.points))
    return _painted(" ".join(steps), line.colour, line.width, line.filled)


def _dot(dot: Dot) -> Strokes:
    centre = complex(dot.at[0], -dot.at[1])

    def point(offset: complex) -> str:
        at = centre + dot.radius * offset
        return f"{at.real:.2f} {at.imag:.2f}"

    arcs = (
        f"{point(turn * (1 + _KAPPA * 1j))} {point(turn * (_KAPPA + 1j))} {point(turn * 1j)} c"
        for turn in (1, 1j, -1, -1j)
    )
    return _painted(f"{point(1)} m {' '.join(arcs)}", dot.colour, 1.2, dot.filled)


def set_figure(figure: Figure, scale: float = 1) -> Box:
    """Its baseline is its top."""
    box, size = Box(scale * figure.width, 0, scale * figure.height), scale * LABEL_SIZE
    for mark in figure.marks:
        if isinstance(mark, Label):
            text, index = label(mark.text, size), label(mark.index, 0.75 * size)
            x = scale * mark.at[0] - mark.align * (text.width + index.width)
            y = -scale * mark.at[1]
            box.place(text, x, y).merge(index, x + text.width, y - 2 * scale)
        else:
            drawn = (_line(mark) if isinstance(mark, Line) else _dot(mark)).operators
            box.marks.append((0, 0, Strokes(f"{scale:.4f} 0 0 {scale:.4f} 0 0 cm {drawn}")))
    return box
