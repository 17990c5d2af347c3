"""The boxes and bubbles of a part. They depend on its input alone, so they hint at no answer."""

from collections.abc import Iterable
from functools import lru_cache

from fairquiz.quizzes.paper import AnswerBox
from fairquiz.system.wording import Wording
from fairquiz.writers.pdf.boxes import Box, anchored, beside, rectangle, stack
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.scan_marks import bubble
from fairquiz.writers.pdf.styles import Style


def is_chosen(box: AnswerBox) -> bool:
    """Whether it is answered by bubbles alone."""
    return box.input.shape in ("one", "many")


def _outline(box: AnswerBox, style: Style, widest: float) -> Box:
    """The rectangle to write in. Its top is a little above a line of text on its baseline."""
    width, height = style.box
    if box.input.shape == "cells":
        width = min(2 * width, widest)
    elif box.input.shape == "lines":
        width, height = widest, 3.5 * height
    drop = height - min(style.box[1] / 2 + 0.3 * style.size, 1.6 * style.size)
    drawn = anchored(rectangle(width, height, line=0.7), box.part)
    return Box(0, height - drop + 1, drop + 3).merge(drawn, 0, -drop)


def _bubbles(box: AnswerBox, style: Style, wording: Wording) -> list[Box]:
    if is_chosen(box):
        choices = {letter: letter for letter in box.input.labels}
    else:
        choices = {each.value: wording(each.value) for each in box.input.specials}
    return [
        beside([bubble(box.part, choice), label(text, style.small)], 3.5)
        for choice, text in choices.items()
    ]


def _wrapped(boxes: Iterable[Box], width: float, gap: float) -> Box:
    rows = [Box()]
    for box in boxes:
        if rows[-1].marks and rows[-1].width + gap + box.width > width:
            rows.append(Box())
        rows[-1].merge(box, rows[-1].width + gap if rows[-1].marks else 0)
    return stack(rows)


@lru_cache(maxsize=1024)
def under_prompt(box: AnswerBox, width: float, style: Style, wording: Wording) -> Box:
    """At the right of a line of its own."""
    row = [
        *_bubbles(box, style, wording),
        _outline(box, style, width - 2 * style.indent - style.size),
    ]
    if not style.compact:
        row.insert(0, label(box.part, style.small, bold=True))
    whole = _wrapped(row, width, style.size)
    return Box(depth=whole.depth + 2).merge(whole, width - whole.width)


@lru_cache(maxsize=1024)
def beside_prompt(box: AnswerBox, style: Style, wording: Wording) -> Box:
    """The box of one number, with its bubbles under it."""
    return stack([_outline(box, style, style.box[0]), *_bubbles(box, style, wording)])


@lru_cache(maxsize=1024)
def on_answer_sheet(box: AnswerBox, width: float, style: Style, wording: Wording) -> Box:
    indent = 2.6 * style.size
    row = _bubbles(box, style, wording)
    if not is_chosen(box):
        row = [_outline(box, style, width - indent), stack(row)]
    entry = _wrapped([each for each in row if each.marks], width - indent, style.size)
    return Box(0, 0, 6).place(label(box.part, style.size, bold=True)).place(entry, indent)
