"""The main job: building a quiz into a folder."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, cast

from fairquiz import limits, writers
from fairquiz.api.build_notes import keep_notes
from fairquiz.errors import InputError, Place, several, unknown
from fairquiz.items import bank
from fairquiz.items.untranslated import language_notes
from fairquiz.messages import Message, joined
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.issuing import seat_class, set_print_sizes
from fairquiz.quizzes.opening import BuildOptions, kept_papers, open_edition, seats
from fairquiz.quizzes.pools import VARIANTS, fill_pools
from fairquiz.quizzes.quiz import LAYOUTS, PAGE_SIZES, Quiz, load_quiz
from fairquiz.quizzes.record import LayoutName, Record
from fairquiz.quizzes.used_variants import Avoided, add_used_variants
from fairquiz.rosters.changes import Match, match_roster
from fairquiz.rosters.identity import find_papers
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Seat, Student
from fairquiz.system.folder import EDITIONS, Folder, open_folder, whole
from fairquiz.system.progress import Progress, silent
from fairquiz.system.wording import LANGUAGES
from fairquiz.writers.plan import Written, check_extras, check_record, has_answers, present, publish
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
    notes: tuple[Message, ...]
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
    layout: str | None = None
    answer_sheet: bool | None = None
    large_print: Sequence[str] = ()
    normal_print: Sequence[str] = ()
    notes: Sequence[Message] = ()
    """On how the roster was read."""


class _Pools(NamedTuple):
    """The pools of variants that a build fills."""

    size: int
    """Of each question's pool, or 0 if there are none."""
    banks: bool
    drill: bool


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
    layout: str | None = None,
    answer_sheet: bool | None = None,
    seed: str | None = None,
    out: str | Path | None = None,
    avoid: Sequence[str | Path] = (),
    fresh: bool = False,
    split: bool = False,
    reprint: Sequence[str] = (),
    reissue: Sequence[str] = (),
    large_print: Sequence[str] = (),
    normal_print: Sequence[str] = (),
    progress: Progress = silent,
) -> Build:
    """Build a quiz file or a ready quiz. The arguments are the options of `fairquiz build`.

    Bad input raises InputError, and leaves any earlier build as it was.
    """
    check_counts(students=students, versions=versions, spare=spare, variants=variants)
    _check_seed(seed)
    outputs = _outputs(formats, split)
    language = language and _known("language", language, LANGUAGES)
    page = page and _known("page size", page, PAGE_SIZES)
    layout = layout and _known("layout", layout, LAYOUTS)
    path = bank.find_quiz(quiz)
    loaded = load_quiz(path, language, page)
    why = Message("api.fresh given") if fresh else None
    class_list, notes = _students(students, roster)
    asked = BuildOptions(class_list, spare, versions, seed, why, match, same)
    avoided = used_variants([*loaded.avoid, *map(Path, several(avoid))])
    order = Order(
        asked,
        outputs,
        avoided,
        language,
        page,
        variants,
        several(reprint),
        several(reissue),
        layout,
        answer_sheet,
        several(large_print),
        several(normal_print),
        notes,
    )
    with open_folder(Path("output", path.stem) if out is None else Path(out)) as folder:
        return build_into(folder, path, loaded, order, progress)


def used_variants(builds: Iterable[Path]) -> dict[str, set[bytes]]:
    """By item, the variants that these builds drew."""
    used: dict[str, set[bytes]] = {}
    for other in builds:
        with whole(other):
            add_used_variants(other, used)
    return used


def build_into(folder: Folder, path: Path, loaded: Quiz, order: Order, progress: Progress) -> Build:
    """Builds the quiz that was loaded from `path`. Files staged before are committed with it."""
    adopt(folder)
    check_record(folder)
    earlier = _earlier_record(folder, bool(order.asked.fresh))
    quiz = _with_last_settings(path, order, loaded, earlier) if earlier else loaded
    quiz = _laid_out(quiz, order, earlier)
    edition, aside, notes = _choose_edition(folder, quiz, order, earlier)
    check_extras(folder, order.outputs, aside)
    # With a seed, the same inputs give the same papers, whatever lies beside them.
    seeded = order.asked.seed or quiz.seed
    edition.avoided = Avoided(order.avoided, None if seeded else folder.path)
    drawn_before = set(edition.draws)
    issued_before = {paper.code for paper in edition.papers}
    pools = _pools(order, edition, earlier)
    answered = bool(order.asked.students) and not aside and has_answers(folder.path)
    notes += _issue_papers(edition, order, earlier, pools, answered, progress)
    del earlier  # A large class's record takes much memory.
    languages = {paper.language for paper in edition.papers if paper.language} - {quiz.language}
    edition.translations = {
        each: replace(
            load_quiz(path, each, quiz.page), layout=quiz.layout, answer_sheet=quiz.answer_sheet
        )
        for each in sorted(languages)
    }
    for item in dict.fromkeys(slot.item for slot in edition.forms):
        for language in (quiz.language, *edition.translations):
            notes += language_notes(item, language)
    notes += set_print_sizes(edition, order.large_print, order.normal_print)
    notes += kept_papers(edition, issued_before)
    notes += edition.reuse()
    if pools.size:
        notes += fill_pools(edition, pools.size, pools.banks, pools.drill, progress)
    notes += edition.repeats(edition.draws.keys() - drawn_before)
    reprints = _reprints(edition, order, issued_before)
    files, remarks = publish(edition, folder, order.outputs, reprints, aside, progress)
    notes = [*order.notes, *notes, *remarks]
    keep_notes(folder, notes)
    return Build(
        title=quiz.title,
        folder=folder.path,
        edition=edition.number,
        questions=len(edition.slots),
        minutes=edition.minutes,
        papers=tuple(edition.current),
        variants=edition.variants,
        files=files,
        notes=tuple(notes),
    )


