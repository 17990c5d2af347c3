"""Proving items sound, over many draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from fairquiz import limits
from fairquiz.api.show import draw_one, lone_edition
from fairquiz.checks import spread
from fairquiz.checks.advice import apply_waivers
from fairquiz.checks.marking import check_marking
from fairquiz.checks.options import options_advice
from fairquiz.checks.rendering import Formats, check_texts, lms_advice
from fairquiz.checks.stories import story_advice
from fairquiz.errors import InputError, Place, several
from fairquiz.items import bank
from fairquiz.items.item import Item
from fairquiz.items.loading import load_item
from fairquiz.messages import Message
from fairquiz.quizzes.questions import Question
from fairquiz.system import workers
from fairquiz.system.progress import Progress, silent, tracked
from fairquiz.system.wording import LANGUAGES

DRAWS = 100
_LEAST_IN_ALL = 3


@dataclass(frozen=True)
class Verdict:
    """What `check` found of one item."""

    item: str
    fault: str | None = None
    """The first error, with its file and line, and a command that shows it."""
    cases: int = 0
    draws: int = 0
    """In each language."""
    languages: tuple[str, ...] = ()
    variants: int = 0
    """It has at least so many."""
    advantage: float = 0
    """The share that the best fixed answers win of the points that chance leaves."""
    advice: tuple[Message, ...] = ()
    """All that the item does not waive, and each waiver that waives nothing."""
    waived: tuple[Message, ...] = ()
    """The subjects of the advice that it waives, with its reasons."""


def check(
    targets: Sequence[str | Path] = (), *, draws: int = DRAWS, progress: Progress = silent
) -> list[Verdict]:
    """Check items, given by id, topic, file or folder; or else the whole bank.

    Each case is drawn `draws` times, and each item at least three times that.
    """
    if not 1 <= draws <= limits.VARIANTS:
        raise InputError(Message("cli-errors.bad draws", most=limits.VARIANTS))
    found = [path for target in several(targets) for path in _files(str(target))]
    paths = list(dict.fromkeys(found)) or list(bank.items().values())
    verdicts = workers.mapped(lambda path: _verdict(path, draws), paths, len(paths) * draws)
    return [next(verdicts) for _ in tracked(paths, Message("cli.checking"), progress)]


def _files(target: str) -> list[Path]:
    """A folder's items are its YAML files that have parts, however deep they lie."""
    if Path(target).is_dir():
        paths = sorted(p for suffix in bank.SUFFIXES for p in Path(target).rglob(f"*{suffix}"))
        items = list(filter(bank.is_item, paths))
        if not items:
            raise InputError(Message("cli-errors.no item file"), Place(target))
        return items
    if target in bank.topics():
        return [bank.items()[id] for id in bank.topics()[target]]
    path = bank.find_item(target, Path())
    bank.read_source(path)
    return [path]


def _verdict(path: Path, draws: int) -> Verdict:
    name = path.stem if bank.items().get(path.stem) == path else str(path)
    try:
        with TemporaryDirectory() as scratch:
            return _check(load_item(path), name, draws, Path(scratch))
    except InputError as error:
        return Verdict(name, error.placed)


def _check(item: Item, name: str, draws: int, scratch: Path) -> Verdict:
    each = max(draws, -(-_LEAST_IN_ALL * draws // len(item.chosen_cases())))
    weight = sum(case.weight for case in item.cases.values())
    languages = tuple(each for each in LANGUAGES if item.text.has(each) and item.solution.has(each))
    editions = [lone_edition(item, language) for language in languages or LANGUAGES]
    formats = []
    for edition in editions:
        (scratch / edition.quiz.language).mkdir()
        formats.append(Formats(edition, scratch / edition.quiz.language))
    sample, told = [], []
    for case in item.cases.values():
        for seed in map(str, range(1, (each if case.weight else len(item.stories)) + 1)):
            language = editions[0].quiz.language
            try:
                draw = draw_one(editions[0].slots[0], seed, case.name)
                for edition, writers in zip(editions, formats, strict=True):
                    language, edition.draws = edition.quiz.language, {draw.id: draw}
                    question = edition.question(draw.id)
                    check_texts(question)
                    check_marking(question)
                    writers.check_pages(question)
                    # The other writers take most of the time, so the languages take turns there.
                    if writers is formats[int(seed) % len(formats)]:
                        writers.check_others(question)
            except InputError as error:
                how = f"fairquiz show {name} --case {case.name} --seed {seed} --lang {language}"
                message = Message("cli-errors.to see it", fault=error.message, command=how)
                raise InputError(message, error.place or item.place) from None
            # With one story for all, so that only their numbers and claims tell variants apart.
            alike = Question(
                draw._replace(story=item.stories[0]), editions[0].wording, edition.quiz.tolerance
            )
            sample.append((alike, Fraction(case.weight, weight * each)))
            told.append((question, sample[-1][1]))
    spread.check_distinct_on_paper(sample)
    guesses, variants = spread.best_guesses(item, sample), spread.count_variants(item)
    found = [
        *spread.variants_advice(item, variants),
        *spread.mistakes_advice(item, sample),
        *spread.effort_advice(item, sample),
        *spread.guessing_advice(item, guesses),
        *options_advice(item),
        *story_advice(item, told),
        *lms_advice(formats, item.place),
    ]
    advice, waived = apply_waivers(found, item.waivers)
    return Verdict(
        item=name,
        cases=len(item.cases),
        draws=len(sample),
        languages=languages,
        variants=variants,
        advice=advice,
        waived=waived,
        advantage=float(spread.advantage(item, guesses)),
    )
