"""A question as a drill asks it: with hints, and with no part that needs a teacher."""

from collections.abc import Collection
from fractions import Fraction

from fairquiz.answers.kinds import Shape
from fairquiz.document.tree import Blocks, Paragraph
from fairquiz.items.random_streams import RandomStream
from fairquiz.quizzes.options import with_choices
from fairquiz.quizzes.questions import Draw


def practised(
    draw: Draw, shapes: Collection[Shape], rng: RandomStream, tolerance: Fraction
) -> Draw:
    """Parts of these shapes become choices. An explanation with no rival stays in words."""
    places = [at for at, rule in enumerate(draw.slot.item.parts) if rule.input.shape in shapes]
    if not places:
        return draw
    options = with_choices(draw, places, rng, tolerance).options
    return draw._replace(options=tuple(each if len(each) > 1 else () for each in options))


def steps(solution: Blocks) -> list[Blocks]:
    """A solution cut into hints. The opening words are one; later words go with what follows."""
    cut: list[Blocks] = []
    for at, block in enumerate(solution):
        if at > 1 and isinstance(solution[at - 1], Paragraph) and not isinstance(block, Paragraph):
            cut[-1] += (block,)
        else:
            cut.append((block,))
    return cut
