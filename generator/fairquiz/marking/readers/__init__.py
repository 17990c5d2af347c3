"""Response files, each kind read into submissions."""

from pathlib import Path

from fairquiz.classes.sheets import read_sheet
from fairquiz.marking.books import Shelf
from fairquiz.marking.readers.canvas import read_canvas
from fairquiz.marking.readers.moodle import read_moodle
from fairquiz.marking.readers.papers import Holds, read_papers
from fairquiz.marking.readers.submission import Reading


def read_responses(path: Path, shelf: Shelf, holds: Holds | None) -> Reading:
    """The kind of file is told by its content."""
    sheet, file = read_sheet(path), str(path)
    return (
        read_canvas(sheet, shelf, file)
        or read_moodle(sheet, shelf, file)
        or read_papers(sheet, shelf, file, holds)
    )
