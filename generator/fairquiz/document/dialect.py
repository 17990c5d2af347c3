"""Which Markdown a text may hold.

CommonMark takes some of mathematics' signs for markup, as in `# of cases`, `> 0.5`, `E[R](1 - p)`
and `a<b and c>d`. Here those are text.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.dollarmath.index import math_block_dollar

from fairquiz.messages import Message

_BlockRule: TypeAlias = Callable[[StateBlock, int, int, bool], bool]

_HEADING = re.compile(r"# +[A-Z가-힣][^=\ue000-\uf8ff]*$")
_QUOTE = re.compile(r"> *[*_\"“‘]*[A-Z가-힣]")
_UNDERLINE = re.compile(r"(={3,}|-{3,}) *$")
_LINK = re.compile(
    r"\[[^\[\]]*\]\(<?(https?://|mailto:|www\.|#[a-z]|[^\s()]+\.[A-Za-z]{2,4}[ )>#])"
)
_AUTOLINK = re.compile(r"<(https?://|mailto:|[\w.+-]+@)")
_REFUSED = {
    "texts.html": re.compile(
        r"</[A-Za-z]\w*>|<!--|<(?i:br|hr|p|li) ?/?>|<[A-Za-z]\w* +[\w-]+=[\"'][^<>]*>|&#\w+;"
    ),
    "texts.struck out": re.compile(r"~~[^\s~][^~]*~~"),
    "texts.reference": re.compile(r"\[\^\w+\]|\[[^\[\]]+\]: *<?(https?://|\S+\.(png|jpe?g))\S*"),
    "texts.bad image": re.compile(r"!\[[^\[\]]*\][(\[].*"),
    "texts.bad link": _LINK,
}


class MarkupError(ValueError):
    """A fault in the piece of a text that starts with `typed`."""

    def __init__(self, message: Message, typed: str) -> None:
        super().__init__(message)
        self.typed = typed


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _may_be_markup(state: StateBlock) -> bool:
    """In a list's entry or a text of one line, such as an option, # and > are signs."""
    return state.level == 0 and "\n" in state.src.strip()


def _heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = _line(state, start)
    # A silent call asks whether the line ends the paragraph before it.
    single = not silent and _may_be_markup(state) and _HEADING.match(line)
    return bool(line.startswith("##") or single) and rules_block.heading(state, start, end, silent)


def _underlined(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    underlined = start + 1 < end and _UNDERLINE.match(_line(state, start + 1))
    return bool(underlined) and rules_block.lheading(state, start, end, silent)


def _quote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    is_quote = _may_be_markup(state) and _QUOTE.match(_line(state, start))
    return bool(is_quote) and rules_block.blockquote(state, start, end, silent)


def _rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Underscores are a blank to fill in."""
    is_rule = _may_be_markup(state) and not _line(state, start).startswith("_")
    return is_rule and rules_block.hr(state, start, end, silent)


def _display(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line with several $$formulae$$ is a paragraph, which is then cut at each."""
    return _line(state, start).count("$$") <= 2 and math_block_dollar()(state, start, end, silent)


def _link(state: StateInline, silent: bool) -> bool:
    return bool(_LINK.match(state.src, state.pos)) and rules_inline.link(state, silent)


def _autolink(state: StateInline, silent: bool) -> bool:
    return bool(_AUTOLINK.match(state.src, state.pos)) and rules_inline.autolink(state, silent)


def _named_entity(state: StateInline, silent: bool) -> bool:
    return not state.src.startswith("&#", state.pos) and rules_inline.entity(state, silent)


def _refuse(state: StateInline, silent: bool) -> bool:
    """The last rule, so it sees no code, no formula and nothing escaped."""
    for key, pattern in _REFUSED.items():
        if found := pattern.match(state.src, state.pos):
            shown = re.sub("[\ue000-\uf8ff]", "{{ … }}", found[0][:60])
            raise MarkupError(Message(key, typed=shown), found[0])
    return False


@cache
def parser() -> MarkdownIt:
    made = MarkdownIt("zero", {"maxNesting": 100})
    made.enable(["emphasis", "escape", "newline", "list", "table", "fence", "backticks", "image"])
    # With these options "$5 or $6" is money.
    made.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    blocks: list[tuple[str, _BlockRule, list[str]]] = [
        ("heading", _heading, ["paragraph", "blockquote"]),
        ("lheading", _underlined, []),
        ("blockquote", _quote, ["paragraph"]),
        ("hr", _rule, ["paragraph", "blockquote", "list"]),
        ("math_block", _display, []),
    ]
    for name, block_rule, ends in blocks:
        made.block.ruler.at(name, block_rule, {"alt": ends})
        made.enable(name)
    for name, rule in (("link", _link), ("autolink", _autolink), ("entity", _named_entity)):
        made.inline.ruler.at(name, rule)
        made.enable(name)
    made.inline.ruler.push("refuse", _refuse)
    return made
