"""What an item must print for its oracle to answer the printed question.

A layout takes a language and a variant's parameters, and returns
    tables    (caption, cells) for each table of the stem, in order
    phrases   a pattern for each number in the prose of the stem and the prompts, or in a figure's
              alt text, and that number; or a list, of all that the pattern finds
    prompts   for each part, the words that say which quantity it asks for
    options   by an option's name, words of its text, so that the name means what the oracle takes

A word is a key of WORDS, a text for all languages, or a dict of texts by language.
"""

from collections import namedtuple

from bank.counting import CELLS

Layout = namedtuple("Layout", ["tables", "phrases", "prompts", "options"], defaults=[{}])

NUMBER = r"(\d+(?:[./]\d+)?)"
WORDS = {
    "SELECTION_RATE": {"en": "selection rate", "ko": "선택률"},
    "ACCURACY": {"en": "accuracy", "ko": "정확도"},
    "tp": {"en": "true positives", "ko": "(TP)"},
    "fp": {"en": "false positives", "ko": "(FP)"},
    "tn": {"en": "true negatives", "ko": "(TN)"},
    "group": {"en": "Group", "ko": "집단"},
    "gap": {"en": "signed gap", "ko": "부호 있는 격차"},
    "observed": {"en": "observed", "ko": "관측"},
    "population": {"en": "population", "ko": "모집단"},
    "inclusion": {"en": "inclusion probabilities", "ko": "포함 확률"},
    "data": {"en": "evaluation data", "ko": "평가 자료"},
    "difference": {"en": "equalized-odds difference", "ko": "Equalized odds 차이"},
    "criteria": {"en": "criteria hold", "ko": "성립하는 기준"},
    "balance": {"en": "balance hold", "ko": "균형"},
}
POSITIVE_MEAN, NEGATIVE_MEAN = r"E[R \mid Y = 1]", r"E[R \mid Y = 0]"

LAYOUTS = {}


def layout(item):
    def register(function):
        LAYOUTS[item] = function
        return function

    return register


def says(text, words, language):
    known = [WORDS.get(word, word) if isinstance(word, str) else word for word in words]
    wanted = [word[language] if isinstance(word, dict) else word for word in known]
    return all(word.lower() in text.lower() for word in wanted)


def grid(table, *caption):
    return caption, {(f"Y = {y}", rf"\hatY = {d}"): table[cell] for cell, (y, d) in CELLS.items()}


def groups(g0, g1):
    return [grid(g0, "group", "G_0"), grid(g1, "group", "G_1")]


def symbols(**values):
    return {rf"\\{name} = {NUMBER}": value for name, value in values.items()}
