"""The handwriting reader, on a few boxes. benchmarks/handwriting.py measures its accuracy."""

from fractions import Fraction

import pytest

pytest.importorskip("rapidocr")
pytest.importorskip("mlxtend")

import cv2
import numpy as np

from fairquiz.scans.handwriting import Wanted, read_box
from fairquiz.scans.ink import find_ink
from fairquiz.scans.shapes import is_spoiled
from scans.hands import Hand, _digits


def is_right(text):
    try:
        return text in ("0.467", ".467", "46.7%") or Fraction(text) == Fraction(7, 15)
    except ValueError:
        return False


RATE = Wanted(["7/15", "0.467"], ["8/15"], is_right)


def written(text, seed=2):
    return np.array(Hand(seed, "tuning").write(text))


def box(*pieces, width=278):
    """A framed box that holds each piece, given as its ink, its left and its top."""
    page = np.full((267, width + 200), 255, np.uint8)
    for ink, left, top in pieces:
        place = page[100 + top :, 100 + left :][: ink.shape[0], : ink.shape[1]]
        np.minimum(place, ink, out=place)
    return cv2.rectangle(page[100:-100, 100:-100].copy(), (0, 0), (width - 1, 66), 40, 2)


@pytest.mark.parametrize("text", ["7/15", "14/30", "0.467", ".467", "46.7%"])
def test_a_right_answer_is_confirmed_in_any_spelling(text):
    assert read_box(box((written(text), 30, 12)), RATE)[:2] == (text, True)


@pytest.mark.parametrize("text", ["8/15", "7/16", "-7/15", "15/7", "4.67", "467", "7/150"])
def test_a_wrong_answer_is_proposed_and_not_confirmed(text):
    assert read_box(box((written(text), 30, 12)), RATE)[:2] == (text, False)


@pytest.mark.parametrize(
    ("text", "letters", "key"), [("C, A, B", "ABC", "CAB"), ("12, 30, 8, 54", "", "12,30,8,54")]
)
def test_an_order_and_a_table_are_read(text, letters, key):
    wanted = Wanted([text], [], key.__eq__, letters)
    assert read_box(box((written(text), 30, 12), width=556), wanted)[:2] == (key, True)


def test_pinholes_in_a_stroke_are_no_loops():
    ink = find_ink(box((written("7/15"), 30, 12)))
    solid = cv2.erode((ink.darkness > 0.5).astype(np.uint8), np.ones((3, 3), np.uint8))
    ink.darkness[tuple(np.argwhere(solid)[0])] = 0
    assert not is_spoiled("7/15", ink)


def test_the_frame_and_dust_are_no_ink():
    image = box()
    image[30:32, 100:103] = 0
    assert read_box(image, RATE) == ("", False, 0)


@pytest.mark.parametrize("shade", [0, 128])
def test_a_box_that_is_inked_all_over_is_no_blank(shade):
    reading = read_box(np.full((67, 278), shade, np.uint8), RATE)
    assert reading.text and not reading.confirmed


def test_a_spoiled_box_is_not_confirmed():
    key = written("7/15")
    height, width = key.shape
    small = cv2.resize(key, None, fx=0.65, fy=0.65, interpolation=cv2.INTER_AREA)
    spoiled = {
        "struck": box((key, 30, 12), (np.zeros((2, width), np.uint8), 30, 12 + height // 2)),
        "overwritten": box((key, 30, 12), (written("8"), 10 + width, 16)),
        "two answers": box((key, 12, 12), (written("3"), 220, 12)),
        "two lines": box((small, 30, 6), (small, 30, 35)),
        "cut off": box((key, 30, 70 - height)),
    }
    assert [name for name, image in spoiled.items() if read_box(image, RATE).confirmed] == []


def test_the_splits_share_no_digit():
    tuning, test = (
        {image.tobytes() for images, _ in _digits(split).values() for image in images}
        for split in ("tuning", "test")
    )
    assert len(tuning) == len(test) == 2500
    assert not tuning & test
