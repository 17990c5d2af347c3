"""What the student reads: the recorded numbers in the right places, in both languages."""

import re

import pytest

from bank.layouts import LAYOUTS, says
from bank.variants import (
    ITEMS,
    LANGUAGES,
    called,
    number,
    plain,
    prose,
    tables,
    texts,
    variants,
)

OTHER_TERMS = re.compile("데이터|칸|관측 표|관측자")
LEFTOVERS = re.compile(
    r"\{\{ | \}\}|\{%|%\}|\$|\*\*|\bNone\b(?! of)"
    r"|은\(는\)|는\(은\)|이\(가\)|가\(이\)|을\(를\)|를\(을\)|과\(와\)|와\(과\)|\(으\)|\(이\)"
)
MATHS = re.compile(r"\\\(.*?\\\)|\\\[.*?\\\]")
GAP_ORDER = {"en": "value in G_1 minus the value in G_0", "ko": "G_1의 값에서 G_0의 값을 뺀"}

# The particles that may follow a number, by the last digit that is read aloud.
AFTER_DIGIT = {
    **dict.fromkeys("2459", ("는", "가", "를", "와", "로", "라는")),
    **dict.fromkeys("178", ("은", "이", "을", "과", "로", "이라는")),
    **dict.fromkeys("036", ("은", "이", "을", "과", "으로", "이라는")),
}
# Korean reads a fraction's numerator last.
PARTICLE = re.compile(r"(\d)(?:/\d+)?(은|는|이|가|을|를|과|와|으로|로|이라는|라는)\b")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("item", ITEMS)
def test_the_printed_question_is_the_recorded_one(item, language):
    for question in variants(item, language):
        layout = called(LAYOUTS[item], question, language=language)
        printed = tables(question["stem"])
        for (caption, cells), (words, drawn) in zip(printed, layout.tables, strict=True):
            assert cells == drawn
            assert says(caption, words, language), caption
        text = " ".join(map(prose, [question["stem"], *(p["prompt"] for p in question["parts"])]))
        for pattern, value in layout.phrases.items():
            found = [number(digits) for digits in re.findall(pattern, text)]
            wanted = value if isinstance(value, list) else [] if value is None else [value]
            assert found == wanted, (pattern, text)
        for part, words in zip(question["parts"], layout.prompts, strict=True):
            prompt = plain(part["prompt"])
            assert says(prompt, words, language), prompt
            if "gap" in words:
                assert GAP_ORDER[language] in text + prompt
            for option in part.get("options", []):
                if option["value"] != "none-of-these" and part["kind"] != "explain":
                    assert says(plain(option["text"]), layout.options[option["value"]], language)


@pytest.mark.parametrize("item", ITEMS)
def test_confusion_tables_hold_whole_masses_or_simple_probabilities(item):
    for question in variants(item):
        for _, cells in tables(question["stem"]):
            if (r"Y = 1", r"\hatY = 1") in cells:
                most = 20 if max(cells.values()) <= 1 else 1
                assert all(v >= 0 and v.denominator <= most for v in cells.values()), cells


@pytest.mark.parametrize("item", ITEMS)
def test_korean_keeps_to_the_terms_of_the_course(item):
    for text in {text for question in variants(item, "ko") for text in texts(question)}:
        assert not OTHER_TERMS.search(text), text


def without_words(question):
    parts = [
        (
            part["kind"],
            part["points"],
            part["answer"],
            [(option["label"], option["value"]) for option in part.get("options", [])],
            [(mistake["answer"], mistake["misconception"]) for mistake in part.get("mistakes", [])],
        )
        for part in question["parts"]
    ]
    return question["case"], question["story"], question["parameters"], parts


@pytest.mark.parametrize("item", ITEMS)
def test_both_languages_have_the_same_draws_and_keys(item):
    for english, korean in zip(variants(item, "en"), variants(item, "ko"), strict=True):
        assert without_words(english) == without_words(korean)
        assert not re.search("[가-힣]", "".join(texts(english)))
        assert re.search("[가-힣]", korean["stem"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("item", ITEMS)
def test_no_template_syntax_is_left(item, language):
    for text in {text for question in variants(item, language) for text in texts(question)}:
        assert not LEFTOVERS.search(text), text
        assert not re.search(r"[{}\\]", MATHS.sub("", text)), text


@pytest.mark.parametrize("item", ITEMS)
def test_korean_particles_agree_with_the_number_before_them(item):
    for text in {text for question in variants(item, "ko") for text in texts(question)}:
        for digit, particle in PARTICLE.findall(plain(text)):
            assert particle in AFTER_DIGIT[digit], (digit + particle, text)
