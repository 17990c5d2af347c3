"""Proving items sound, over many draws."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fairquiz import limits
from fairquiz.api.show import draw_one, lone_edition
from fairquiz.checks import spread
from fairquiz.checks.advice import Advice, apply_waivers
from fairquiz.checks.marking import check_marking
from fairquiz.checks.options import options_advice
from fairquiz.checks.rendering import Formats, check_texts, lms_advice
from fairquiz.checks.stories import story_advice
from fairquiz.errors import InputError, Place, several
from fairquiz.items import bank
from fairquiz.items.item import Case, Item
from fairquiz.items.loading import load_item
from fairquiz.items.variants import Variant
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.system import workers
from fairquiz.system.progress import Progress, silent, tracked
from fairquiz.system.wording import LANGUAGES

DRAWS = 100
_LEAST_IN_ALL = 3
_SHARES = 8
"""Of each step in checking one item. That repays forked workers, but not spawned ones."""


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


class _Drawn(NamedTuple):
    seed: int
    draw: Draw
    share: Fraction
    """Of the draws that a class would get."""


class _Findings(NamedTuple):
    advice: list[Advice]
    refusals: Sequence[Message] = ()
    variants: int = 0
    advantage: float = 0


def _check(item: Item, name: str, draws: int, scratch: Path) -> Verdict:
    languages = tuple(each for each in LANGUAGES if item.text.has(each) and item.solution.has(each))
    editions = [lone_edition(item, language) for language in languages or LANGUAGES]
    drawn = _draw(editions[0], name, draws)
    tasks: list[Callable[[], _Findings]] = [
        *(partial(_check_each, editions, at, name, drawn, scratch) for at in range(len(editions))),
        partial(_check_all, editions[0], drawn),
    ]
    *in_languages, overall = workers.mapped(lambda task: task(), tasks, _SHARES)
    found = [
        *overall.advice,
        *(advice for each in in_languages for advice in each.advice),
        *lms_advice((said for each in in_languages for said in each.refusals), item.place),
    ]
    advice, waived = apply_waivers(found, item.waivers)
    return Verdict(
        item=name,
        cases=len(item.cases),
        draws=len(drawn),
        languages=languages,
        variants=overall.variants,
        advice=advice,
        waived=waived,
        advantage=overall.advantage,
    )


@contextmanager
def _with_command(edition: Edition, name: str, case: str, seed: int) -> Iterator[None]:
    """Adds to an error the command that shows it."""
    try:
        yield
    except InputError as error:
        how = f"fairquiz show {name} --case {case} --seed {seed} --lang {edition.quiz.language}"
        message = Message("cli-errors.to see it", fault=error.message, command=how)
        raise InputError(message, error.place or edition.slots[0].item.place) from None


def _draw(edition: Edition, name: str, draws: int) -> list[_Drawn]:
    slot = edition.slots[0]
    item, cases = slot.item, list(slot.item.cases.values())
    each = max(draws, -(-_LEAST_IN_ALL * draws // len(item.chosen_cases())))
    weight = sum(case.weight for case in cases)

    def draw_case(case: Case) -> list[tuple[str, Variant, str, tuple[tuple[str, ...], ...]]]:
        """Without their slot, which cannot pass between processes."""
        found = []
        for seed in range(1, (each if case.weight else len(item.stories)) + 1):
            with _with_command(edition, name, case.name, seed):
                draw = draw_one(slot, str(seed), case.name)
            found.append((draw.id, draw.variant, draw.story, draw.options))
        return found

    return [
        _Drawn(seed, Draw(id, slot, variant, story, options), Fraction(case.weight, weight * each))
        for found, case in zip(workers.mapped(draw_case, cases, _SHARES), cases, strict=True)
        for seed, (id, variant, story, options) in enumerate(found, 1)
    ]


def _check_each(
    editions: Sequence[Edition], at: int, name: str, drawn: Sequence[_Drawn], scratch: Path
) -> _Findings:
    """Checks each draw in the language of one of the editions."""
    edition = editions[at]
    (scratch / edition.quiz.language).mkdir()
    formats, told = Formats(edition, scratch / edition.quiz.language), []
    for seed, draw, share in drawn:
        with _with_command(edition, name, draw.variant.case, seed):
            edition.draws = {draw.id: draw}
            question = edition.question(draw.id)
            check_texts(question)
            check_marking(question)
            formats.check_pages(question)
            # The other writers are the slowest, so the languages take turns there.
            if seed % len(editions) == at:
                formats.check_others(question)
        told.append((question, share))
    # A story's numbers are the same in every language.
    advice = story_advice(edition.slots[0].item, told) if edition is editions[-1] else ()
    return _Findings(list(advice), list(formats.refusals.values()))


def _check_all(edition: Edition, drawn: Sequence[_Drawn]) -> _Findings:
    """Checks the draws as a whole."""
    item, wording, tolerance = edition.slots[0].item, edition.wording, edition.quiz.tolerance
    # With one story for all, so that only their numbers and claims tell variants apart.
    sample = [
        (Question(draw._replace(story=item.stories[0]), wording, tolerance), share)
        for _, draw, share in drawn
    ]
    spread.check_distinct_on_paper(sample)
    guesses, variants = spread.best_guesses(item, sample), spread.count_variants(item, sample)
    advice = [
        *spread.variants_advice(item, variants),
        *spread.mistakes_advice(item, sample),
        *spread.effort_advice(item, sample),
        *spread.guessing_advice(item, guesses),
        *options_advice(item),
    ]
    return _Findings(advice, (), variants, float(spread.advantage(item, guesses)))
