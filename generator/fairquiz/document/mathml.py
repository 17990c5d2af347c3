"""TeX to MathML, and the subset of MathML that every writer can set."""

import html
import re
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element, ParseError, fromstring

from math_core import LatexError, LatexToMathML

from fairquiz import limits
from fairquiz.messages import Message

_CONVERTER = LatexToMathML(fancy_error=False)
# A macro that doubles its argument could fill the memory.
_DEFINITION = re.compile(r"\\([a-z]*command|[gex]?def|[a-z]*let|Declare\w*)(?![A-Za-z])(?<!bullet)")
_NAMED_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot);)\w+;")
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f]")
_TOKENS = {"mi", "mn", "mo", "mtext", "b", "i", "mspace"}
_SCRIPTS = {"msub", "msup", "msubsup", "munder", "mover", "munderover"}
_SUBSET = {"math", "mrow", "mfrac", "msqrt", "mroot", "mtable", "mtr", "mtd", *_TOKENS, *_SCRIPTS}
_REACHES_PAST_A_SIGN = re.compile(
    r"style|\\(over|atop|choose|brace|brack|color|bf|rm|it|sf|tt|cal)(?![A-Za-z])"
)
_BRACKET = re.compile(
    r"(\\left *|\\right *)?"
    r"(?:([(\[⟨⌊⌈]|\\\{|\\l(?:angle|floor|ceil|brace|brack|paren|group|[vV]ert))"
    r"|[)\]⟩⌋⌉]|\\\}|\\r(?:angle|floor|ceil|brace|brack|paren|group|[vV]ert))"
)
_STRUCTURE = re.compile(
    r"(?P<opens>\\(?:left|begin)\b|[{(\[])|(?P<closes>\\(?:right|end)\b|[})\]])"
    r"|(?P<equals>(?<= )(?:=|\\approx)(?= ))|\\."
)


@lru_cache(maxsize=2048)
def sides(tex: str) -> list[str]:
    """A formula cut before each outer = or ≈.

    A line may break there. Most sides of a step also recur in other steps, and are set once.
    """
    cuts, depth = [0], 0
    for token in _STRUCTURE.finditer(tex):
        depth += bool(token["opens"]) - bool(token["closes"])
        if depth == 0 and token["equals"] and _is_whole(tex[cuts[-1] : token.start()]):
            cuts.append(token.start())
    # A half-open interval does not balance.
    if depth or _REACHES_PAST_A_SIGN.search(tex):
        return [tex]
    return [tex[start:end] for start, end in pairwise([*cuts, len(tex)])]


@lru_cache(maxsize=8192)
def _is_whole(side: str) -> bool:
    r"""After \not or \overset{?}, the sign is an argument."""
    try:
        to_mathml(side)
    except ValueError:
        return False
    return bool(side.strip())


def check_length(tex: str) -> None:
    if len(tex) > limits.FORMULA_LENGTH:
        raise ValueError(Message("texts.long formula", most=limits.FORMULA_LENGTH))


def _check_brackets(tex: str) -> None:
    """math-core's time doubles with each plain bracket that is open."""
    depth = 0
    for sized, opens in _BRACKET.findall(tex):
        if not sized:
            depth = depth + 1 if opens else max(depth - 1, 0)
        if depth > limits.OPEN_BRACKETS:
            raise ValueError(Message("texts.open brackets", most=limits.OPEN_BRACKETS))


def to_mathml(tex: str, display: bool = False) -> str:
    """A `<math>` element that is well-formed XML. Bad TeX is a ValueError."""
    check_length(tex)
    _check_brackets(tex)
    if sign := re.search("[%#]", tex.replace("\\\\", "").replace(r"\%", "").replace(r"\#", "")):
        raise ValueError(Message("texts.bare sign", tex=tex[:80], sign=sign[0]))
    if _DEFINITION.search(tex):
        raise ValueError(Message("texts.definition"))
    try:
        markup = _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        reason = str(error).partition(": ")[2]
        raise ValueError(Message("texts.bad tex", tex=tex[:80], reason=reason)) from None
    markup = _VARIATION_SELECTOR.sub("", markup)
    return _NAMED_ENTITY.sub(lambda found: html.unescape(found[0]), markup)


def to_element(tex: str, display: bool = False) -> Element:
    try:
        return fromstring(to_mathml(tex, display))
    except ParseError:
        # math-core does not escape an operator's name.
        raise ValueError(Message("texts.operator name", tex=tex[:80])) from None


def check(tex: str) -> None:
    """Raise a ValueError unless the formula is valid and within the subset."""
    level = [to_element(tex)]
    for _ in range(limits.EXPRESSION_DEPTH):
        for element in level:
            only_pads = element.tag == "mpadded" and element.keys() == ["style"]
            if element.tag not in _SUBSET and not only_pads:
                raise ValueError(
                    Message("texts.unprintable formula", tex=tex[:80], tag=element.tag)
                )
        level = [child for element in level for child in element]
        if not level:
            return
    raise ValueError(Message("texts.deep formula", most=limits.EXPRESSION_DEPTH))
