"""Markdown with $maths$, read into the document tree."""

import re
from functools import lru_cache
from urllib.parse import unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from fairquiz import limits
from fairquiz.document.dialect import MarkupError, parser
from fairquiz.document.plain import line_text
from fairquiz.document.tree import (
    Block,
    Blocks,
    Code,
    Display,
    Grid,
    Heading,
    Image,
    Inline,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Rule,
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
_BAR = "\ufdd0"
"""Stands for a bar that ends no cell, while the text is read."""
_CODE_OR_FORMULA = re.compile(r"`[^`]+`|\$[^\s$](?:[^$]*[^\s$])?\$(?!\d)")
_SIGN_OUTSIDE_FORMULA = re.compile(r"(?s)\\.|\$\$.*?\$\$|\$[^\s$][^$]*\$(?!\d)|([<!\[`~&])")


def as_typed(source: str) -> str:
    """The text with its images, links, code and HTML escaped, so that they print as typed."""
    return _SIGN_OUTSIDE_FORMULA.sub(
        lambda found: f"\\{found[1]}" if found[1] else found[0], source
    )


@lru_cache(maxsize=2048)
def parse(source: str) -> Blocks:
    """An image has only its file's name and its description."""
    _check_size(source)
    source = _TABLE_ROW.sub(_keep_bars, _BEFORE_PARTICLE.sub(_JOINER, source))
    tree = SyntaxTreeNode(parser().parse(source))
    _check_tables(tree, source.split("\n"))
    return _blocks(tree, 0)


def _check_size(source: str) -> None:
    """Markdown fills up short rows, so a small text can make millions of cells."""
    for paragraph in re.split(r"\n *\n", source):
        lines = paragraph.split("\n")
        if len(lines) * max(line.count("|") for line in lines) > limits.TABLE_CELLS:
            raise ValueError(Message("texts.large table", most=limits.TABLE_CELLS))


def _keep_bars(row: re.Match[str]) -> str:
    """A bar inside code or a formula, as in $P(Y|R)$, does not end a cell."""

    def kept(found: re.Match[str]) -> str:
        return re.sub(r"\|" if found[0][0] == "$" else r"(?<!\\)\|", _BAR, found[0])

    return _CODE_OR_FORMULA.sub(kept, row[0])


def _typed(content: str) -> str:
    return content.replace(_JOINER, "").replace(_BAR, "|")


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
        elif node.type == "heading":
            blocks.append(Heading(_inlines(_tokens(node)), 1 if node.tag in ("h1", "h2") else 2))
        elif node.type == "fence":
            blocks.append(_code(node))
        elif node.type == "blockquote":
            blocks.append(Quote(_blocks(node, depth + 1)))
        elif node.type == "hr":
            blocks.append(Rule())
        else:
            blocks.append(Display(node.content.replace(_BAR, "|").strip()))
    return tuple(blocks)


def _code(fence: SyntaxTreeNode) -> Code:
    """Markdown would let a fence that is not closed take the rest of the text."""
    lines = _typed(fence.content).expandtabs(4).removesuffix("\n").split("\n")
    if fence.content and fence.map and fence.map[1] - fence.map[0] < len(lines) + 2:
        raise MarkupError(
            Message("texts.open fence", fence=fence.markup), fence.markup + fence.info
        )
    return Code(tuple(lines))


def _image(token: Token) -> Image:
    name, alt = unquote(str(token.attrs["src"])), line_text(_inlines(token.children or []))
    if not alt.strip():
        raise MarkupError(Message("texts.no alt", name=name), f"]({name}")
    return Image(b"", "png", 0, 0, alt, name)


def _address(link: Token, words: list[Inline]) -> str:
    """What follows a link's words, since paper cannot be clicked."""
    address = unquote(str(link.attrs["href"])).removeprefix("mailto:")
    is_shown = bool(words) and isinstance(words[-1], Text) and words[-1].text.endswith(address)
    return "" if is_shown else f" ({address})"


def _tokens(node: SyntaxTreeNode) -> list[Token]:
    inline = node.children[0].token
    return inline.children or [] if inline else []


def _paragraphs(tokens: list[Token]) -> list[Block]:
    """One paragraph, cut at each $$formula$$ and image in it."""
    blocks: list[Block] = []
    start = 0
    for end, token in enumerate([*tokens, None]):
        if token is None or token.type in ("math_inline_double", "image"):
            if inlines := _inlines(tokens[start:end]):
                blocks.append(Paragraph(inlines))
            if token is not None and token.type == "image":
                blocks.append(_image(token))
            elif token is not None:
                blocks.append(Display(token.content.replace(_BAR, "|").strip()))
            start = end + 1
    return blocks


def _inlines(tokens: list[Token]) -> Inlines:
    inlines: list[Inline] = []
    depth = {"strong": 0, "em": 0}
    links: list[Token] = []
    for token in tokens:
        text = ""
        if token.type == "image":
            raise MarkupError(Message("texts.image in line"), f"![{token.content}")
        if token.type == "link_open":
            links.append(token)
        elif token.type == "link_close":
            text = _address(links.pop(), inlines) if links else ""
        elif token.nesting:
            depth[token.tag] += token.nesting
        elif token.type.startswith("math"):
            inlines.append(Math(token.content.replace(_BAR, "|")))
        else:
            text = " " if token.type.endswith("break") else _typed(token.content)
        if text:
            style = depth["strong"] > 0, depth["em"] > 0, token.type == "code_inline"
            last = inlines[-1] if inlines else None
            if isinstance(last, Text) and (last.bold, last.italic, last.code) == style:
                inlines[-1] = Text(last.text + text, *style)
            else:
                inlines.append(Text(text, *style))
    return tuple(inlines)
