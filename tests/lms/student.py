"""A student who answers as each question instructs, and the marking rule, written afresh."""

import re
from fractions import Fraction
from itertools import combinations, pairwise, permutations
from math import floor
from operator import eq
from string import ascii_uppercase
from unicodedata import lookup, normalize

from lms.readers.shape import BOX, Input, visible

WORDS = {"undefined": "미정", "not identifiable": "미식별"}
NUMBER = re.compile(r"-?[\d/]+|undefined|not identifiable")
MATHS = r"\\\(.*?\\\)|\\\[.*?\\\]"


def plain(text):
    """As the eye takes it: word joiners are invisible, and a wide bracket is a bracket."""
    return normalize("NFKC", text.replace("\u2060", ""))


def shows(text, html):
    """Whether a text has all the words of some HTML. Formats spell maths in their own ways."""
    return all(plain(words).strip() in plain(text) for words in re.split(MATHS, visible(html)))


def value(text, measure="value"):
    """A typed or printed answer as a fraction, or as one of the two words."""
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text.replace("−", "-").replace("{,}", ","))
    text = re.sub(r"\\[()]|≈", "", text).strip().lower()
    for english, korean in WORDS.items():
        if text in (english, korean):
            return english
    grouped = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text)
    thousands = measure != "value" and grouped
    text = text.replace(",", "" if thousands else ".")
    top, _, bottom = text.removesuffix("%").partition("/")
    return Fraction(top) / Fraction(bottom or 1) / (100 if text.endswith("%") else 1)


def states(option, answer):
    """Whether an option is this answer, or after ≈ is this answer rounded."""
    if option.startswith("≈"):
        places = len(option.partition(".")[2])
        return value(option) == value(decimal(value(answer), places))
    return value(option, "mass") == value(answer)


def tolerance_of(bank, part):
    return Fraction(part.get("tolerance", bank.record["tolerance"]))


def is_right(text, part, tolerance):
    given, key = value(text, part["measure"]), value(part["answer"])
    if isinstance(given, str) or isinstance(key, str) or part["measure"] == "count":
        return given == key
    return abs(given - key) < tolerance


def select_credit(bank, part, ticked):
    right = set(part["answer"])
    hits, slips = len(ticked & right), len(ticked - right)
    if bank.says(part["name"], "all or nothing"):
        return ticked == right
    as_costly = bank.says(part["name"], "a wrong tick costs as much as a right one earns")
    wrong = len(right) if as_costly else len(part["options"]) - len(right)
    return max(0, hits / len(right) - slips / wrong)


def decimal(number, places):
    steps = floor(abs(number) * 10**places + Fraction(1, 2))
    return f"{'-' * (number < 0 < steps)}{steps / 10**places:.{places}f}"


def ways_to_type(answer, part, box, text):
    """What the instructions in a question's text let a student type for an answer."""
    number = value(answer)
    if isinstance(number, str):
        return [number, number.capitalize(), WORDS[number]]
    if part["measure"] == "count":
        assert re.search("whole number|정수로", text)
        return [str(round(number))]
    said = re.search(r"(\d) places|소수점 아래 (\d)자리", text)
    digits = decimal(number, int(said[1] or said[2]))
    assert bool(re.search("Do not type a fraction|분수, 백분율", text)) == (box.kind == "number")
    ways = [digits, digits.rstrip("0").rstrip(".")]
    if box.kind == "text" and not answer.startswith("≈"):
        ways.append(str(number))
    return ways


def typed_answers(part, box, text, tolerance):
    key = value(part["answer"])
    answers = [part["answer"], *(mistake["answer"] for mistake in part.get("mistakes", []))]
    answers += [*WORDS, "0", "1", "1/2"]
    if isinstance(key, str):
        assert f"“{key}”" in text or f"“{WORDS[key]}”" in text
    else:
        step = 1 if part["measure"] == "count" else min(tolerance, Fraction(1, 1000))
        edges = [key + side * tolerance + n * step for side in (-1, 1) for n in (-1, 0, 1)]
        # A fraction near the key is right too, but no student comes upon one.
        for edge in edges:
            yield ways_to_type(str(edge), part, box, text)[0]
        answers += [str(-key), str(100 * key)]
    for answer in answers:
        ways = ways_to_type(answer, part, box, text)
        by_luck = answer != part["answer"] and is_right(answer, part, tolerance)
        yield from ways[: 2 if by_luck else None]


def passage_of(shown, index):
    """The text before an input, and all of it where the inputs stand apart."""
    return shown.text.split(BOX)[index] if BOX in shown.text else shown.text


def offered(box, passage):
    """Each option's visible text, with the response that picks it."""
    if box.options:
        own = [text for text in box.options if text.startswith(box.label)]
        return {text.removeprefix(box.label).strip(): text for text in own}
    rest, found = passage[passage.rindex(" A. ") + 4 :], {}
    for letter, following in pairwise(ascii_uppercase):
        text, more, rest = rest.partition(f" {following}. ")
        found[text.strip()] = letter
        if not more:
            break
    return found


