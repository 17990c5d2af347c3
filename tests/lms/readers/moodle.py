"""Moodle XML, as Moodle imports and marks it on an English site with the default filters."""

import html
import re
import unicodedata

from lxml import etree

from lms.readers.shape import BOX, Input, Pool, Question, listed, visible

SHARES = {0, 1, 0.9, 0.8, 0.75, 0.7, 0.6, 0.4, 0.3, 0.05, 5 / 6, 2 / 3}
SHARES |= {1 / n for n in range(2, 11)}
SMILEYS = """:-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ (grr)
    xx-P |-. }-] (h) (heart) (y) (n) (martin)""".split()  # noqa: SIM905
KINDS = {
    "number": "NUMERICAL|NM",
    "text": "SHORTANSWER(?:_C)?|SAC?|MWC?",
    "one": "MULTICHOICE(?:_[VH]?S?)?|MC[VH]?S?",
    "many": "MULTIRESPONSE(?:_H?S?)?|MRH?S?",
}
PART = re.compile(rf"\{{(\d*):({'|'.join(KINDS.values())}):(.+?)(?<!\\)\}}", re.S)
ALTERNATIVE = re.compile(
    r"~?(=|%(-?\d+(?:[.,]\d*)?)%)?(.+?)(?<!\\)(?<!&)(?<!&amp;)(?=[~#}]|$)"
    r"(?:#(.*?)(?<!\\)(?=[~}]|$))?",
    re.S,
)
MATHS = r"\\\(.*?\\\)|\\\[.*?\\\]|\$\$.*?\$\$"


def read(path):
    pools = []
    for node in etree.parse(path).getroot().iter("question"):
        if node.get("type") == "category":
            steps = re.split(r"(?<!/)/(?!/)", node.findtext("category/text"))
            names = [re.sub("<[^ >][^>]*>?", "", step.replace("//", "/")).strip() for step in steps]
            assert names[0] == "top", "a context sends the questions to another bank"
            assert all(0 < len(name) <= 255 and name != "top" for name in names[1:])
            pools.append(Pool("\n".join(names[1:]), []))
        else:
            pools[-1].questions.append(question(node))
    return [pool for pool in pools if pool.questions]


def question(node):
    stem, kind = node.findtext("questiontext/text"), node.get("type")
    if kind == "cloze":
        assert not re.search(r"\{#\d+\}", stem), "this would be shown as an input"
        inputs = [part(*match) for match in PART.findall(stem)]
        stem, points = PART.sub(BOX, stem), sum(box.weight for box in inputs)
    else:
        inputs, points = [alone(kind, node)], float(node.findtext("defaultgrade"))
    solution = filtered(node.findtext("generalfeedback/text"))
    return Question(node.findtext("name/text"), filtered(stem), inputs, solution, points)


def filtered(text):
    """Smileys become pictures, and beside maths a tag between braces becomes text."""
    text = text or ""
    if re.search(MATHS, text, re.S):
        text = re.sub(r"\{[^}]+\}", lambda braces: braces[0].replace("<", "&lt;"), text)
    pieces = re.split(rf'({MATHS}|<span class="nolink">.*?</span>|<[^>]*>)', text, flags=re.S)
    smiley = "|".join(map(re.escape, [*SMILEYS, "( )"]))
    pieces[::2] = [re.sub(smiley, "☺", piece) for piece in pieces[::2]]
    return visible("".join(pieces))


def alone(kind, node):
    answers = []
    for answer in node.iter("answer"):
        share = float(answer.get("fraction")) / 100
        assert min(abs(abs(share) - allowed) for allowed in SHARES) < 1e-5, "stops the import"
        text = answer.findtext("text").strip()
        if kind == "numerical":
            text += ":" + answer.findtext("tolerance", "0")
        answers.append((text, share, answer.findtext("feedback/text")))
    if kind == "multichoice":
        return choice("one" if node.findtext("single") == "true" else "many", answers)
    assert node.findtext("usecase", "0") == "0"
    return box({"numerical": "number", "shortanswer": "text"}[kind], answers)


def part(weight, name, body):
    def plain(text):
        return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")

    kind = next(kind for kind, names in KINDS.items() if re.fullmatch(names, name))
    found, weight = ALTERNATIVE.findall(body), int(weight or 1)
    answers = [
        (plain(text), 1 if sign == "=" else float(percent or 0) / 100, plain(feedback))
        for sign, percent, text, feedback in found
    ]
    if kind == "many":
        total = sum(share for _, share, _ in answers if share > 0)
        stated = any(percent not in ("", "0") for _, percent, _, _ in found)
        answers = [
            (text, share / total if share > 0 else share if stated else -1 / total, feedback)
            for text, share, feedback in answers
        ]
    if kind in ("one", "many"):
        return choice(kind, answers, weight=weight)
    stored = [f"{float(t.split(':')[0]):.14g}" if kind == "number" else t for t, _, _ in answers]
    return box(kind, answers, weight=weight, width=max(len(text.strip()) for text in stored))


def choice(kind, answers, **more):
    notes = {filtered(text): filtered(feedback) for text, _, feedback in answers}
    pairs = [(filtered(text), share) for text, share, _ in answers]
    assert kind == "many" or any(share == 1 for _, share in pairs)
    mark = sum if kind == "one" else lambda ticked: min(1, max(0, sum(ticked)))
    return listed(kind, pairs, mark, feedback=notes.get, **more)


def box(kind, answers, **more):
    """The first answer that matches gives the mark and the feedback."""
    accepted = [text for text, share, _ in answers if share and kind == "text"]
    assert any(share == 1 for _, share, _ in answers)
    tests = [(near if kind == "number" else like)(text) for text, _, _ in answers]

    def first(given):
        matches = (answer for test, answer in zip(tests, answers, strict=True) if test(given))
        return next(matches, ("", 0, ""))

    return Input(
        kind,
        lambda given: first(given)[1],
        accepted=accepted,
        feedback=lambda given: filtered(first(given)[2]),
        **more,
    )


def like(pattern):
    pieces = re.split(r"(?<!\\)\*+", unicodedata.normalize("NFC", pattern).lower())
    if len(pieces) == 1:
        return lambda given: given.strip().lower() == pieces[0].replace(r"\*", "*")
    wild = re.compile(".*".join(re.escape(piece.replace(r"\*", "*")) for piece in pieces))
    return lambda given: wild.fullmatch(given.strip().lower())


def near(answer):
    """Commas are dropped and whatever follows a number is a unit: 1/3 is 1, and 0,5 is 5."""
    assert re.fullmatch(r"-?[\d.]+(e-?\d+)?(:[\d.]+(e-?\d+)?)?", answer)
    key, tolerance = map(float, f"{answer}:0".split(":")[:2])
    tolerance += 1e-14 * max(tolerance, abs(key), 1e-14)

    def test(given):
        number = re.match(r"[+-]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.sub("[ ,]", "", given))
        return number and key - tolerance <= float(number[0]) <= key + tolerance

    return test
