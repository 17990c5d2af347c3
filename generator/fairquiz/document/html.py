"""The document tree as HTML that is also well-formed XML."""

import re
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from html import escape

from fairquiz.document import mathml
from fairquiz.document.plain import formula_text
from fairquiz.document.svg import SCALE, to_svg
from fairquiz.document.tree import (
    Block,
    Blocks,
    Code,
    Display,
    Figure,
    Grid,
    Heading,
    Image,
    Inline,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Picture,
    Quote,
    Rule,
    Tables,
)

JOINER = "\u2060"
"""An invisible character that keeps a page's scripts from reading text as their markup."""

_TEX_DELIMITER = re.compile(r"\\(?=[(\[])|\$(?=\$)")
# In the tags themselves, since an LMS takes no style sheet.
_STYLES = {
    "h3": "font-size:1.1em;margin:0.8em 0 0.3em",
    "h4": "font-size:1em;font-style:italic;margin:0.8em 0 0.3em",
    "code": "white-space:pre-wrap",
    "pre": "white-space:pre-wrap;overflow-wrap:anywhere;border-left:2px solid #888;"  # not shown
    "padding-left:0.7em",
}


def plain_text(text: str) -> str:
    return escape(text, quote=False)


def text_beside_tex(text: str) -> str:
    return _TEX_DELIMITER.sub(rf"\g<0>{JOINER}", plain_text(text))


def delimited_tex(tex: str, display: bool) -> str:
    return rf"\[{plain_text(tex)}\]" if display else rf"\({plain_text(tex)}\)"


def as_mathml(tex: str, display: bool) -> str:
    namespace = 'xmlns="http://www.w3.org/1998/Math/MathML"'
    return mathml.to_mathml(tex, display).replace("<math", f"<math {namespace}", 1)


def as_unicode(tex: str, display: bool) -> str:
    return plain_text(formula_text(tex)).replace("\n", "<br/>")


def embedded(picture: Picture) -> str:
    if isinstance(picture, Figure):
        return to_svg(picture)
    return _img(picture, f"data:image/{picture.format};base64,{b64encode(picture.data).decode()}")


def named(picture: Picture) -> str:
    """An image by its file's name, for the record, which holds each file once."""
    return to_svg(picture) if isinstance(picture, Figure) else _img(picture, escape(picture.name))


def _img(image: Image, source: str) -> str:
    return (
        f'<img src="{source}" alt="{escape(image.alt)}" '
        f'width="{round(SCALE * image.width)}" style="max-width:100%"/>'
    )


class Html:
    """One way to spell text, formulae and figures in HTML, with its tables' attributes."""

    def __init__(
        self,
        formula: Callable[[str, bool], str] = delimited_tex,
        text: Callable[[str], str] = text_beside_tex,
        table: str = "",
        figure: Callable[[Picture], str] = embedded,
    ) -> None:
        self._formula = formula
        self._text = text
        self._table = table
        self._figure = figure
        self._inline = lru_cache(maxsize=1024)(self._spell_inline)
        self._block = lru_cache(maxsize=512)(self._spell_block)

    def __call__(self, blocks: Blocks) -> str:
        return "".join(map(self._block, blocks))

    def line(self, inlines: Inlines) -> str:
        return "".join(map(self._inline, inlines))

    def bare(self, blocks: Blocks) -> str:
        """Without the paragraph around a single line, as beside a tick box."""
        one_line = len(blocks) == 1 and isinstance(blocks[0], Paragraph)
        return self(blocks)[3:-4] if one_line else self(blocks)

    def _spell_inline(self, inline: Inline) -> str:
        if isinstance(inline, Math):
            return self._formula(inline.tex, False)
        text = self._text(inline.text)
        text = self._element("code", text) if inline.code else text
        text = f"<em>{text}</em>" if inline.italic else text
        return f"<strong>{text}</strong>" if inline.bold else text

    def _spell_block(self, block: Block) -> str:
        match block:
            case Paragraph(inlines):
                return f"<p>{self.line(inlines)}</p>"
            case Display(tex):
                return f"<p>{self._formula(tex, True)}</p>"
            case Tables(grids):
                return "".join([self._grid(grid) for grid in grids])
            case Heading(inlines, level):
                return self._element(f"h{level + 2}", self.line(inlines))
            case Code(lines):
                return self._element("pre", "<br/>".join(map(self._text, lines)))
            case Quote(blocks):
                return f"<blockquote>{self(blocks)}</blockquote>"
            case Rule():
                return "<hr/>"
            case Figure() | Image():
                return f"<p>{self._figure(block)}</p>"
            case Listing(entries, start):
                return self._list([self(entry) for entry in entries], start)

    def _element(self, tag: str, inside: str) -> str:
        return f'<{tag} style="{_STYLES[tag]}">{inside}</{tag}>'

    def _list(self, items: list[str], start: int | None) -> str:
        inside = "".join(f"<li>{item}</li>" for item in items)
        opening = "<ol>" if start == 1 else f'<ol start="{start}">'
        return f"<ul>{inside}</ul>" if start is None else f"{opening}{inside}</ol>"

    def _grid(self, grid: Grid) -> str:
        line = self.line
        caption = f"<caption>{line(grid.caption)}</caption>" if grid.caption else ""
        head = "".join(
            f'<th scope="col">{line(cell)}</th>' if cell else "<td></td>" for cell in grid.rows[0]
        )
        body = "".join(
            f'<tr><th scope="row">{line(first)}</th>'
            f"{''.join(f'<td>{line(cell)}</td>' for cell in rest)}</tr>"
            for first, *rest in grid.rows[1:]
        )
        rows = f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>"
        return f"<table{self._table}>{caption}{rows}</table>"


to_html = Html(figure=named)
r"""HTML with formulae as TeX between \( \) or \[ \]."""
