"""Measures the handwriting reader on simulated boxes: `handwriting.py SPLIT RIGHT WRONG SPOILED`.

Tune on the split "tuning" only. Half of the boxes go through a simulated copier, and half through
a simulated phone camera. A spoiled box holds the key, but must not be confirmed.
"""

import sys
import time
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import cv2
import numpy as np

from fairquiz.scans.handwriting import Wanted, read_box

# In place of this folder, where scans.py would hide the tests' package of the same name.
sys.path[0] = str(Path(__file__).parents[1] / "tests")
from scans.hands import Hand  # noqa: E402

KINDS = ["fraction"] * 8 + ["decimal"] * 5 + ["percent", "count", "count", "table", "order"]
SLIPS = ["digit"] * 4 + ["minus", "point", "swap", "added", "known", "known"]
SPOILS = ["struck", "crossed", "scribbled", "overwritten", "two answers", "two lines", "cut off"]
HEIGHT, WIDTH = 67, 278  # 24 by 100 pt


def value(text):
    """What a text means, worked out apart from the product; None if it means nothing."""
    text = text.replace(" ", "")
    if "," in text or text.isalpha():
        return text.replace(",", "") if text[0].isalpha() else text
    try:
        return Fraction(text[:-1]) / 100 if text.endswith("%") else Fraction(text)
    except (ValueError, ZeroDivisionError):
        return None


def spellings(number):
    decimals = [f"{float(number):.{places}f}" for places in (3, 2)]
    bare = [each.replace("0.", ".") for each in decimals]
    return [str(number), *decimals, *bare, f"{float(number) * 100:.1f}%"]


def question(kind, random):
    """What is wanted, a right answer as written, and a known mistake as written."""
    letters = ""
    if kind == "order":
        letters = "ABCDEFGH"[: random.randint(3, 6)]
        key, between = random.sample(letters, len(letters)), random.choice(["", " ", ", "])
        right, mistakes = [", ".join(key)], [", ".join(key[::-1])]
        written, mistake = between.join(key), between.join(key[::-1])
    elif kind == "table":
        a, b, c, d = random.sample(range(2, 130), 4)
        written, mistake = f"{a}, {b}, {c}, {d}", f"{a}, {c}, {b}, {d}"
        right, mistakes = [written], [mistake]
    elif kind == "count":
        count = random.randint(2, 99) * random.choice([1, 1, 10, 100])
        written, mistake = str(count), str(count + random.randint(1, 30))
        right, mistakes = [written], [mistake]
    else:
        bottom = random.randint(5, 60)
        top = random.randint(1, bottom - 1) * random.choice([1, 1, 1, 1, -1])
        right = spellings(Fraction(top, bottom))
        mistakes = spellings(Fraction(top, bottom + random.randint(3, 20)))
        form = {"fraction": 0, "decimal": random.choice([1, 1, 2, 3]), "percent": 5}[kind]
        written, mistake = right[form], mistakes[form]
        if kind == "fraction" and random.random() < 0.5:
            written = f"{top}/{bottom}"
    values = {value(each) for each in right}
    return Wanted(right, mistakes, lambda text: value(text) in values, letters), written, mistake


def slipped(slip, text, mistake, random):
    """The text with one slip, or unchanged if it cannot have that slip."""
    places = [i for i, character in enumerate(text) if character.isalnum()]
    i, digit = random.choice(places), random.choice("0123456789")
    if slip == "known":
        return mistake
    if text[0].isalpha():
        j, letters = random.choice(places), list(text)
        letters[i], letters[j] = letters[j], letters[i]
        return "".join(letters) if slip == "swap" else text
    if slip == "digit":
        return text[:i] + digit + text[i + 1 :]
    if slip == "added":
        i += random.randint(0, 1)
        return text[:i] + digit + text[i:]
    if slip == "minus":
        return text[1:] if text[0] == "-" else "-" + text
    if slip == "point" and "/" not in text:
        return text[:i].replace(".", "") + "." + text[i:].replace(".", "")
    if slip == "swap" and "/" in text:
        return "-" * text.count("-") + "/".join(text.lstrip("-").split("/")[::-1])
    return text


def spoiled(spoil, text, hand, random):
    ink = np.array(hand.write(text))
    (height, width), dark = ink.shape, int(ink.min())
    if spoil == "two answers":
        other = np.array(hand.write(str(random.randint(0, 99))))
        parts = [cv2.resize(other, None, fx=1, fy=height / len(other)), ink]
        random.shuffle(parts)
        gap = np.full((height, random.randint(20, 50)), 255, np.uint8)
        return np.hstack([parts[0], gap, parts[1]])
    if spoil == "two lines":
        other = cv2.resize(
            np.array(hand.write(slipped("digit", text, "", random))), (width, height)
        )
        return np.vstack([ink, other][:: random.choice([1, -1])])
    if spoil == "overwritten":
        others = set("ABCDEFGH" if text[0].isalpha() else "0123456789") - {text[-1]}
        over = np.array(hand.write(random.choice(sorted(others))))[:height, :width]
        place = ink[: len(over), -over.shape[1] :]
        np.minimum(place, over, out=place)
        return ink
    ink = np.pad(ink, ((0, 0), (8, 8)), constant_values=255)
    end, low, high = width + 15, height * 0.35, height * 0.65
    strokes = {
        "struck": [[(0, random.uniform(low, high)), (end, random.uniform(low, high))]],
        "crossed": [[(0, 2), (end, height - 2)], [(0, height - 2), (end, 2)]],
        "scribbled": [[(end * (i % 2), random.uniform(0, height)) for i in range(5)]],
        "cut off": [],
    }[spoil]
    return cv2.polylines(ink, [np.int32(each) for each in strokes], False, dark, 2, cv2.LINE_AA)


