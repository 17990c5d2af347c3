"""Putting an edition's files into its folder."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from fairquiz import writers
from fairquiz.errors import InputError
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.quizzes.page_layouts import add_layouts, read_layouts
from fairquiz.quizzes.record import read_record
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.folder import LEDGER, MARKS_SHEET, Change, Folder
from fairquiz.system.progress import Progress
from fairquiz.writers import FIGURES, LAYOUTS, RECORD, REPRINTS, RESPONSES, WORKBOOK, Output
from fairquiz.writers.cache import open_cache
from fairquiz.writers.naming import file_name
from fairquiz.writers.office import pandoc
from fairquiz.writers.responses import is_typed_in, stage_responses
from fairquiz.writers.unlisted_files import adopt

_SHEETS = (RESPONSES.name, WORKBOOK.name)


@dataclass(frozen=True)
class Written:
    path: Path
    purpose: Message
    private: bool
    """It holds keys, the seed or the class list, and is not for students."""
    import_steps: Message
    """How to bring it into an LMS, if it is for one."""


def present(folder: Folder) -> list[Output]:
    """The outputs of the folder's edition."""
    names = {name.partition("/")[0] for name in folder.files("build")}
    return [output for output in writers.ALL if output.name in names]


def has_answers(folder: Path) -> bool:
    """Whether the folder's edition has been marked, or its responses files have been typed in.

    Call it inside `whole` or `open_folder`.
    """
    if (folder / LEDGER).is_file():
        return True
    opened = Folder(folder)
    adopt(opened)
    edited = [n for n in opened.files("build") if n in _SHEETS and not opened.is_unchanged(n)]
    if not edited:
        return False
    try:
        papers = read_record(folder / RECORD.name).papers
    except (InputError, FileNotFoundError):
        return True
    return any(is_typed_in(folder / name, papers) for name in edited)


def check_record(folder: Folder) -> None:
    """Raises InputError if another program's file has the record's name."""
    folder.check(Change("build", RECORD.name, taken_up=[RECORD.name]), [RECORD.name])


def check_extras(folder: Folder, outputs: Collection[Output], aside: Path | None) -> None:
    """Raises InputError if `publish` would need an extra that is not installed."""
    if any(each.writer.startswith("office.") for each in _wanted(folder, outputs, aside)):
        pandoc.program()


def _wanted(folder: Folder, outputs: Collection[Output], aside: Path | None) -> set[Output]:
    return {*outputs, RECORD, *(() if aside else present(folder))}


def publish(
    edition: Edition,
    folder: Folder,
    outputs: Collection[Output],
    alone: Collection[Paper],
    aside: Path | None,
    progress: Progress,
) -> tuple[tuple[Written, ...], list[Message]]:
    """Write the outputs, and a reprint of each paper in `alone`. Returns the files and notes.

    With `aside`, the folder's files are of another edition, and are moved there. Without it, they
    are of this edition, and are written again too, so that no file keeps an outdated key.
    """
    own = [] if aside else _per_paper_files(folder)
    wanted = _wanted(folder, outputs, aside)
    jobs = {each: _units(edition, each) for each in writers.WHOLE_CLASS if each in wanted}
    reprinted = {Path(n).stem.rpartition("-")[2] for n in own if n.startswith(f"{REPRINTS.name}/")}
    if reprints := [*alone, *(paper for paper in edition.current if paper.code in reprinted)]:
        jobs[REPRINTS] = [*reprints]
    change = Change(
        "build",
        last=RESPONSES.name,
        outdated=_edition_files(folder) if aside else own,
        aside=aside,
        taken_up=[RECORD.name, LAYOUTS.name, *_SHEETS, LEDGER, MARKS_SHEET],
        public=[output.name for output in writers.ALL if not output.private],
    )
    names = [name for output, units in jobs.items() for name in _names(output, units)]
    folder.check(change, [*names, *_SHEETS] if edition.papers else names)
    if LAYOUTS in wanted and not aside:
        add_layouts(folder.staging, read_layouts(folder.path))
    with open_cache(folder, edition) as cache:
        notes = writers.write(edition, jobs, folder.staging, progress, cache)
    earlier = None if aside else folder.path
    notes += stage_responses(edition, earlier, folder.staging) if edition.papers else []
    others = (each for each in (*FIGURES, LAYOUTS) if (folder.staging / each.name).exists())
    files = _written(folder, [*jobs, *([RESPONSES, WORKBOOK] if edition.papers else []), *others])
    if not aside and MARKS_SHEET in folder.files("marking"):
        notes.append(Message("writing.mark again"))
    return files, notes + folder.commit(change)


def _names(output: Output, units: Iterable[Paper | Batch]) -> list[str]:
    if not output.suffix:
        return [output.name]
    papers = (unit for unit in units if isinstance(unit, Paper))
    return [f"{output.name}/{file_name(paper, output.suffix)}" for paper in papers]


def _units(edition: Edition, output: Output) -> list[Paper | Batch]:
    """The papers or batches of an output. Only private files keep replaced or withdrawn papers."""
    if output == RECORD:
        return [*edition.papers, *edition.batches()]
    if output.source != "papers":
        drill = output.source == "drill"
        return [batch for batch in edition.batches() if batch.current and batch.drill == drill]
    return [*(edition.papers if output.private else edition.current)]


def _per_paper_files(folder: Folder) -> list[str]:
    """The files of single papers, which a change of a name or of the class makes outdated."""
    folders = {output.name for output in writers.ALL}
    files = (name for name in folder.files("build") if "/" in name)
    return [name for name in files if name.partition("/")[0] in folders]


def _edition_files(folder: Folder) -> list[str]:
    """The edition's outputs and marks, but not a follow-up's quiz and item files."""
    outputs = {output.name for output in writers.ALL}
    built = [name for name in folder.files("build") if name.partition("/")[0] in outputs]
    return [*built, *folder.files("marking")]


def _written(folder: Folder, outputs: Iterable[Output]) -> tuple[Written, ...]:
    def names(output: Output) -> list[Path]:
        staged = folder.staging / output.name
        paths = sorted(staged.iterdir()) if output == REPRINTS else [staged]
        return [path.relative_to(folder.staging) for path in paths]

    return tuple(
        Written(folder.path / name, output.purpose, output.private, output.import_steps)
        for output in outputs
        for name in names(output)
    )
