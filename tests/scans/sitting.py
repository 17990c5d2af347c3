"""A simulated sitting: students fill in a build's worksheets, which are then scanned.

answers = class_answers(folder, wrong=1 / 3)
copier(filled(folder, answers), path / "scans.pdf")    # or phone(…, path / "photos")
"""

import json
import zlib
from contextlib import closing
from fractions import Fraction
from io import BytesIO
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2 as pdfium
import zxingcpp
from PIL import Image

from fairquiz.quizzes.page_layouts import NAME, read_code, read_layouts
from scans.hands import Hand

SCALE = 200 / 72


class Messy(NamedTuple):
    """An answer that is more than clean writing or clean bubbles."""

    box: str = ""
    bubbles: tuple[tuple[str, str], ...] = ()
    """A choice, and "filled", "faint", "ticked", "crossed" or "scribbled"."""
    above: str = ""
    """What is written just above the box or the bubbles."""
    struck: bool = False
    """The box's text is crossed out."""


class Said(str):
    """An answer that knows whether it is right."""

    right = True
    bubbled = False


def parts_of(folder):
    """By paper and name, the parts as quiz.json has them."""
    record = json.loads((folder / "quiz.json").read_text(encoding="utf-8"))
    questions = {each["id"]: each["parts"] for each in record["questions"]}
    return {
        paper["code"]: {part["name"]: part for id in paper["questions"] for part in questions[id]}
        for paper in record["papers"]
    }


def class_answers(folder, wrong=0.0, seed=0):
    """By paper and part. A wrong answer is a known mistake, or the key with one digit changed."""
    random = np.random.default_rng(seed)
    return {
        code: {name: _answer(part, random.random() < wrong, random) for name, part in parts.items()}
        for code, parts in parts_of(folder).items()
    }


def _answer(part, wrong, random):
    key, labels = part["answer"], [each["label"] for each in part.get("options", ())]
    if part["kind"] == "explain":
        text = "1 + 2 = 3"
    elif part["kind"] == "number":
        text = _wrong_number(part, random) if wrong else _spelled(key, random)
    elif part["kind"] == "construct":
        text = "0, 0, 0, 0" if wrong else key
    elif isinstance(key, str):
        text = str(random.choice([each for each in labels if each != key])) if wrong else key
    elif not wrong:
        text = ", ".join(key)
    elif part["kind"] == "order":
        text = ", ".join([key[1], key[0], *key[2:]])
    else:
        text = ", ".join(sorted({*key} ^ {next(e for e in labels if [e] != key)}))
    said = Said(text)
    said.right, said.bubbled = not wrong, text[0].isalpha() and part["kind"] != "order"
    return said


def _spelled(value, random):
    if value[0].isalpha() or "/" not in value or random.random() < 0.5:
        return value
    decimal = f"{float(Fraction(value)):.3f}".rstrip("0").rstrip(".")
    return decimal if Fraction(decimal) else value


def _wrong_number(part, random):
    key = part["answer"]
    known = [each["answer"] for each in part.get("mistakes", ()) if each["answer"][-1].isdigit()]
    if key[0].isalpha():
        return "0"
    while True:
        if known and random.random() < 0.5:
            text = _spelled(str(random.choice(known)), random)
        else:
            text = _spelled(key, random)
            at = random.choice([at for at, each in enumerate(text) if each.isdigit()])
            text = f"{text[:at]}{random.integers(1, 10)}{text[at + 1 :]}"
        if abs(Fraction(text) - Fraction(key)) > Fraction(1, 1000):
            return text


def filled(folder, answers, split="tuning", seed=0):
    """Each page of the papers in `answers`, with its back, in grey at 200 dpi."""
    layouts, paper, hand = read_layouts(folder), None, None
    with closing(pdfium.PdfDocument(folder / "worksheets.pdf")) as document:
        for index in range(len(document)):
            page = np.array(document[index].render(SCALE, grayscale=True).to_pil().convert("L"))
            if found := zxingcpp.read_barcodes(page, zxingcpp.BarcodeFormat.QRCode):
                code = read_code(found[0].text)
                if code.paper != paper and code.paper in answers:
                    number = zlib.crc32(f"{code.paper}{seed}".encode())
                    hand, random = Hand(number, split), np.random.default_rng(number)
                paper = code.paper
                if paper in answers:
                    _fill(page, layouts[code.layout].regions, answers[paper], hand, random)
            if paper in answers:
                yield page


def _fill(page, regions, answers, hand, random):
    for part in dict.fromkeys(each.part for each in regions):
        own = {each.choice: each for each in regions if each.part == part}
        answer = answers.get(part, "")
        if not isinstance(answer, Messy):
            choices = answer.split(", ")
            bubbled = answer and all(each in own for each in choices)
            answer = Messy("", [(c, "filled") for c in choices]) if bubbled else Messy(answer)
        for choice, style in answer.bubbles:
            _bubble(page, own[choice], style, random)
        if answer.box and "" in own:
            box = own[""]
            x, y, width, height = (each * SCALE for each in (box.x, box.y, box.width, box.height))
            if part == NAME:
                x, width = x + 0.12 * width, 0.85 * width
            ink = hand.write(answer.box)
            ink.thumbnail((width - 20, height - 14))
            left = x + 9 + random.random() * min(width - 18 - ink.width, 120)
            top = y + 6 + random.uniform(0.2, 0.8) * (height - 12 - ink.height)
            _press(page, ink, left, top)
            if answer.struck:
                ends = [(left - 4, top + 0.6 * ink.height), (left + ink.width + 4, top + 12)]
                cv2.polylines(page, [np.int32(ends)], False, 40, 3, cv2.LINE_AA)
        if answer.above:
            near, ink = own.get("") or next(iter(own.values())), hand.write(answer.above)
            _press(page, ink, near.x * SCALE, near.y * SCALE - ink.height - 6)


