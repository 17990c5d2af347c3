"""Runs the PP-OCR text recogniser that `rapidocr` ships, and decodes its output."""

from collections import defaultdict
from functools import cache
from importlib.metadata import distribution

import cv2
import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_ROWS = 48  # the model's input height
_COLUMNS = 800  # the widest input, which bounds the time
_BEAM = 48
_NEGLIGIBLE = 1e-4

DIGITS = "0123456789-/.,%"
OTHER = "?"  # stands for every character outside the alphabet

# The model knows 18,000 characters, and takes some handwritten ones for these.
_LOOK_ALIKES = {
    "0": "OoD〇○°",
    "1": "lI|i丨",
    "2": "Zz",
    "5": "Ss",
    "6": "bG",
    "9": "gq",
    "-": "−–—一_~",
    "/": "／",
    ".": "·。．•",
    ",": "，、",
    "%": "％",
    "C": "c(",
    "F": "f",
}

# For each step along the line, the probability of each character, and of none as "".
Steps = list[dict[str, float]]


@cache
def _model() -> tuple[onnxruntime.InferenceSession, list[str]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(
        str(distribution("rapidocr").locate_file(_MODEL)),
        options,
        providers=["CPUExecutionProvider"],
    )
    characters = session.get_modelmeta().custom_metadata_map["character"].splitlines()
    return session, ["", *characters, " "]


@cache
def _classes(alphabet: str) -> dict[str, list[int]]:
    """For each character of the alphabet, the model's classes that count as it."""
    names = _model()[1]
    alike = {each: {each, *_LOOK_ALIKES.get(each, "")} for each in alphabet} | {"": {"", " "}}
    return {each: [i for i, name in enumerate(names) if name in alike[each]] for each in alike}


def recognise(darkness: NDArray[np.float32], height: float, alphabet: str) -> Steps:
    """The model's output for one line of ink, whose characters are `height` pixels high."""
    rows, columns = darkness.shape
    scale = min(36 / height, _ROWS / rows, _COLUMNS / columns)
    size = (max(1, round(columns * scale * 0.9)), max(1, round(rows * scale)))
    line = cv2.resize(darkness, size, interpolation=cv2.INTER_LINEAR)
    above = (_ROWS - len(line)) // 2
    line = np.pad(line, ((above, _ROWS - len(line) - above), (8, 8 + -size[0] % 8)))
    batch = np.repeat((1 - 2 * line)[None, None], 3, axis=1)
    output: NDArray[np.float32] = _model()[0].run(None, {"x": batch})[0][0]
    classes = _classes(alphabet)
    known = np.stack([output[:, each].sum(1) for each in classes.values()], 1).tolist()
    return [{**dict(zip(classes, row, strict=True)), OTHER: max(0, 1 - sum(row))} for row in known]


def decode(steps: Steps) -> dict[str, float]:
    """The likeliest texts with their probabilities, by CTC prefix beam search."""
    # A state is a text, and what the last step gave: a repeat of that adds no character.
    states = {("", ""): 1.0}
    for step in steps:
        likely = [(character, p) for character, p in step.items() if p > _NEGLIGIBLE]
        following: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), before in states.items():
            for character, p in likely:
                following[text if character == last else text + character, character] += before * p
        states = dict(sorted(following.items(), key=lambda state: -state[1])[:_BEAM])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), p in states.items():
        texts[text] += p
    return texts
