"""ReportLab's document, changed so that its pages go to disk as they come."""

from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfdoc

_MOST_WAITING = 200
"""How many objects are written at a time. The file is open only then."""
_Base: Any = pdfdoc.PDFDocument


class StreamedDocument(_Base):  # type: ignore[misc]
    def __init__(self, path: Path, language: str) -> None:
        super().__init__(invariant=1, lang=language)
        self._path = path
        self._file: Any = pdfdoc.PDFFile()
        self._mode = "wb"
        self._offsets = array("Q")

    def put(self, finished: Any) -> bytes:
        """Writes an object and forgets it. Returns what refers to it."""
        reference = self.Reference(finished)
        written: bytes = reference.format(self)
        self._write(self.objectcounter)
        del self.numberToId[self.objectcounter]
        del self.idToObject[reference.name], self.idToObjectNumberAndVersion[reference.name]
        return written

    def save(self, bookmarks: Sequence[tuple[str, bytes]]) -> None:
        """A bookmark is a title, and what refers to its page."""
        if bookmarks:
            self.Outlines.destinationnamestotitles = dict(
                enumerate(title for title, _ in bookmarks)
            )
            self.Outlines.setDestinations(
                [{n: pdfdoc.PDFDestinationFit(page)} for n, (_, page) in enumerate(bookmarks)]
            )
        # This adds the fonts and the outline, and then calls `format`.
        self.GetPDFData(None)

    def format(self) -> None:
        # An object may add others as it is written.
        while self.numberToId:
            for number in list(self.numberToId):
                self._write(number)
                del self.numberToId[number]
        size = len(self._offsets) + 1
        start = self._file.add(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        for offset in self._offsets:
            self._add(b"%010d 00000 n \n" % offset)
        root, info = self.Reference(self.Catalog), self.Reference(self.info)
        self._add(pdfdoc.PDFTrailer(start, size, Root=root, Info=info, ID=self.ID()).format(self))
        self._flush()

    def _write(self, number: int) -> None:
        name = self.numberToId[number]
        data = pdfdoc.PDFIndirectObject(name, self.idToObject[name]).format(self)
        self._offsets.extend([0] * (number - len(self._offsets)))
        self._offsets[number - 1] = self._add(data)

    def _add(self, data: bytes) -> int:
        offset: int = self._file.add(data)
        if len(self._file.strings) >= _MOST_WAITING:
            self._flush()
        return offset

    def _flush(self) -> None:
        with self._path.open(self._mode) as file:
            file.writelines(self._file.strings)
        self._file.strings.clear()
        self._mode = "ab"
