"""Response files, each kind read into submissions."""

from pathlib import Path

from fairquiz.marking.editions import Editions
from fairquiz.marking.readers.canvas import read_canvas
from fairquiz.marking.readers.moodle import read_moodle
from fairquiz.marking.readers.new_quizzes import read_new_quiz
from fairquiz.marking.readers.papers import Holds, read_papers
from fairquiz.marking.readers.submission import Reading
from fairquiz.system.spreadsheets import read_sheet


def read_responses(path: Path, editions: Editions, holds: Holds | None) -> Reading:
    """The kind of file is told by its content."""
    sheet, file = read_sheet(path), str(path)
    return (
        read_new_quiz(sheet, editions, file)
        or read_canvas(sheet, editions, file)
        or read_moodle(sheet, editions, file)
        or read_papers(sheet, editions, file, holds)
    )
