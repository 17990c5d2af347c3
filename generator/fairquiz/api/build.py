"""The main job: building a quiz into a folder."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fairquiz import limits, writers
from fairquiz.errors import InputError, Place, several, unknown
from fairquiz.items import bank
from fairquiz.quizzes import record
from fairquiz.quizzes.issuing import seat_class
from fairquiz.quizzes.opening import BuildOptions, kept_papers, open_edition, seats
from fairquiz.quizzes.pools import VARIANTS, fill_pools
from fairquiz.quizzes.quiz import PAGE_SIZES, Quiz, load_quiz
from fairquiz.quizzes.record import Record
from fairquiz.quizzes.used_variants import add_used_variants, repeats
from fairquiz.rosters.changes import Match, match_roster
from fairquiz.rosters.identity import find_papers
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Seat, Student
from fairquiz.system.folder import EDITIONS, Folder, open_folder, whole
from fairquiz.system.progress import Progress, silent
from fairquiz.system.wording import LANGUAGES
from fairquiz.writers.plan import Written, check_record, has_answers, present, publish
from fairquiz.writers.unlisted_files import adopt


@dataclass(frozen=True)
class Build:
    """What a build made."""

    title: str
    folder: Path
    edition: int
    questions: int
    minutes: int
    """About how long a student needs."""
    papers: tuple[Paper, ...]
    """The current papers, in roster order."""
    variants: int
    """The size of each question's pool, or 0."""
    files: tuple[Written, ...]
    notes: tuple[str, ...]
    """What the teacher should know: a new edition, late students, reuse, adaptations."""


@dataclass(frozen=True)
class Order:
    """The checked options of a build."""

    asked: BuildOptions
    outputs: Collection[writers.Output]
    avoided: dict[str, set[bytes]]
    language: str | None = None
    page: str | None = None
    variants: int | None = None
    reprint: Sequence[str] = ()
    reissue: Sequence[str] = ()


def build(
    quiz: str | Path,
    *,
    students: int | None = None,
    roster: str | Path | Sequence[Seat] | None = None,
    match: Match | None = None,
    same: Mapping[str, str] | None = None,
    versions: int | None = None,
    spare: int | None = None,
    variants: int | None = None,
    formats: Sequence[str] = ("pdf", "json"),
    language: str | None = None,
    page: str | None = None,
    seed: str | None = None,
    out: str | Path | None = None,
    avoid: Sequence[str | Path] = (),
    fresh: bool = False,
    split: bool = False,
    reprint: Sequence[str] = (),
    reissue: Sequence[str] = (),
    progress: Progress = silent,
) -> Build:
    """Build a quiz file or a ready quiz. The arguments are the options of `fairquiz build`.

    Bad input raises InputError, and leaves any earlier build as it was.
    """
    counts = {"students": students, "versions": versions, "spare": spare, "variants": variants}
    for what, count in counts.items():
        check_count(what, count)
    if seed is not None and not (seed.strip() and seed.isprintable()):
        raise InputError("the seed must be printable text. Leave it out for a secret one.")
    names = [_known("format", name, writers.FORMATS) for name in several(formats)]
    outputs = {output for name in names for output in writers.FORMATS[name]}
    outputs.update(writers.SPLIT if split else ())
    language = language and _known("language", language, LANGUAGES)
    page = page and _known("page size", page, PAGE_SIZES)
    path = bank.find_quiz(quiz)
    loaded = load_quiz(path, language, page)
    why = "--fresh was given" if fresh else None
    class_list, notes = _students(students, roster)
    asked = BuildOptions(class_list, spare, versions, seed, why, match, same)
    avoided = used_variants([*loaded.avoid, *map(Path, several(avoid))])
    order = Order(
        asked, outputs, avoided, language, page, variants, several(reprint), several(reissue)
    )
    with open_folder(Path("output", path.stem) if out is None else Path(out)) as folder:
        built = build_into(folder, path, loaded, order, progress)
    return replace(built, notes=(*notes, *built.notes))


def used_variants(builds: Iterable[Path]) -> dict[str, set[bytes]]:
    """By item, the variants that these builds drew."""
    used: dict[str, set[bytes]] = {}
    for other in builds:
        with whole(other):
            add_used_variants(other, used)
    return used


