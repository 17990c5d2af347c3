"""What the box and the bubbles of one part say, and whether a person must look."""

from functools import cache
from typing import Literal, NamedTuple

from fairquiz.answers import Key, NumberKey, UnreadableError
from fairquiz.answers.spellings import usual_spellings
from fairquiz.scans.boxes import Sheet, Spot
from fairquiz.scans.handwriting import Reading, Wanted, read_box
from fairquiz.scans.recogniser import OTHER


class Finding(NamedTuple):
    """As in a Cutout."""

    proposal: str = ""
    sure: Literal["bubbles", "key", "no"] = "no"
    flag: Literal["", "outside", "unclear"] = ""


def read_part(sheet: Sheet, spots: list[Spot], key: Key) -> Finding:
    """It is sure only of one clean answer with no other ink in or around its places."""
    fills = {each.region.choice: sheet.fill(each.region) for each in spots if each.region.choice}
    marked = [choice for choice, (fill, _) in fills.items() if fill != "empty"]
    boxes = [each for each in spots if not each.region.choice]
    written = _handwriting(sheet, boxes[0], key) if boxes else Reading("", False, 0)
    around = any(each.ink_around for each in spots)
    # Some of the options may have gone over to another page.
    whole = all(each.found for each in spots) and len(boxes) < 2
    whole = whole and (bool(boxes) or fills.keys() == set(key.input.labels))
    if written.text:
        if marked or around or not whole or written.doubt >= 1:
            return Finding(written.text, flag="unclear")
        return Finding(written.text, "key" if written.confirmed else "no")
    inked = any(each.inked for each in boxes)
    if not marked:
        return Finding(flag="outside" if around else "unclear" if inked or not whole else "")
    filled = [choice for choice in marked if fills[choice][0] == "filled"]
    if key.input.shape == "many":
        chosen = sorted(filled or marked)
    else:
        chosen = [max(marked, key=lambda choice: fills[choice][1])]
    if sorted(marked) == sorted(filled) == chosen and whole and not (around or inked):
        return Finding(", ".join(chosen), "bubbles")
    return Finding(", ".join(chosen), flag="unclear")


def _handwriting(sheet: Sheet, box: Spot, key: Key) -> Reading:
    if key.input.shape == "lines":
        return Reading(OTHER if box.inked else "", False, 0)
    return read_box(sheet.inside(box.region), _wanted(key))


def _wanted(key: Key) -> Wanted:
    @cache
    def is_right(text: str) -> bool:
        try:
            return key.mark(text).verdict == "right"
        except UnreadableError:
            return False

    if isinstance(key, NumberKey):
        mistakes = [text for each in key.mistakes for text in usual_spellings(each, key.tolerance)]
        return Wanted(usual_spellings(key.value, key.tolerance), mistakes, is_right)
    letters = "" if key.input.shape == "cells" else "".join(key.input.labels)
    return Wanted([key.typed], [], is_right, letters)
