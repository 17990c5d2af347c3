"""Markdown with $maths$, read into the document tree."""

import re
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

from fairquiz import limits
from fairquiz.document.tree import (
    Block,
    Blocks,
    Display,
    Grid,
    Inline,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Tables,
    Text,
)
from fairquiz.messages import Message

_DEEPEST_LIST = 4
# Markdown does not end emphasis between punctuation and a letter, as in **민감도(TPR)**는. An
# invisible character after the punctuation lets it.
_JOINER = "\u2060"
_BEFORE_PARTICLE = re.compile(r"(?<=[)\]”’%$.?!])(?=\*+[가-힣])")
_TABLE_ROW = re.compile(r"^ *\|.*", re.MULTILINE)
_FORMULA = re.compile(r"\$[^\s$](?:[^$]*[^\s$])?\$(?!\d)")


@cache
def _parser() -> MarkdownIt:
    # Only what the tree can hold is markup. Links, HTML, headings and code stay as typed.
    parser = MarkdownIt("zero", {"maxNesting": 100})
    parser.enable(["emphasis", "escape", "newline", "list", "table"])
    # With these options "$5 or $6" is money.
    return parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)


@lru_cache(maxsize=2048)
def parse(source: str) -> Blocks:
    _check_size(source)
    source = _TABLE_ROW.sub(_keep_bars, _BEFORE_PARTICLE.sub(_JOINER, source))
    tree = SyntaxTreeNode(_parser().parse(source))
    _check_tables(tree, source.split("\n"))
    return _blocks(tree, 0)


def _check_size(source: str) -> None:
    """Markdown fills up short rows, so a small text can make millions of cells."""
    for paragraph in re.split(r"\n *\n", source):
        lines = paragraph.split("\n")
        if len(lines) * max(line.count("|") for line in lines) > limits.TABLE_CELLS:
            raise ValueError(Message("texts.large table", most=limits.TABLE_CELLS))


def _keep_bars(row: re.Match[str]) -> str:
    """A bar inside a formula, as in $P(Y|R)$, does not end a cell."""
    return _FORMULA.sub(lambda formula: formula[0].replace("|", r"\|"), row[0])


def _check_tables(tree: SyntaxTreeNode, lines: list[str]) -> None:
    """Markdown would drop a row's surplus cells without a word."""
    for row in (node for node in tree.walk() if node.type == "tr" and node.map):
        line = lines[row.map[0]].strip() if row.map else ""
        if len(re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))) > len(
            row.children
        ):
            raise ValueError(Message("texts.long row"))


def _blocks(parent: SyntaxTreeNode, depth: int) -> Blocks:
    if depth > _DEEPEST_LIST:
        raise ValueError(Message("texts.deep list", most=_DEEPEST_LIST))
    blocks: list[Block] = []
    for node in parent.children:
        if node.type == "paragraph":
            blocks += _paragraphs(_tokens(node))
        elif node.type == "table":
            rows = (row.children for section in node.children for row in section.children)
            cells = tuple(tuple(_inlines(_tokens(cell)) for cell in row) for row in rows)
            blocks.append(Tables((Grid(cells),)))
        elif node.type.endswith("_list"):
            entries = tuple(_blocks(entry, depth + 1) for entry in node.children)
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            blocks.append(Listing(entries, start))
        else:
            blocks.append(Display(node.content.strip()))
    return tuple(blocks)


def _tokens(node: SyntaxTreeNode) -> list[Token]:
    inline = node.children[0].token
    return inline.children or [] if inline else []


def _paragraphs(tokens: list[Token]) -> list[Block]:
    """One paragraph, cut at each $$formula$$ in it."""
    blocks: list[Block] = []
    start = 0
    for end, token in enumerate([*tokens, None]):
        if token is None or token.type == "math_inline_double":
            if inlines := _inlines(tokens[start:end]):
                blocks.append(Paragraph(inlines))
            if token is not None:
                blocks.append(Display(token.content.strip()))
            start = end + 1
    return blocks


def _inlines(tokens: list[Token]) -> Inlines:
    inlines: list[Inline] = []
    depth = {"strong": 0, "em": 0}
    for token in tokens:
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.type.startswith("math"):
            inlines.append(Math(token.content))
        elif text := " " if token.type.endswith("break") else token.content.replace(_JOINER, ""):
            style = depth["strong"] > 0, depth["em"] > 0
            last = inlines[-1] if inlines else None
            if isinstance(last, Text) and (last.bold, last.italic) == style:
                inlines[-1] = Text(last.text + text, *style)
            else:
                inlines.append(Text(text, *style))
    return tuple(inlines)