def boxed(ink, width, random, cut=False):
    """The ink in a box, made smaller if it would not fit, with remains of the frame."""
    scale = min(1, (HEIGHT - 12) / len(ink), (width - 24) / ink.shape[1])
    left = random.uniform(12, width - 12 - scale * ink.shape[1])
    top = random.uniform(6, HEIGHT - 6 - scale * len(ink))
    if cut:
        out = random.uniform(12, 18)
        places = [(-out - 8, top), (width - scale * ink.shape[1] + out + 8, top)]
        left, top = random.choice([*places, (left, -out), (left, HEIGHT - scale * len(ink) + out)])
    matrix = np.float32([[scale, 0, left], [0, scale, top]])
    box = cv2.warpAffine(ink, matrix, (width, HEIGHT), borderValue=255)
    corners = [(-1, -1), (width, -1), (width, HEIGHT), (-1, HEIGHT)]
    frame = [(x + random.gauss(0, 1.2), y + random.gauss(0, 1.2)) for x, y in corners]
    return cv2.polylines(box, [np.int32(np.round(frame))], True, 60, 1, cv2.LINE_AA)


def copier(box, random):
    """Blur, dust, and in half of the cases a threshold to black and white."""
    noise = np.random.default_rng(random.getrandbits(32))
    grey = cv2.GaussianBlur(box, (0, 0), 0.6) + noise.normal(0, 5, box.shape)
    grey[noise.random(box.shape) < 0.0002] = 0
    if random.random() < 0.5:
        grey = np.where(grey < random.uniform(150, 190), 0, 255)
    return grey.clip(0, 255).astype(np.uint8)


def phone(box, random):
    """100 to 150 dpi, blur, weak contrast, noise and strong JPEG compression."""
    noise = np.random.default_rng(random.getrandbits(32))
    scale = random.uniform(0.5, 0.75)
    grey = cv2.GaussianBlur(box, (0, 0), random.uniform(0.7, 1.3))
    grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    grey = 245 - (255.0 - grey) * random.uniform(0.6, 0.9) + noise.normal(0, 5, grey.shape)
    _, data = cv2.imencode(
        ".jpg", grey.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 50]
    )
    return cv2.resize(cv2.imdecode(data, 0), box.shape[::-1], interpolation=cv2.INTER_LINEAR)


def cases(split, group, count, make_hand=Hand):
    """Yields the labels, the image, what is wanted and what was written, for each box."""
    random = Random(f"{split} {group}")
    for number in range(count):
        if number % 4 == 0:
            hand = make_hand(random.getrandbits(32), split)
        fault = random.choice(SPOILS if group == "spoiled" else SLIPS)
        while True:
            kind = random.choice(KINDS)
            wanted, text, mistake = question(kind, random)
            if group == "wrong":
                text = slipped(fault, text, mistake, random)
            if wanted.is_right(text) != (group == "wrong"):
                break
        if group == "spoiled":
            ink = spoiled(fault, text, hand, random)
        else:
            ink = np.array(hand.write(text))
        width = 2 * WIDTH if kind in ("table", "order") else WIDTH
        device = (copier, phone)[number % 2]
        image = device(boxed(ink, width, random, fault == "cut off"), random)
        yield ("all", device.__name__, kind if group == "right" else fault), image, wanted, text


def bare(text):
    return text.replace(" ", "").replace(",", "" if text[:1].isalpha() else ",")


def report(group, boxes):
    seen, confirmed, exact, seconds = Counter(), Counter(), Counter(), 0
    for labels, image, wanted, text in boxes:
        began = time.process_time()
        reading = read_box(image, wanted)
        seconds += time.process_time() - began
        seen.update(labels)
        if reading.confirmed:
            confirmed.update(labels)
            if group != "right":
                print(f"  confirmed {text} ({labels[-1]}) as {reading.text}")
        if bare(reading.text) == bare(text):
            exact.update(labels)
    print(f"{group}: {1000 * seconds / max(1, seen['all']):.1f} ms a box")
    for label, count in seen.most_common():
        print(
            f"  {label:12}{count:5} boxes{confirmed[label]:5} confirmed"
            f" ({confirmed[label] / count:6.1%}), {exact[label] / count:6.1%} read exactly"
        )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    for group, count in zip(("right", "wrong", "spoiled"), sys.argv[2:], strict=False):
        report(group, cases(sys.argv[1], group, int(count)))
