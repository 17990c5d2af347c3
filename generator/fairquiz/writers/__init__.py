"""The table of what a build can write. A format is a writer, a row here and its wording."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fairquiz.errors import InputError, sentence
from fairquiz.messages import Message, joined
from fairquiz.quizzes import page_layouts, record
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system import workers
from fairquiz.system.progress import Progress, tracked
from fairquiz.writers.writer import Writer

if TYPE_CHECKING:
    from fairquiz.writers.cache import Cache

_QUESTIONS_PER_WORKER = 50


class Output(NamedTuple):
    """A file or a folder. Its name is also its key in purposes.yaml and import_steps.yaml."""

    name: str
    private: bool
    writer: str = ""
    """A module of this package and a Writer in it, imported only when needed."""
    source: Literal["papers", "banks", "drill"] = "papers"
    """Whether it is written from the papers, or from one kind of pool."""
    suffix: str = ""
    """If it is a folder with a file for each paper, their ending."""
    for_lms: bool = False

    @property
    def purpose(self) -> Message:
        return Message(f"purposes.{self.name}")

    @property
    def import_steps(self) -> Message:
        """How to bring it into an LMS. Empty unless it is for one."""
        return Message(f"import_steps.{self.name}") if self.for_lms else joined([], "")


def _bank(name: str, writer: str) -> tuple[Output]:
    return (Output(name, True, f"lms.{writer}", "banks", for_lms=True),)


RECORD = Output(record.FILE, True, "record:RecordWriter")
RESPONSES = Output("responses.csv", True)
WORKBOOK = Output("responses.xlsx", True)
LAYOUTS = Output(page_layouts.FILE, True)
FIGURES = (
    Output("worksheets-figures", False, suffix=".*"),
    Output("solutions-figures", True, suffix=".*"),
)
"""The LaTeX writers make these folders if there are pictures."""
FORMATS: dict[str, tuple[Output, ...]] = {
    "pdf": (
        Output("worksheets.pdf", False, "pdf.worksheets:Worksheets"),
        Output("answer-key.pdf", True, "pdf.key:AnswerKey"),
        Output("solutions.pdf", True, "pdf.solutions:Solutions"),
    ),
    "html": (
        Output("html-worksheets", False, "html:Worksheets", suffix=".html"),
        Output("html-solutions", True, "html:Solutions", suffix=".html"),
    ),
    "docx": (
        Output("worksheets.docx", False, "office.docx:Worksheets"),
        Output("answer-key.docx", True, "office.docx:AnswerKey"),
        Output("solutions.docx", True, "office.docx:Solutions"),
    ),
    "latex": (
        Output("worksheets.tex", False, "office.latex:Worksheets"),
        Output("answer-key.tex", True, "office.latex:AnswerKey"),
        Output("solutions.tex", True, "office.latex:Solutions"),
    ),
    "moodle-backup": _bank("moodle-backup.mbz", "moodle_backup:MoodleBackup"),
    "moodle": _bank("moodle.xml", "moodle_xml:MoodleXml"),
    "canvas": _bank("canvas.zip", "canvas:CanvasZip"),
    "canvas-json": _bank("canvas-json.json", "canvas:CanvasJson"),
    "qti21": _bank("qti21.zip", "qti:Qti21"),
    "qti30": _bank("qti30.zip", "qti:Qti30"),
    "blackboard": _bank("blackboard.zip", "blackboard:Blackboard"),
    "brightspace": _bank("brightspace.csv", "brightspace:Brightspace"),
    "drill": (Output("drill.html", False, "drill:Drill", "drill"),),
    "scorm": (Output("scorm.zip", False, "drill:Scorm", "drill", for_lms=True),),
    "json": (RECORD,),
}
SPLIT = (
    Output("worksheets-by-student", False, "pdf.worksheets:Worksheets", suffix=".pdf"),
    Output("solutions-by-student", True, "pdf.solutions:Solutions", suffix=".pdf"),
)
REPRINTS = Output("reprints", False, "pdf.worksheets:Worksheets", suffix=".pdf")

WHOLE_CLASS = (*(output for outputs in FORMATS.values() for output in outputs), *SPLIT)
ALL = (*WHOLE_CLASS, RESPONSES, WORKBOOK, REPRINTS, LAYOUTS, *FIGURES)


def write(
    edition: Edition,
    outputs: Mapping[Output, Iterable[Paper | Batch]],
    folder: Path,
    progress: Progress,
    cache: "Cache | None" = None,
) -> list[Message]:
    """Write each output with its papers or batches, all in one pass. Returns the writers' notes."""
    writers = {writer(each, edition, folder): set(units) for each, units in outputs.items()}
    units: list[Paper | Batch] = [*edition.papers, *edition.batches()]

    writers_of = {unit: [each for each, own in writers.items() if unit in own] for unit in units}
    unprepared = {
        unit: [each for each in own if not (cache and cache.has(each, unit))]
        for unit, own in writers_of.items()
    }
    tasks = [unit for unit in units if unprepared[unit]]

    def prepare(unit: Paper | Batch) -> list[Any]:
        try:
            return [each.prepare(unit) for each in unprepared[unit]]
        # A formula that is sound as written can still fail with its values in it.
        except ValueError as error:
            message = Message("writing.failed", reason=sentence(error))
            raise InputError(message, edition.quiz.place) from None

    most = sum(len(unit.questions) for unit in tasks) // _QUESTIONS_PER_WORKER
    with closing(workers.mapped(prepare, tasks, most)) as prepared:
        for unit in tracked(units, Message("stages.writing"), progress):
            needing = unprepared[unit]
            pieces = dict(zip(needing, next(prepared), strict=True)) if needing else {}
            for each in writers_of[unit]:
                piece = pieces.get(each)
                each.add(unit, cache.piece(each, unit, piece) if cache else piece)
    _close(list(writers), progress)
    return list(dict.fromkeys(note for each in writers for note in each.notes))


def _close(writers: list[Writer[Any, Any]], progress: Progress) -> None:
    """Threads come last, since a process that has them cannot fork."""
    for each in tracked([w for w in writers if not w.waits], Message("stages.saving"), progress):
        each.close()
    if waiting := [each for each in writers if each.waits]:
        from concurrent.futures import ThreadPoolExecutor

        # No more than two, as pandoc takes much memory. The longest file, the last, starts first.
        with ThreadPoolExecutor(2) as pool:
            closings = [pool.submit(each.close) for each in reversed(waiting)]
            for closing_one in tracked(closings, Message("stages.saving"), progress):
                closing_one.result()


def writer(output: Output, edition: Edition, folder: Path) -> Writer[Any, Any]:
    module, _, name = output.writer.partition(":")
    kind: type[Writer[Any, Any]] = getattr(import_module(f"{__name__}.{module}"), name)
    return kind(edition, folder / output.name)
