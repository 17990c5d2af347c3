"""A question as it stands on a worksheet."""

from fairquiz.document import numerals
from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.quizzes.paper import PaperPart, PaperQuestion
from fairquiz.system.wording import Wording
from fairquiz.writers.pdf import furniture, inputs
from fairquiz.writers.pdf.blocks import hung, set_blocks, set_text
from fairquiz.writers.pdf.boxes import Box, indented, rectangle, stack
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk, Layout, Room

_LONGEST_BESIDE_BOX = 130
"""In characters. A longer prompt takes the column's whole width."""


def set_question(
    question: PaperQuestion, layout: Layout, wording: Wording, with_inputs: bool = True
) -> list[Chunk]:
    """A chunk for each part. The first also holds the section's heading and the stem."""
    style, width = layout.style, layout.width
    set_part = _compact_part if style.compact else _spacious_part
    chunks = [set_part(part, layout, wording, with_inputs) for part in question.parts]
    chunks[-1].append(Box(0, 0.6 * style.size))
    chunks[0][:0] = [*_section(question.section, layout), *furniture.stem(question, width, style)]
    return [*chunks]


def _section(heading: str, layout: Layout) -> list[Box]:
    if not heading:
        return []
    text = set_text((Text(heading, bold=True),), 1.2 * layout.style.size, layout.width)
    return [text, Box(0, 1), rectangle(layout.width, 0.4), Box(0, 0.6 * layout.style.size)]


def _spacious_part(
    part: PaperPart, layout: Layout, wording: Wording, with_inputs: bool
) -> list[Box | Room]:
    style, chosen = layout.style, inputs.is_chosen(part.box)
    prompt = furniture.prompt(part, layout.width, wording, style, with_inputs and chosen)
    if chosen or not with_inputs:
        return [*prompt, Room(style.room)]
    return [*prompt, Room(style.room), inputs.under_prompt(part.box, layout.width, style, wording)]


def _compact_part(
    part: PaperPart, layout: Layout, wording: Wording, with_inputs: bool
) -> list[Box | Room]:
    style, chosen = layout.style, inputs.is_chosen(part.box)
    width, letter = layout.width - style.indent, label(f"({part.letter})", style.size)
    prompt, written = _with_points(part), with_inputs and not chosen
    if written and part.box.input.shape == "number" and _is_short(part.prompt):
        box = inputs.beside_prompt(part.box, style, wording)
        text = set_blocks(prompt, style.size, width - box.width - 7, tight=True)
        row = stack(hung(letter, text, style.indent))
        lowered = box.height - row.height
        return [Box().place(row).place(box, layout.width - box.width, -lowered), Room(style.room)]
    boxes = hung(letter, set_blocks(prompt, style.size, width, tight=True), style.indent)
    options = furniture.options(part, width, style, with_inputs and chosen)
    boxes += [indented(box, style.indent) for box in options]
    if written:
        boxes.append(inputs.under_prompt(part.box, layout.width, style, wording))
    return [*boxes, Room(style.room)]


def _is_short(prompt: Blocks) -> bool:
    """Whether it is one short paragraph."""
    match prompt:
        case (Paragraph(inlines),):
            lengths = (len(each.text) if isinstance(each, Text) else 8 for each in inlines)
            return sum(lengths) <= _LONGEST_BESIDE_BOX
    return False


def _with_points(part: PaperPart) -> Blocks:
    points = f"[{numerals.terminating(part.points)}]"
    match part.prompt:
        case (*before, Paragraph(inlines)):
            return (*before, Paragraph((*inlines, Text(f"\xa0{points}"))))
    return (*part.prompt, Paragraph((Text(points),)))