def responses_by_label(part, picks):
    """Find each of the record's options among those that the LMS shows."""
    found = {}
    for option, text in zip(part["options"], picks, strict=True):
        if part["kind"] == "choice" and NUMBER.fullmatch(option["value"]) and is_number(text):
            assert value(text, "mass") == value(option["value"])
        else:
            assert gist(text) == gist(visible(option["text"]))
        found[option["label"]] = picks[text]
    return found


def is_number(text):
    return text in (*WORDS, *WORDS.values()) or gist(text).isdigit()


def gist(text):
    """The letters and digits, whether the maths is TeX or Unicode."""
    text = re.sub(
        r"\\(pi|rho|mu|tau)(?![a-z])", lambda m: lookup(f"greek small letter {m[1]}"), text
    )
    return re.sub(r"\\[a-zA-Z]+|[\W_]", "", normalize("NFKD", text.replace("\\Delta", "Δ")))


def table(text):
    return [Fraction(cell) for cell in re.findall(r"[\d/.]+", text)]


def lettered(shown, index):
    """An order's steps, by their letters."""
    passage = passage_of(shown, index)
    if BOX not in shown.text:
        passage = re.split(r" \([a-z]\) ", passage)[index + 1] if shown.inputs[1:] else passage
    passage = re.split(
        "Pick the choice that|Type the letters in|기호를 순서대로|For each part|소문항마다", passage
    )[0]
    return offered(Input("text", None), passage)


def order_attempts(bank, part, shown, index):
    box, key = shown.inputs[index], part["answer"]
    responses_by_label(part, lettered(shown, index))
    orders = [*permutations(key)][:: 1 if len(key) < 5 else 29]
    if bank.says(part["name"], "a letter for each place"):
        orders += [(*key[:-1], None), (key[0],) * len(key)]
        return [(each, sum(map(eq, each, key)) / len(key)) for each in orders]
    assert bank.says(part["name"], "all or nothing")
    if bank.says(part["name"], "chooses among orders"):
        picks = {tuple(text.split(", ")): pick for text, pick in offered(box, "").items()}
        assert len(picks) == min(4, len(orders))
        assert all(sorted(each) == sorted(key) for each in picks)
        return [(pick, list(each) == key) for each, pick in picks.items()]
    assert re.search("Type the letters in order|기호를 순서대로", passage_of(shown, index))
    typed = [(gap.join(each), list(each) == key) for each in orders for gap in ("", ", ")]
    return [*typed, ("".join(key).lower(), 1), ("".join(key[:-1]), 0)]


def is_model(text, question, part):
    """The record's solution has the model answer, between its heading and the rubric."""
    heading = rf"<p><strong>[^<]*\({part['name'][-1]}\)[^<]*</strong></p>"
    model = re.search(rf".*{heading}(.*?)<p>[^<]*</p><ul>", question["solution"], re.S)[1]
    return gist(text) == gist(visible(model))


def attempts(bank, question, shown, index):
    """Responses to a part, each with the credit that it should earn."""
    part, box = question["parts"][index], shown.inputs[index]
    tolerance, letters = tolerance_of(bank, part), not box.options
    if part["kind"] == "order":
        return order_attempts(bank, part, shown, index)
    becomes_choice = bank.says(part["name"], "the number becomes a choice")
    if part["kind"] == "number" and not becomes_choice:
        typed = typed_answers(part, box, shown.text, tolerance)
        return [(text, is_right(text, part, tolerance)) for text in typed]
    assert letters == bank.says(part["name"], "types the letter")
    picks = offered(box, shown.text.split(BOX)[index] if letters else "")
    if part["kind"] == "construct":
        assert bank.says(part["name"], "chooses among tables")
        return [(pick, table(text) == table(part["answer"])) for text, pick in picks.items()]
    if part["kind"] == "explain":
        assert bank.says(part["name"], "chooses among explanations")
        return [(pick, is_model(text, question, part)) for text, pick in picks.items()]
    if becomes_choice:
        return [(pick, states(text, part["answer"])) for text, pick in picks.items()]
    if bank.says(part["name"], "chooses among sets"):
        responses_by_label(part, lettered(shown, index))
        assert len(picks) == 16
        return [(pick, text.split(", ") == part["answer"]) for text, pick in picks.items()]
    picks = responses_by_label(part, picks)
    if part["kind"] == "choice":
        assert not letters or re.search("the letter of one|기호 하나", shown.text)
        return [(pick, label == part["answer"]) for label, pick in picks.items()]
    assert not letters or re.search("in alphabetical order|알파벳 순서", shown.text)
    if len(picks) < 8:
        subsets = [set(each) for n in range(len(picks) + 1) for each in combinations(picks, n)]
    else:
        # Of a long list, one subset for each number of right and of wrong ticks.
        right, wrong = part["answer"], sorted(picks.keys() - set(part["answer"]))
        sizes = [(m, n) for m in range(len(right) + 1) for n in range(len(wrong) + 1)]
        subsets = [{*right[:m], *wrong[:n]} for m, n in sizes]
    join = "".join if letters else list
    return [
        (join(sorted(picks[label] for label in ticked)), select_credit(bank, part, ticked))
        for ticked in subsets
    ]
