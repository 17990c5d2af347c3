"""LaTeX files for XeLaTeX, each with its pictures in a folder beside it."""

import re
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from fairquiz.errors import some
from fairquiz.messages import Message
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

# The fonts of the preamble cover these: Latin Modern, its font for maths, and kotex's.
_LATIN = "\n -\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u1ea0-\u1ef9\u2010-\u203a€"
_SYMBOLS = "\u0391-\u03c9\u2190-\u22ff"
_SUBSCRIPTS = "\u2080-\u208e"
_KOREAN = "\u3000-\u318f\u4e00-\u9fff\uac00-\ud7a3"
_BEYOND_TEXT_FONT = re.compile(f"([{_SYMBOLS}]+)|([{_SUBSCRIPTS}]+)|([^{_SYMBOLS}{_SUBSCRIPTS}]+)")
_ALT_TEXT = re.compile(r"^\\includegraphics.*", re.MULTILINE)
_NO_FONT = re.compile(f"[^{_LATIN}{_SYMBOLS}{_KOREAN}]+")


def _block(tex: str) -> Element:
    return element("RawBlock", ["latex", tex])


def _command(name: str, argument: list[Element]) -> list[Element]:
    return [_inline(f"\\{name}{{"), *argument, _inline("}")]


def _inline(tex: str) -> Element:
    return element("RawInline", ["latex", tex])


class _Latex(Elements):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def words(self, text: str) -> list[Element]:
        made = []
        for symbols, subscripts, rest in _BEYOND_TEXT_FONT.findall(text):
            if symbols:
                made += _command("textsymbol", super().words(symbols))
            elif subscripts:
                made.append(element("Subscript", self.words(normalize("NFKC", subscripts))))
            else:
                made += super().words(rest)
        return made

    def styled(self, style: str, blocks: list[Element]) -> list[Element]:
        return [_block(rf"\begin{{Quiz{style}}}"), *blocks, _block(rf"\end{{Quiz{style}}}")]

    def aside(self, text: str) -> list[Element]:
        return _command("Aside", self.words(text))

    def answer_box(self, name: str, size: BoxSize) -> list[Element]:
        return [paragraph(_command(f"{size}Box", self.words(name)))]

    def new_page(self) -> Element:
        return _block(r"\clearpage")

    def new_sheet(self) -> Element:
        return _block(r"\NewSheet")

    def display(self, tex: str) -> list[Element]:
        """TeX breaks a long formula over lines only within a paragraph."""
        return self.styled("Formula", [paragraph([self.formula(rf"\displaystyle {tex}")])])

    def verbatim(self, lines: Sequence[str]) -> list[Element]:
        """Not LaTeX's verbatim, which a line of the code could end."""
        codes = (element("Code", [NO_ATTRIBUTES, line]) for line in lines)
        return self.styled("Code", [paragraph([_inline(r"\strut{}"), code]) for code in codes])

    def address(self, data: bytes, format: str) -> str:
        """Saves the picture once, under the code of the first paper that has it."""
        if data not in self.pictures:
            self.pictures[data] = f"{len(self.pictures) + 1}-{self.code}.{format}"
            self._folder.mkdir(exist_ok=True)
            (self._folder / self.pictures[data]).write_bytes(data)
        return f"{self._folder.name}/{self.pictures[data]}"


class Worksheets(Papers):
    def make_elements(self) -> Elements:
        return _Latex(self.path.with_name(f"{self.path.stem}-figures"))

    def close(self) -> None:
        body = pandoc.convert(self.blocks, "latex-smart", self.path, {}).decode()
        self.blocks.clear()
        whole = template("office/paper.tex").render(
            body=body, page=self.edition.quiz.page, korean=re.search(f"[{_KOREAN}]", body)
        )
        self.path.write_bytes(f"{whole}\n".encode())
        if lacking := [*dict.fromkeys(_NO_FONT.findall(_ALT_TEXT.sub("", body)))]:
            self.notes.append(Message("office.no font", words=some(lacking)))


class AnswerKey(Worksheets):
    content = "key"


class Solutions(Worksheets):
    content = "solutions"
