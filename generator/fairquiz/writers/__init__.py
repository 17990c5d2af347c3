"""The table of what a build can write. A format is a writer and a row here."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple

from fairquiz.errors import InputError, sentence
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system import workers
from fairquiz.system.progress import Progress, tracked
from fairquiz.writers.writer import Writer

_QUESTIONS_PER_WORKER = 50


class Output(NamedTuple):
    name: str
    purpose: str
    private: bool
    writer: str = ""
    """A module of this package and a Writer in it, imported only when needed."""
    import_steps: str = ""
    """How to bring it into an LMS."""
    source: Literal["papers", "banks", "drill"] = "papers"
    """Whether it is written from the papers, or from one kind of pool."""
    suffix: str = ""
    """If it is a folder with a file for each paper, their ending."""


def _per_paper(name: str, purpose: str, private: bool, writer: str, suffix: str) -> Output:
    return Output(name, purpose, private, writer, suffix=suffix)


def _bank(name: str, lms: str, writer: str, steps: str) -> tuple[Output]:
    return (Output(name, f"the question bank for {lms}", True, f"lms.{writer}", steps, "banks"),)


_IN_CANVAS = (
    "The quiz is unpublished, and its groups each draw one question. After the due date, tick "
    "'Let Students See Their Quiz Responses' to show the solutions."
)
_IN_QTI = (
    "Import the zip as a QTI {} content package. Its test draws one item from each section. If "
    "your LMS takes only the items, make a random draw of one from those titled 01, one from 02, "
    "and so on. After the due date, turn feedback on to show the solutions."
)
RECORD = Output(record.FILE, "the record: seed, keys and names", True, "record:RecordWriter")
RESPONSES = Output("responses.csv", "a row per paper, for the answers", True)
WORKBOOK = Output("responses.xlsx", "the same for Excel: 1/3 stays 1/3", True)
FORMATS: dict[str, tuple[Output, ...]] = {
    "pdf": (
        Output("worksheets.pdf", "the papers, to print", False, "pdf.worksheets:Worksheets"),
        Output("answer-key.pdf", "every key, for marking", True, "pdf.key:AnswerKey"),
        Output("solutions.pdf", "to hand back after marking", True, "pdf.solutions:Solutions"),
    ),
    "html": (
        _per_paper("html-worksheets", "a web page per paper", False, "html:Worksheets", ".html"),
        _per_paper("html-solutions", "to hand back after marking", True, "html:Solutions", ".html"),
    ),
    "moodle": _bank(
        "moodle.xml",
        "Moodle",
        "moodle:Moodle",
        "Question bank > Import > Moodle XML format. Then, in a quiz, add one random question "
        "from each numbered category, and set its maximum mark to the points in the category's "
        "name. Delete these categories before you import a correction.",
    ),
    "canvas": _bank(
        "canvas.zip",
        "Canvas",
        "canvas:CanvasZip",
        f"Settings > Import Course Content > QTI .zip file. {_IN_CANVAS}",
    ),
    "canvas-json": _bank(
        "canvas-json.json",
        "Canvas's API",
        "canvas:CanvasJson",
        "Put an access token in CANVAS_TOKEN, and run 'fairquiz push canvas FOLDER --url URL' "
        f"with this folder and the course's address. {_IN_CANVAS}",
    ),
    "qti21": _bank("qti21.zip", "QTI 2.1", "qti:Qti21", _IN_QTI.format("2.1")),
    "qti30": _bank("qti30.zip", "QTI 3.0", "qti:Qti30", _IN_QTI.format("3.0")),
    "blackboard": _bank(
        "blackboard.zip",
        "Blackboard",
        "blackboard:Blackboard",
        "Manage banks > + > Import from file (in Original: Tests, Surveys and Pools > Pools > "
        "Import Pool). Then, in a test, add a question pool (a random block) from each bank, "
        "show 1 question, and give it the points in the bank's name.",
    ),
    "brightspace": _bank(
        "brightspace.csv",
        "Brightspace",
        "brightspace:Brightspace",
        "Quizzes > Question Library > Import > Upload a File. Do not open and save the file "
        "first: a spreadsheet makes dates of fractions. Then, in a quiz, create a question pool "
        "for each number in the titles (01, 02, …), select 1 question from it, and give it the "
        "points in the titles.",
    ),
    "drill": (
        Output("drill.html", "a page to practise with, offline", False, "drill:Drill", "", "drill"),
    ),
    "scorm": (
        Output(
            "scorm.zip",
            "the drill, for an LMS",
            False,
            "drill:Scorm",
            "Add it to the course as a SCORM 1.2 package. It holds its answers, so treat its "
            "score as one for practice.",
            "drill",
        ),
    ),
    "json": (RECORD,),
}
SPLIT = (
    _per_paper(
        "worksheets-by-student", "a file per paper", False, "pdf.worksheets:Worksheets", ".pdf"
    ),
    _per_paper(
        "solutions-by-student",
        "to hand back after marking",
        True,
        "pdf.solutions:Solutions",
        ".pdf",
    ),
)
REPRINTS = _per_paper("reprints", "one paper, to print", False, "pdf.worksheets:Worksheets", ".pdf")

WHOLE_CLASS = (*(output for outputs in FORMATS.values() for output in outputs), *SPLIT)
ALL = (*WHOLE_CLASS, RESPONSES, WORKBOOK, REPRINTS)


def write(
    edition: Edition,
    outputs: Mapping[Output, Iterable[Paper | Batch]],
    folder: Path,
    progress: Progress,
) -> list[str]:
    """Write each output with its papers or batches, all in one pass. Returns the writers' notes."""
    writers = {writer(each, edition, folder): set(units) for each, units in outputs.items()}
    units: list[Paper | Batch] = [*edition.papers, *edition.batches()]

    def writers_of(unit: Paper | Batch) -> list[Writer[Any, Any]]:
        return [each for each, own in writers.items() if unit in own]

    def prepare(unit: Paper | Batch) -> list[Any]:
        try:
            return [each.prepare(unit) for each in writers_of(unit)]
        # A formula that is sound as written can still fail with its values in it.
        except ValueError as error:
            message = f"cannot write this: {sentence(error)} 'fairquiz check' names the item."
            raise InputError(message, edition.quiz.place) from None

    most = sum(len(unit.questions) for unit in units) // _QUESTIONS_PER_WORKER
    with closing(workers.mapped(prepare, units, most)) as prepared:
        for unit in tracked(units, "Writing", progress):
            for each, piece in zip(writers_of(unit), next(prepared), strict=True):
                each.add(unit, piece)
    for each in tracked(writers, "Saving files", progress):
        each.close()
    return list(dict.fromkeys(note for each in writers for note in each.notes))


def writer(output: Output, edition: Edition, folder: Path) -> Writer[Any, Any]:
    module, _, name = output.writer.partition(":")
    kind: type[Writer[Any, Any]] = getattr(import_module(f"{__name__}.{module}"), name)
    return kind(edition, folder / output.name)
