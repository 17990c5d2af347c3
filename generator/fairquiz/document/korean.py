"""Korean particles that agree with the value before them.

An item writes both forms, as in `{{ rate }}은(는)`, and the one that fits is kept.
"""

import re

from fairquiz.document.tree import Inline, Math

# After a consonant, and after a vowel.
_FORMS = {
    "은(는)": ("은", "는"),
    "이(가)": ("이", "가"),
    "을(를)": ("을", "를"),
    "과(와)": ("과", "와"),
    "(으)로": ("으로", "로"),
    "(이)": ("이", ""),
}
PARTICLE = re.compile("|".join(re.escape(both) for both in _FORMS))

# The last syllable of each digit and letter when read aloud. The other letters end in a vowel.
_READ = dict(zip("0123456789LMNR", "영일이삼사오육칠팔구엘엠엔알", strict=True))
_RIEUL = 8
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{(?:[^{}]|\{[^{}]*\})*\}\}*$|(\d+)/\d+\}*$")


def _final_consonant(before: Inline) -> int:
    """The index of the last syllable's final consonant, or 0 for none."""
    # In a sentence, a remark in brackets is not read aloud.
    text = before.tex if isinstance(before, Math) else re.sub(r"(?<=.)\(.*\)$", "", before.text)
    # A fraction is read from its denominator: 3/4 is 4분의 3.
    if fraction := _FRACTION.search(text):
        text = fraction[1] or fraction[2] or ""
    text = re.sub(r"\\right.", "", text).rstrip("}]) ")
    if not text or re.search(r"\\[A-Za-z]+$", text):
        return 0
    last = _READ.get(text[-1].upper(), text[-1])
    return (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0


def agree(before: Inline, text: str) -> str:
    """`text`, with the two-form particle that it starts with made to agree with `before`."""
    found = PARTICLE.match(text)
    if found is None:
        return text
    final = _final_consonant(before)
    after_consonant, after_vowel = _FORMS[found[0]]
    vowel = final == 0 or (final == _RIEUL and after_vowel == "로")
    return (after_vowel if vowel else after_consonant) + text[found.end() :]
