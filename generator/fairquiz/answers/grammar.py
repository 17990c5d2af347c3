"""The patterns by which responses are read, with the word lists of every language in them.

The offline drill is given these same patterns, so they use only what JavaScript's also have.
"""

import re
from functools import cache
from re import Pattern
from typing import NamedTuple, TypeAlias

from fairquiz.core import NoNumber
from fairquiz.system.wording import LANGUAGES, wording

Rewrites: TypeAlias = list[tuple[Pattern[str], str]]

_LETTER = r"a-zŷα-ω∆가-힣\\"
_DIGITS = r"(?:\d+(?:[.,]\d+)*\.?|[.,]\d+)"
_TERM = r"(?:[\d.,/% ]|e-\d|frac\{\d+\}\{\d+\})+"


class Grammar(NamedTuple):
    before_folding: Rewrites
    """NFKC alone would read 1½ as 11/2, and 2² as 22."""
    signs: Rewrites
    """One spelling for each sign, after NFKC and lower case."""
    notation: Rewrites
    """TeX, and the other ways to write arithmetic."""
    label: Pattern[str]
    """What may be a label, as its group 1, up to its =, colon or "is"."""
    subscript: Pattern[str]
    """The digits that a label may have, as in TPR1 and "group 1"."""
    not_in_label: Pattern[str]
    special: Pattern[str]
    reason: Pattern[str]
    """What may be said beside "undefined"."""
    filler: Pattern[str]
    remark: Pattern[str]
    """A chain's last member in brackets, as group 1 of "7/15 (0.467)"."""
    equals: Pattern[str]
    member: Rewrites
    """Takes the words off one member of a chain."""
    mixed: Pattern[str]
    doubtful: Pattern[str]
    """Arithmetic that may be something else: a date, 10-1/2, 40-50%, or an accountant's (0.1)."""
    difference: Pattern[str]
    """Where it comes to 0 or less, it may be a range."""
    token: Pattern[str]
    grouped: Pattern[str]
    around_answer: Pattern[str]
    """The words before and after letters or a table."""
    between_letters: Pattern[str]


def listed_words(key: str) -> list[str]:
    """One of the marking rule's lists of words, in every language."""
    lists = (wording(language)(key).split(",") for language in LANGUAGES)
    return [word.strip() for words in lists for word in words]


def _any_of(*keys: str) -> str:
    """The longest first. A word in Latin letters is never a part of a longer one."""
    words = sorted({word for key in keys for word in listed_words(key)}, key=lambda w: (-len(w), w))
    latin = "|".join(re.escape(word) for word in words if word.isascii())
    others = [re.escape(word) for word in words if not word.isascii()]
    return "(?:" + "|".join([*others, f"(?<![a-z])(?:{latin})(?![a-z])"]) + ")"


@cache
def special_words() -> dict[str, NoNumber]:
    """Each spelling of "undefined" and "not identifiable", without its spaces."""
    return {
        spelling.replace(" ", ""): special
        for special in NoNumber
        for spelling in listed_words(f"{special.value} spellings")
    }


@cache
def number_words() -> list[tuple[str, ...]]:
    """The words for 0, 1, 2 and so on, in each language."""
    lists = (wording(language)("number words").split(", ") for language in LANGUAGES)
    return list(zip(*lists, strict=False))


def _special(*values: NoNumber) -> str:
    words = [word for word, value in special_words().items() if value in values]
    words.sort(key=len, reverse=True)
    return "|".join("[ .-]*".join(map(re.escape, each)) for each in words)


def _pattern(source: str) -> Pattern[str]:
    return re.compile(source, re.ASCII)


def _rewrites(*pairs: tuple[str, str]) -> Rewrites:
    return [(_pattern(source), replacement) for source, replacement in pairs]


