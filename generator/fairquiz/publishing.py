"""Putting an edition's files into its folder."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from fairquiz import writers
from fairquiz.folder import MARKS, MARKS_SHEET, Folder
from fairquiz.progress import Progress
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.quizzes.record import Paper
from fairquiz.writers import REPRINTS, RESPONSES, WORKBOOK, Output
from fairquiz.writers.responses import stage_responses


@dataclass(frozen=True)
class Written:
    path: Path
    purpose: str
    private: bool
    """It holds keys, the seed or the class list, and is not for students."""
    import_steps: str
    """How to bring it into an LMS, if it is for one."""


def present(folder: Folder) -> list[Output]:
    return [output for output in writers.ALL if (folder.path / output.name).exists()]


def publish(
    edition: Edition,
    folder: Folder,
    outputs: Collection[Output],
    alone: Collection[Paper],
    aside: Path | None,
    progress: Progress,
) -> tuple[tuple[Written, ...], list[str]]:
    """Write the outputs, and a reprint of each paper in `alone`. Returns the files and notes.

    What the folder holds is of another edition and goes to `aside`. Or, without `aside`, it is
    of this one and is written again too, so that no file keeps an outdated key.
    """
    found = present(folder)
    own = {} if aside else _own_files(folder, edition)
    wanted = {*outputs, writers.RECORD, *(() if aside else found)}
    jobs = {each: _units(edition, each) for each in writers.WHOLE_CLASS if each in wanted}
    reprinted = {code for path, code in own.items() if path.parent.name == REPRINTS.name}
    if reprints := [*alone, *(paper for paper in edition.current if paper.code in reprinted)]:
        jobs[REPRINTS] = [*reprints]
    notes = writers.write(edition, jobs, folder.staging, progress)
    earlier = None if aside else folder.path
    notes += stage_responses(edition, earlier, folder.staging) if edition.papers else []
    files = _written(folder, [*jobs, RESPONSES, WORKBOOK] if edition.papers else jobs)
    away: dict[Path, Path | None] = dict.fromkeys(own)
    if aside:
        names = [*(output.name for output in found), MARKS, MARKS_SHEET]
        away = {path: aside / name for name in names if (path := folder.path / name).exists()}
    elif (folder.path / MARKS_SHEET).exists():
        notes.append("If a key or any points changed, mark again with 'fairquiz grade'.")
    folder.commit(away.items(), last=RESPONSES.name)
    return files, notes


def _units(edition: Edition, output: Output) -> list[Paper | Batch]:
    """Papers that were replaced or withdrawn stay in the keys, but are not printed again."""
    if output == writers.RECORD:
        return [*edition.papers, *edition.batches()]
    if output.source != "papers":
        drill = output.source == "drill"
        return [batch for batch in edition.batches() if batch.current and batch.drill == drill]
    return [*(edition.papers if output.private else edition.current)]


def _own_files(folder: Folder, edition: Edition) -> dict[Path, str]:
    """The files of single papers, with their codes. A change of name leaves such a file behind."""
    codes = {paper.code for paper in edition.papers}
    return {
        path: code
        for output in writers.ALL
        for path in sorted((folder.path / output.name).glob("*.*"))
        if (code := path.stem.rpartition("-")[2]) in codes
    }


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