def _press(page, ink, left, top):
    place = page[int(top) :, int(left) :][: ink.height, : ink.width]
    np.minimum(place, np.asarray(ink)[: place.shape[0], : place.shape[1]], out=place)


def _bubble(page, region, style, random):
    radius = region.width * SCALE / 2
    centre = np.array([region.x, region.y]) * SCALE + radius + random.normal(0, 0.6, 2)
    grey = 190 if style == "faint" else int(random.uniform(20, 100))
    turn = np.exp(1j * random.uniform(0, np.pi))

    def stroke(points, width=3):
        line = np.array([(each.real, each.imag) for each in points]) * radius + centre
        cv2.polylines(page, [np.int32(line.round())], False, grey, width, cv2.LINE_AA)

    if style == "ticked":
        stroke([-0.6 + 0j, -0.1 + 0.55j, 1 - 1.1j])
        return
    # A pen goes to and fro, and stops a little short of the circle or a little past it.
    steps, size = np.linspace(-0.9, 0.9, random.integers(14, 20)), random.uniform(0.82, 1.02)
    across = [(-1) ** n * (1 - s * s) ** 0.5 * random.normal(1, 0.06) for n, s in enumerate(steps)]
    stroke((steps + 1j * np.array(across)) * size * turn, 4)
    if style == "crossed":
        stroke([-1.4 - 1.4j, 1.4 + 1.4j])
        stroke([-1.4 + 1.4j, 1.4 - 1.4j])
    if style == "scribbled":
        stroke([(s * 1.4 + 1.5j * (-1) ** n) * turn for n, s in enumerate(steps[::2])])


def photocopied(page, random, turns):
    """Skewed, shrunk, noisy, in black and white, and turned by one of `turns` degrees."""
    rows, columns = page.shape
    angle = random.uniform(-2, 2) + random.choice(turns)
    matrix = cv2.getRotationMatrix2D((columns / 2, rows / 2), angle, random.uniform(0.9, 0.97))
    matrix[:, 2] += random.uniform(-8, 8, 2)
    page = cv2.warpAffine(page, matrix, (columns, rows), borderValue=255)
    noise = random.integers(-14, 15, page.shape, np.int16)
    white = cv2.GaussianBlur(page, (0, 0), 0.6) + noise > random.uniform(160, 195)
    white[random.integers(rows, size=300), random.integers(columns, size=300)] = False
    return Image.fromarray(white)


def copier(pages, path, seed=0, turns=(0, 180)):
    """Writes one PDF."""
    random = np.random.default_rng(seed)
    with closing(pdfium.PdfDocument.new()) as document:
        for page in pages:
            photocopied(page, random, turns).save(single := BytesIO(), "PDF", resolution=200)
            with closing(pdfium.PdfDocument(single.getvalue())) as one:
                document.import_pages(one)
        document.save(path)
    return path


def photographed(page, random):
    """Curled, aslant on a desk, shaded, blurred and noisy, at about 125 dpi and any way up."""
    rows, columns = page.shape
    width, height = 1350, 1800
    page = cv2.GaussianBlur(page, (0, 0), 0.7)
    corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
    seen = (corners * (0.78, 0.82) + (0.11, 0.09) + random.uniform(-0.05, 0.05, (4, 2))) * (
        width,
        height,
    )
    back = cv2.getPerspectiveTransform(np.float32(seen), corners)
    # The maps are smooth, so they are made small and then enlarged.
    grid = np.float32(np.dstack(np.meshgrid(np.arange(5, width, 10), np.arange(5, height, 10))))
    u, v = np.moveaxis(cv2.perspectiveTransform(grid, back), 2, 0)
    curl = random.uniform(-9, 9, 2)
    x = u * columns + curl[0] * np.sin(np.pi * v)
    y = v * rows + curl[1] * np.sin(np.pi * u)
    slope = random.normal(0, 1, 2)
    edge = np.tanh(12 * ((u - random.random()) * slope[0] + (v - random.random()) * slope[1]))
    light = (0.72 + 0.12 * edge) * (1 - 0.35 * ((u - 0.5) ** 2 + (v - 0.5) ** 2))
    x, y, light = (cv2.resize(np.float32(each), (width, height)) for each in (x, y, light))
    desk = cv2.resize(random.integers(50, 130, (150, 12), np.uint8), (width, height))
    photo = cv2.remap(page, x, y, cv2.INTER_LINEAR, desk, cv2.BORDER_TRANSPARENT)
    photo = cv2.GaussianBlur(
        (25 + 0.9 * np.float32(photo)) * light, (0, 0), random.uniform(0.6, 1.1)
    )
    photo += 3 * random.standard_normal(photo.shape, np.float32)
    return Image.fromarray(np.rot90(photo.clip(0, 255).astype(np.uint8), random.integers(4)))


def phone(pages, folder, seed=0):
    """Writes a JPEG of each page. Nobody photographs a blank back."""
    random = np.random.default_rng(seed)
    folder.mkdir(parents=True, exist_ok=True)
    for number, page in enumerate(pages, 1):
        if page.min() < 128:
            photographed(page, random).save(folder / f"IMG_{number:04}.jpg", quality=55)
    return folder
