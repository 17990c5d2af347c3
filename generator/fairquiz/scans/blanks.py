"""A page as it was printed, which tells a student's ink from the print."""

from bisect import bisect_left
from contextlib import closing, suppress
from pathlib import Path

import cv2
import numpy as np
import pypdfium2 as pdfium  # type: ignore[import-untyped]

from fairquiz.marking.editions import RecordedEdition
from fairquiz.quizzes.page_layouts import PageCode, PageLayout
from fairquiz.scans.pages import SCALE, read_codes
from fairquiz.scans.sources import Grey, rendered

HALF = SCALE / 2
"""The pixels of a blank page to a point."""
_PAGES_WHILE_OPEN = 100


class Blanks:
    """The pages of an edition's worksheets.pdf, which has the papers in the record's order."""

    def __init__(self, recorded: RecordedEdition) -> None:
        self._path: Path = recorded.folder / "worksheets.pdf"
        self._order = {code: at for at, code in enumerate(recorded.papers)}
        self._codes: dict[int, PageCode | None] = {}
        self._document: pdfium.PdfDocument | None = None
        self._pages = 0

    def close(self) -> None:
        if self._document is not None:
            self._document.close()
        self._document = None

    def page(self, code: PageCode, layout: PageLayout) -> Grey | None:
        """None if the file no longer has that page."""
        self._pages += 1
        if self._pages % _PAGES_WHILE_OPEN == 0:
            self.close()  # An open document keeps all that it has read.
        with suppress(OSError, pdfium.PdfiumError):
            if self._document is None:
                self._document = pdfium.PdfDocument(self._path)
            pages, paper = range(len(self._document)), self._order[code.paper]
            first = bisect_left(pages, paper, key=lambda at: self._paper(at, layout))
            for at in pages[first : first + layout.pages + 1]:
                if self._code(at, layout) == code:
                    with closing(self._document[at]) as page:
                        return rendered(page, HALF)
        return None

    def _paper(self, index: int, layout: PageLayout) -> int:
        """The place of the page's paper. A blank back has no code, and follows its front."""
        code = self._code(index, layout) or self._code(max(0, index - 1), layout)
        return self._order.get(code.paper, -1) if code else -1

    def _code(self, index: int, layout: PageLayout) -> PageCode | None:
        if index not in self._codes and self._document is not None:
            left, top, _ = layout.code
            with closing(self._document[index]) as page:
                width, height = page.get_size()
                crop = (min(left, width) * 0.9, 0, 0, min(top, height) * 0.9)
                codes = read_codes(rendered(page, 2, crop))
            self._codes[index] = codes[0].says if codes else None
        return self._codes[index]


def outlines(layout: PageLayout) -> Grey:
    """A page with only its boxes and bubbles, which is all that a layout knows of the print."""
    page = np.full([round(each * HALF) for each in reversed(layout.size)], 255, np.uint8)
    for region in layout.regions:
        # In sixteenths of a pixel.
        x, y = (round((each * HALF - 0.5) * 16) for each in (region.x, region.y))
        width, height = (round(each * HALF * 16) for each in (region.width, region.height))
        if region.choice:
            cv2.circle(page, (x + width // 2, y + height // 2), width // 2, 0, 1, cv2.LINE_AA, 4)
        else:
            cv2.rectangle(page, (x, y), (x + width, y + height), 0, 1, cv2.LINE_AA, 4)
    return page
