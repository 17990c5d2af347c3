"""The commands that mark, and that show how a mark came about."""

from typing import TYPE_CHECKING, Any

import click

import fairquiz
from fairquiz.cli.builds import pairs, summarise
from fairquiz.cli.help import Command
from fairquiz.cli.language import said
from fairquiz.cli.output import Ticker, bullets, padded, say, section
from fairquiz.messages import Message, joined

if TYPE_CHECKING:
    from fairquiz.marking.decisions import ByPart
    from fairquiz.marking.history import Event, Working

_LISTED = 25


def _by_part(_: object, option: click.Parameter, values: tuple[str, ...]) -> "ByPart":
    """WHO:PART=TEXT. A comment may leave out its part."""
    texts = {}
    for value in values:
        target, equals, text = value.partition("=")
        who, colon, part = target.rpartition(":")
        if not (equals and target and (who or (option.name == "comment" and not colon))):
            raise click.BadParameter(
                said(Message("cli-errors.write as", form=option.metavar, got=value))
            )
        texts[(who, part) if colon else (target, "")] = text
    return texts


@click.command(cls=Command)
@click.argument("folder", metavar="DIR")
@click.argument("responses", nargs=-1, metavar="[SOURCE]...")
@click.option("--marks", "holds", flag_value="marks")
@click.option("--answers", "holds", flag_value="answers")
@click.option("--set", "override", multiple=True, metavar="WHO:PART=MARK", callback=_by_part)
@click.option("--answer", multiple=True, metavar="WHO:PART=TEXT", callback=_by_part)
@click.option("--comment", multiple=True, metavar="WHO[:PART]=TEXT", callback=_by_part)
@click.option("--give", multiple=True, metavar="ROW=WHO", callback=pairs)
@click.option("--excuse", multiple=True, metavar="WHO")
@click.option("--drop", multiple=True, metavar="3|3b")
@click.option("--keep", multiple=True, metavar="3|3b")
@click.option("--accept", multiple=True, metavar="WHO|all")
@click.option("--forget", multiple=True, metavar="WHO|FILE")
@click.option("--undo", multiple=True, type=int, metavar="N")
@click.option("--feedback/--no-feedback", default=None)
@click.option("--short-feedback/--full-feedback", default=None)
@click.option("--column", metavar="TEXT")
@click.option("--follow-up", type=click.Choice(["class", "student"], False))
@click.option("--questions", type=int, metavar="N")
@click.option("--out", metavar="DIR")
def grade(
    follow_up: Any, questions: int | None, out: str | None, holds: Any, **options: Any
) -> None:
    if not follow_up and (out or questions is not None):
        raise click.UsageError(said(Message("cli-errors.only for follow-up")))
    with Ticker() as progress:
        graded = fairquiz.grade(holds=holds or None, progress=progress, **options)
    _summarise(graded)
    if follow_up:
        length: dict[str, Any] = {} if questions is None else {"questions": questions}
        with Ticker() as progress:
            built = fairquiz.follow_up(
                graded.folder, follow_up, out=out, progress=progress, **length
            )
        click.echo()
        summarise(built)


def _summarise(graded: "fairquiz.Grading") -> None:
    marks = graded.marks
    provisional = [each for each in marks.results if each.provisional]
    counts = [Message("cli.marked", n=len(marks.results))]
    others = {
        "provisional": len(provisional),
        "missing": len(marks.missing),
        "excused": len(marks.excused),
    }
    counts += [Message(f"cli.count {what}", n=n) for what, n in others.items() if n]
    title = marks.edition.record.title
    say(Message("cli.summary", title=title, counts=counts, folder=graded.folder))
    strays = [f"{said(each.doubt.message)}." for each in marks.strays]
    section(Message("cli.not marked"), bullets(strays), _LISTED, Message("cli.the report"))
    problems = [f"{said(each.label)}: {said(joined(each.problems, '; '))}." for each in provisional]
    section(Message("cli.provisional"), bullets(problems), _LISTED, "marks.csv")
    missing = [paper.label for paper in marks.missing]
    section(Message("cli.missing"), bullets(missing), _LISTED, "marks.csv")
    section(Message("cli.changed"), bullets(graded.changes), _LISTED, "marks/changes.txt")
    section(Message("cli.added"), [*map(_line, graded.events)], _LISTED, "fairquiz history")
    misconceptions = [
        f"{padded(each.id, 30)} {said(Message('cli.shown by', some=each.students, n=each.exposed))}"
        for each in marks.misconceptions[:3]
    ]
    section(Message("cli.misconceptions"), misconceptions)
    files = [
        f"{padded(path.relative_to(graded.folder), 33)} {said(purpose)}"
        for path, purpose in graded.files.items()
    ]
    section(Message("cli.private"), files)
    section(Message("cli.notes"), bullets(graded.notes))


@click.command(cls=Command)
@click.argument("folder", metavar="DIR")
@click.argument("who", required=False)
def history(folder: str, who: str | None) -> None:
    found = fairquiz.history(folder, who)
    for event in found.events:
        click.echo(_line(event))
    if not found.events:
        say(Message("history.nothing", who=who))
    for working in found.workings:
        _show_working(working)


def _line(event: "Event") -> str:
    what = Message("history.undone", what=event.what) if event.undone else event.what
    return f"{event.number:>3}  {said(what)}"


def _show_working(working: "Working") -> None:
    result = working.result
    section(result.label, [*working.lines, *(f"? {said(each)}" for each in result.problems)])