@cache
def grammar() -> Grammar:
    special = _special(*NoNumber)
    about, percent = _any_of("approximators"), _any_of("percent words")
    answer, ending, copula = _any_of("answer words"), _any_of("endings"), _any_of("copulas")
    name = _any_of("answer words", "rate names")
    return Grammar(
        before_folding=_rewrites(
            ("([¼-¾⅐-⅞])", r"frac{\1}"),
            ("([⁺⁻]?[⁰¹²³⁴-⁹]+)", r"^(\1)"),
            ("([₀-₉①-⒛]+)", r"_\1"),
        ),
        signs=_rewrites(
            ("[−–—‐]", "-"),
            ("[⁄∕÷]", "/"),
            ("[≒≃≅]", "≈"),
            (r"[\t-\r \x85\u2028\u2029]+", " "),
            ("^ | $", ""),
        ),
        notation=_rewrites(
            (r"^(?:\$+|\\\() ?([^$]*?) ?(?:\$+|\\\))$", r"\1"),
            (r"^\(?[a-z]\) ", ""),
            (r"\\(?:text|mathrm)\{([^{}]*)\}", r"\1"),
            (rf"['\"‘“]({special})['\"’”]", r"\1"),
            # One word in two languages, as in "undefined (미정)".
            *((rf"({word}) ?\((?:{word})\)", r"\1") for word in map(_special, NoNumber)),
            (r"\\left|\\right|\\(?=%)", ""),
            (r"\{,\}", ","),
            (r"\\approx", "≈"),
            (r"\\div", "/"),
            (r"\\[dt]?frac", "frac"),
            (r"frac\{(\d+)/(\d+)\}(?!\{)", r"frac{\1}{\2}"),
            (r"\*\*", "^"),
            # Between digits, a raised dot may be a decimal point.
            (r"\\times|\\cdot|×|(?<=[\d)]) ?x(?= ?[\d(])|(?<!\d)[·⋅]|[·⋅](?!\d)", "*"),
            (rf"(?<=[\d)}}]) ?{percent}", "%"),
            (r"(\.\d{3,})\.\.\.", r"\1"),
            # The = in P(D=1 | Y=1) does not end the label.
            (r"(?<![^ :=])(?:pr?|e)[(\[][^()\[\]]*[)\]](?= ?[=≈])", "p"),
        ),
        label=_pattern(rf"^([{_LETTER}][{_LETTER}\d _'.,^{{}}()+*/-]*?)(?:[=:≈]|{copula}:?) ?"),
        subscript=_pattern(rf"(?:{_any_of('group words')} ?|(?<=[{_LETTER}])[_{{(]*)\d"),
        not_in_label=_pattern(rf"\d|{special}|{_any_of('hedges', 'percent words')}"),
        special=_pattern(special),
        reason=_pattern(
            rf"(?<![\d.,])\d+ ?/ ?(?:0|\(0 ?\+ ?0\))|frac\{{\d+\}}\{{0\}}|{_any_of('reasons')}"
        ),
        filler=_pattern(rf"->|=>|[ .,:;=→()-]|{_any_of('connectives', 'endings')}|^{answer}"),
        # 0.5(1/2) may be a product.
        remark=_pattern(
            rf"(?:(?<=[\d%}}{_LETTER}]) \(|(?<=[%가-힣])\(|\((?=[=≈]|{about}|[\d.]+%\)))"
            r"([^()]+)\)\.?$"
        ),
        equals=_pattern("(?: ?[=≈])+ ?"),
        member=_rewrites(
            # A dash after a word may be no minus, and the dot in approx.5 is the number's.
            (rf"^(?:{name} )?(?:(?:~|{about}) ?)?(?!- |(?<=\.)\d)", ""),
            # 15.07. is a date.
            (r"^(?!(?:0[1-9]|[1-9]\d?)\.\d\d?\.$)(.*)\.$", r"\1"),
            (rf" ?{ending}$", ""),
            (rf" ?{_any_of('approximators after')}$", ""),
            (rf" ?{_any_of('counting words')}$", ""),
            *((f"^(?:{'|'.join(words)})$", str(n)) for n, words in enumerate(number_words())),
            (r"^([-+]?[\d.,]+) ?\* ?10 ?\^ ?(?:([-+]?\d+)|[({]([-+]?\d+)[)}])$", r"\1e\2\3"),
            (r"^([-+]? ?\d+) ?frac\{(\d+)\}\{(\d+)\}", r"\1 \2/\3"),
            (r"^([-+]? ?[\d.,]+ ?/ ?\d+) ?%$", r"(\1)%"),
        ),
        # In 1 200/2400, the space may group thousands.
        mixed=_pattern(r"^([-+]?) ?(\d+) ([1-9]\d?) ?/ ?(\d+) ?(%?)$"),
        doubtful=_pattern(r"^(?:-?\d+(?:-\d+)+(?:/\d+)?|[\d.,/ ]+-[\d.,/ ]+%|\([\d.,]+%?\))$"),
        difference=_pattern(rf"^[(\[{{]*[-+]?{_TERM}(?:(?<![e/])-{_TERM})+[)\]}}]*$"),
        token=_pattern(rf"{_DIGITS}(?:e[-+]?\d+)?|frac|[^ ]"),
        grouped=_pattern(r"^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?$"),
        around_answer=_pattern(rf"^{answer} ?(?:{copula} ?)?[:=]? ?| ?{ending}\.?$"),
        between_letters=_pattern(rf"{_any_of('letter words')}|[ ,;.()\[\]/&+|>→-]"),
    )


def rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text