def build_into(folder: Folder, path: Path, loaded: Quiz, order: Order, progress: Progress) -> Build:
    """Builds the quiz that was loaded from `path`. Files staged before are committed with it."""
    asked, reprint, reissue = order.asked, order.reprint, order.reissue
    adopt(folder)
    check_record(folder)
    earlier = _earlier_record(folder, bool(asked.fresh))
    if earlier:
        language, page = order.language, order.page
        # The last build's settings stand until the file's change. A reprint keeps them anyway.
        if reprint or reissue or loaded.language_in_file == earlier.language_in_file:
            language = language or earlier.language
        if reprint or reissue or loaded.page_in_file == earlier.page_in_file:
            page = page or earlier.page
        loaded = load_quiz(path, language, page)
    found = present(folder)
    last = folder.next_edition(earlier.edition - 1 if earlier else 0)
    # Without its record, a folder built again with the same seed gets the same papers back.
    number = last + (writers.RECORD in found)
    edition, reason, notes = open_edition(loaded, asked, earlier, number)
    aside = None if earlier and not reason else folder.path / EDITIONS / str(last)
    if aside and (reprint or reissue):
        raise InputError(
            f"there is no paper to reprint or reissue in {folder.path}: "
            f"{reason or 'nothing has been built there'}. "
            "Use the quiz file and the folder of the build that issued it."
        )
    if aside and not asked.fresh and has_answers(folder.path):
        raise InputError(
            "nothing was changed, because this edition has answers and its papers cannot be "
            f"kept: {reason or f'{record.FILE} is missing'}. Undo that change, build into another "
            "folder with --out, or add --fresh to set the papers, answers and marks aside.",
            Place(str(folder.path)),
        )
    if aside and found:
        why = f"A new edition starts, with new numbers and codes, because {reason}. "
        notes.append(f"{why if reason else ''}The folder's earlier files are now in {aside}.")
    edition.avoided = order.avoided
    before = {paper.code for paper in edition.papers}
    sources = {output.source for output in order.outputs if output != writers.RECORD}
    size = (
        order.variants
        or (earlier and earlier.variants)
        or (VARIANTS if sources - {"papers"} else 0)
    )
    drill = "drill" in sources or bool(edition.drills)
    banks = "banks" in sources or bool(edition.pools) or (bool(size) and not drill)
    needs_papers = not size or "papers" in sources
    everyone = seats(asked, earlier, needs_papers)
    answered = bool(asked.students) and not aside and has_answers(folder.path)
    known = match_roster(
        everyone, earlier.papers if earlier else [], asked.match, asked.same, answered
    )
    notes += seat_class(edition, everyone, known, reissue, size * (banks + drill), progress)
    del earlier
    notes += kept_papers(edition, before)
    notes += edition.reuse() + (fill_pools(edition, size, banks, drill, progress) if size else [])
    notes += repeats(edition)
    alone = find_papers(edition.papers, reprint)
    alone += [paper for paper in edition.current if reissue and paper.code not in before]
    files, remarks = publish(edition, folder, order.outputs, alone, aside, progress)
    return Build(
        title=loaded.title,
        folder=folder.path,
        edition=edition.number,
        questions=len(edition.slots),
        minutes=edition.minutes,
        papers=tuple(edition.current),
        variants=edition.variants,
        files=files,
        notes=(*notes, *remarks),
    )


def _known(what: str, name: str, names: Iterable[str]) -> str:
    if name.strip().lower() not in names:
        raise InputError(unknown(what, name, names))
    return name.strip().lower()


def check_count(what: str, count: int | None) -> None:
    least, most = int(what != "spare"), limits.VARIANTS if what == "variants" else limits.PAPERS
    if count is not None and not least <= count <= most:
        raise InputError(f"--{what} must be from {least} to {most:,}, not {count:,}.")


def _students(
    count: int | None, roster: str | Path | Sequence[Seat] | None
) -> tuple[Sequence[Seat] | None, list[str]]:
    """Returns the class, and notes on how its roster was read."""
    if roster is None:
        return None if count is None else [Seat(Student())] * count, []
    if count is not None:
        raise InputError("give --students or --roster, not both. --spare adds unnamed papers.")
    if not isinstance(roster, str | Path):
        return roster, []
    from fairquiz.rosters.roster import load_roster

    read = load_roster(Path(roster))
    return read.seats, read.notes


def _earlier_record(folder: Folder, fresh: bool) -> Record | None:
    path = folder.path / record.FILE
    try:
        return record.read_record(path) if path.exists() else None
    except InputError:
        if fresh:
            return None
        raise
