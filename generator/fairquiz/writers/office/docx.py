"""Word files, with Word's own equations."""

import re
from collections.abc import Sequence
from io import BytesIO

from fairquiz.writers.archive import write_zip
from fairquiz.writers.office import pandoc
from fairquiz.writers.office.elements import (
    NO_ATTRIBUTES,
    BoxSize,
    Elements,
    element,
    paragraph,
)
from fairquiz.writers.office.pandoc import Element
from fairquiz.writers.office.papers import Papers
from fairquiz.writers.templates import template

_PAGES = {"a4": (11906, 16838), "letter": (12240, 15840)}
"""In twentieths of a point."""
_MARGIN = 1134
_RESPELLINGS = (
    # A name, such as TPR, would be three variables.
    (r"\\mathrm\{([A-Za-z]+)\}", r"\\text{\1}"),
    # A lone sign as an index would lack its operand.
    (r"(?<!\\)([_^])(?:([+*])|\{([+*])\})", r"\1{\\text{\2\3}}"),
    # A power of a closing bracket alone would leave the opening one unmatched.
    (r"\((?:[^(){}\\]|\\(?!right|[bB]ig)|\{[^(){}]*\})*\)(?=\^)", r"{\g<0>}"),
)
"""The same formulae, in the forms that LibreOffice reads as well as Word."""


def _style(name: str) -> object:
    return ("", (), [("custom-style", name)])


class _Word(Elements):
    def __init__(self, section: str) -> None:
        super().__init__()
        self._section = section

    def formula(self, tex: str, kind: str = "InlineMath") -> Element:
        for pattern, spelling in _RESPELLINGS:
            tex = re.sub(pattern, spelling, tex)
        return super().formula(tex, kind)

    def styled(self, style: str, blocks: list[Element]) -> list[Element]:
        return [element("Div", [_style(style), blocks])]

    def aside(self, text: str) -> list[Element]:
        tab = element("RawInline", ["openxml", "<w:r><w:tab/></w:r>"])
        return [tab, element("Span", [_style("Aside"), self.words(text)])]

    def answer_box(self, name: str, size: BoxSize) -> list[Element]:
        room = [element("LineBreak") for _ in range(5 if size == "Tall" else 0)]
        return self.styled(f"{size}Box", [paragraph([self.strong(name), element("Space"), *room])])

    def new_page(self) -> Element:
        return element("RawBlock", ["openxml", template("office/break.xml").render(section="")])

    def new_sheet(self) -> Element:
        markup = template("office/break.xml").render(section=self._section)
        return element("RawBlock", ["openxml", markup])

    def display(self, tex: str) -> list[Element]:
        return [paragraph([self.formula(tex, "DisplayMath")])]

    def verbatim(self, lines: Sequence[str]) -> list[Element]:
        return [element("CodeBlock", [NO_ATTRIBUTES, "\n".join(lines)])]

    def address(self, data: bytes, format: str) -> str:
        return self.pictures.setdefault(data, f"picture{len(self.pictures) + 1}.{format}")


class Worksheets(Papers):
    def make_elements(self) -> Elements:
        return _Word(self._section())

    def _section(self) -> str:
        width, height = _PAGES[self.edition.quiz.page]
        return template("office/section.xml").render(width=width, height=height, margin=_MARGIN)

    def _reference(self) -> bytes:
        """The file from which pandoc takes the styles and the page."""
        quiz, file = self.edition.quiz, BytesIO()
        line = _PAGES[quiz.page][0] - 2 * _MARGIN
        parts = {
            "word/styles.xml": template("office/styles.xml").render(
                line=line, whole_tables=self.content != "key"
            ),
            "word/document.xml": template("office/document.xml").render(section=self._section()),
        }
        write_zip(file, parts.items())
        return file.getvalue()

    def close(self) -> None:
        files = {name: data for data, name in self.elements.pictures.items()}
        files["styles.docx"] = self._reference()
        files["load.lua"] = template("office/pictures.lua").render().encode()
        options = "--reference-doc=styles.docx", "--lua-filter=load.lua"
        self.path.write_bytes(pandoc.convert(self.blocks, "docx", self.path, files, *options))
        self.blocks.clear()


class AnswerKey(Worksheets):
    content = "key"


class Solutions(Worksheets):
    content = "solutions"