def _with_last_settings(path: Path, order: Order, loaded: Quiz, earlier: Record) -> Quiz:
    """The last build's language and page size stand until the file's own change.

    A reprint or a reissue keeps them anyway.
    """
    language, page = order.language, order.page
    single_papers = order.reprint or order.reissue
    if single_papers or loaded.language_in_file == earlier.language_in_file:
        language = language or earlier.language
    if single_papers or loaded.page_in_file == earlier.page_in_file:
        page = page or earlier.page
    return load_quiz(path, language, page)


def _laid_out(quiz: Quiz, order: Order, earlier: Record | None) -> Quiz:
    """The last build's layout and answer sheet stand in the same way as its page size."""
    layout, answer_sheet = quiz.layout, quiz.answer_sheet
    single_papers = order.reprint or order.reissue
    if earlier and (single_papers or layout == earlier.layout_in_file):
        layout = earlier.layout
    if earlier and (single_papers or answer_sheet == earlier.answer_sheet_in_file):
        answer_sheet = earlier.answer_sheet
    if order.answer_sheet is not None:
        answer_sheet = order.answer_sheet
    return replace(quiz, layout=cast(LayoutName, order.layout or layout), answer_sheet=answer_sheet)


def _choose_edition(
    folder: Folder, quiz: Quiz, order: Order, earlier: Record | None
) -> tuple[Edition, Path | None, list[Message]]:
    """Returns the edition, the place for the folder's files if it is a new one, and notes."""
    found = present(folder)
    last = folder.next_edition(earlier.edition - 1 if earlier else 0)
    # Without its record, a folder built again with the same seed gets the same papers back.
    number = last + 1 if writers.RECORD in found else last
    edition, reason, notes = open_edition(quiz, order.asked, earlier, number, folder.path)
    if earlier and not reason:
        return edition, None, [*notes]
    _check_new_edition(folder.path, order, reason)
    aside = folder.path / EDITIONS / str(last)
    if found:
        moved = Message("api.files moved", folder=aside)
        why = Message("api.new edition", reason=reason)
        notes.append(joined([why, moved], " ") if reason else moved)
    return edition, aside, [*notes]


def _check_new_edition(folder: Path, order: Order, reason: str | None) -> None:
    """Refuses a new edition if the order needs the old papers, or if they have answers."""
    if order.reprint or order.reissue:
        reason = reason or Message("api.nothing built")
        raise InputError(Message("api.nothing to reprint", folder=folder, reason=reason))
    if not order.asked.fresh and has_answers(folder):
        reason = reason or Message("api.file missing", file=record.FILE)
        raise InputError(Message("api.has answers", reason=reason), Place(str(folder)))


def _pools(order: Order, edition: Edition, earlier: Record | None) -> _Pools:
    """Those that the order's formats need, and those that the edition has already."""
    sources = {output.source for output in order.outputs}
    default = VARIANTS if sources - {"papers"} else 0
    size = order.variants or (earlier and earlier.variants) or default
    drill = "drill" in sources or bool(edition.drills)
    banks = "banks" in sources or bool(edition.pools) or (bool(size) and not drill)
    return _Pools(size, banks, drill)


def _issue_papers(
    edition: Edition,
    order: Order,
    earlier: Record | None,
    pools: _Pools,
    answered: bool,
    progress: Progress,
) -> Sequence[Message]:
    """Gives each student their earlier paper, or a new one. Returns notes."""
    asked = order.asked
    prints = any(each.source == "papers" for each in order.outputs if each != writers.RECORD)
    everyone = seats(asked, earlier, prints or not pools.size)
    issued = earlier.papers if earlier else []
    known = match_roster(everyone, issued, asked.match, asked.same, answered)
    pooled = pools.size * (pools.banks + pools.drill)
    return seat_class(edition, everyone, known, order.reissue, pooled, progress)


def _reprints(edition: Edition, order: Order, issued_before: Collection[str]) -> list[Paper]:
    """The papers that also get a file of their own."""
    papers = find_papers(edition.papers, [*order.reprint, *order.large_print])
    if order.reissue:
        papers += [paper for paper in edition.current if paper.code not in issued_before]
    return papers


def _outputs(formats: Sequence[str], split: bool) -> set[writers.Output]:
    names = [_known("format", name, writers.FORMATS) for name in several(formats)]
    outputs = {output for name in names for output in writers.FORMATS[name]}
    if split:
        outputs.update(writers.SPLIT)
    return outputs


def _known(what: str, name: str, names: Iterable[str]) -> str:
    if name.strip().lower() not in names:
        raise InputError(unknown(what, name, names))
    return name.strip().lower()


def check_counts(**counts: int | None) -> None:
    """Refuses a number of students, versions, spare papers or variants that is out of range."""
    for option, count in counts.items():
        least = 0 if option == "spare" else 1
        most = limits.VARIANTS if option == "variants" else limits.PAPERS
        if count is not None and not least <= count <= most:
            raise InputError(
                Message("api.bad count", option=option, least=least, most=most, count=count)
            )


def _check_seed(seed: str | None) -> None:
    if seed is not None and not (seed.strip() and seed.isprintable()):
        raise InputError(Message("api.bad seed"))


def _students(
    count: int | None, roster: str | Path | Sequence[Seat] | None
) -> tuple[Sequence[Seat] | None, Sequence[Message]]:
    """Returns the class, and notes on how its roster was read."""
    if roster is None:
        return None if count is None else [Seat(Student())] * count, []
    if count is not None:
        raise InputError(Message("api.count and roster"))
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
