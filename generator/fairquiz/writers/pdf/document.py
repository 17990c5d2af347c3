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

    def put(self, finished: bytes) -> bytes:
        """Writes an object that is formatted already. Returns what refers to it."""
        self.objectcounter += 1
        self._write(self.objectcounter, b"%d 0 obj\n%s\nendobj\n" % (self.objectcounter, finished))
        return b"%d 0 R" % self.objectcounter

    def put_stream(self, entries: bytes, data: bytes) -> bytes:
        return self.put(b"<<%s /Length %d>>\nstream\n%s\nendstream" % (entries, len(data), data))

    def save(self, bookmarks: Sequence[tuple[str, bytes]]) -> None:
        """A bookmark is a title, and what refers to its page."""
        if bookmarks:
            self.Outlines.destinationnamestotitles = dict(
                enumerate(title for title, _ in bookmarks)
            )
            self.Outlines.setDestinations(
                [{n: pdfdoc.PDFDestinationFit(page)} for n, (_, page) in enumerate(bookmarks)]
            )
        # This adds the catalogue and the outline, and then calls `format`.
        self.GetPDFData(None)

    def format(self) -> None:
        # An object may add others as it is written.
        while self.numberToId:
            for number in list(self.numberToId):
                name = self.numberToId.pop(number)
                whole = pdfdoc.PDFIndirectObject(name, self.idToObject[name])
                self._write(number, whole.format(self))
        size = len(self._offsets) + 1
        start = self._file.add(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        for offset in self._offsets:
            self._add(b"%010d 00000 n \n" % offset)
        root, info = self.Reference(self.Catalog), self.Reference(self.info)
        self._add(pdfdoc.PDFTrailer(start, size, Root=root, Info=info, ID=self.ID()).format(self))
        self._flush()

    def _write(self, number: int, data: bytes) -> None:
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
