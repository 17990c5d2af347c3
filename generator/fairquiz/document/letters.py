"""A document with other letters for its symbols, such as A for G.

Formulae and figures change. Sentences do not, but for a Korean particle after a changed letter.
"""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from fairquiz.document.korean import agree
from fairquiz.document.tree import Blocks, Display, Figure, Label, Math, Text

SYMBOLS = ("G", "R", "S", "Y")
"""The group, the score, inclusion in the data, and the outcome."""
_TEX = re.compile(
    r"\\(?:text[a-z]*|math(?:rm|bb|cal|frak|scr|sf|tt)|operatorname|begin|end)\s*"
    r"(?:\{(?:\\.|[^{}\\]|\{[^{}]*\})*\}|[A-Za-z])"
    r"|\\[A-Za-z]+|\\.|(?P<letters>[A-Za-z]+)"
)
_LONE_LETTER = re.compile(r"(?<![A-Za-z])[A-Z](?![A-Za-z])")
_PARTICLES = {
    "은(는)": r"[은는]\b",
    "이(가)": r"[이가]\b",
    "을(를)": r"[을를]\b",
    "과(와)": r"[과와]",
    "(으)로": r"으?로",
    "(이)": r"이?(?=라)",
}


def with_letters(blocks: Blocks, letters: Mapping[str, str]) -> Blocks:
    changed: Blocks = _changed(blocks, letters) if letters else blocks
    return changed


def _changed(node: Any, letters: Mapping[str, str]) -> Any:
    if isinstance(node, Math | Display):
        return replace(node, tex=_in_tex(node.tex, letters))
    if isinstance(node, Label):
        return replace(node, text=_in_label(node.text, letters))
    if isinstance(node, Figure):
        return replace(node, marks=_changed(node.marks, letters), alt=_in_label(node.alt, letters))
    if isinstance(node, Struct):
        return replace(node, **{key: _changed(each, letters) for key, each in asdict(node).items()})
    if not isinstance(node, tuple):
        return node
    new = [_changed(each, letters) for each in node]
    for at, (old, after) in enumerate(zip(node, new[1:], strict=False)):
        if isinstance(old, Math) and isinstance(after, Text) and _last(old) != _last(new[at]):
            new[at + 1] = replace(after, text=_agreeing(new[at], after.text))
    return tuple(new)


def _in_tex(tex: str, letters: Mapping[str, str]) -> str:
    """RY is a product of symbols, but TPR is a name."""

    def change(found: re.Match[str]) -> str:
        if found["letters"] and set(found[0]) <= set(SYMBOLS):
            return "".join(letters.get(letter, letter) for letter in found[0])
        return found[0]

    return _TEX.sub(change, tex)


def _in_label(text: str, letters: Mapping[str, str]) -> str:
    return _LONE_LETTER.sub(lambda found: letters.get(found[0], found[0]), text)


def _last(formula: Math) -> str:
    return formula.tex.rstrip("}]) ")[-1:]


def _agreeing(before: Math, text: str) -> str:
    for both, pattern in _PARTICLES.items():
        if found := re.match(pattern, text):
            return agree(before, both + text[found.end() :])
    return text
