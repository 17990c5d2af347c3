"""The commands that mark, and that show how a mark came about."""

from typing import TYPE_CHECKING, Any

import click

import fairquiz
from fairquiz.cli.builds import pairs, summarise
from fairquiz.cli.output import Ticker, counted, section
from fairquiz.messages import Message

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
            raise click.BadParameter(Message("grade.write as", form=option.metavar, got=value))
        texts[(who, part) if colon else (target, "")] = text
    return texts


@click.command()
@click.argument("folder", metavar="DIR")
@click.argument("responses", nargs=-1, metavar="[SOURCE]...")
@click.option("--marks", "holds", flag_value="marks", help="The cells hold marks, not answers.")
@click.option("--answers", "holds", flag_value="answers", help="They hold answers, come what may.")
@click.option(
    "--set",
    "override",
    multiple=True,
    metavar="WHO:PART=MARK",
    callback=_by_part,
    help="Give a mark of your own. PART is such as 3b, or 'score'. No MARK takes it back.",
)
@click.option(
    "--answer",
    multiple=True,
    metavar="WHO:PART=TEXT",
    callback=_by_part,
    help="Type or correct an answer.",
)
@click.option(
    "--comment",
    multiple=True,
    metavar="WHO[:PART]=TEXT",
    callback=_by_part,
    help="Comment on a paper or a part. The feedback shows it.",
)
@click.option(
    "--give",
    multiple=True,
    metavar="ROW=WHO",
    callback=pairs,
    help="Give an unmatched row, or a paper that was handed in, to a student.",
)
@click.option("--excuse", multiple=True, metavar="WHO", help="Excuse a student from this quiz.")
@click.option("--drop", multiple=True, metavar="3|3b", help="Count this for no one.")
@click.option("--keep", multiple=True, metavar="3|3b", help="Count a dropped one again.")
@click.option(
    "--accept", multiple=True, metavar="WHO|all", help="Settle the doubts that were last listed."
)
@click.option(
    "--forget", multiple=True, metavar="WHO|FILE", help="Take a paper's or a file's answers away."
)
@click.option(
    "--undo", multiple=True, type=int, metavar="N", help="Take back an import or a decision."
)
@click.option(
    "--feedback/--no-feedback",
    default=None,
    help="Write a PDF for each student.  [default: for up to 200]",
)
@click.option("--column", metavar="TEXT", help="The gradebook's heading.  [default: the title]")
@click.option(
    "--follow-up",
    type=click.Choice(["class", "student"], False),
    help="Also build a quiz aimed at the class's misconceptions, or at each student's own.",
)
@click.option("--questions", type=int, metavar="N", help="The follow-up's length.  [default: 5]")
@click.option("--out", metavar="DIR", help="Its folder.  [default: DIR-follow-up]")
def grade(
    follow_up: Any, questions: int | None, out: str | None, holds: Any, **options: Any
) -> None:
    """Mark a built quiz, and say what the class misunderstands.

    DIR is the build's folder. A SOURCE is its responses.csv or responses.xlsx filled in, a form's
    export, Moodle's responses report or Canvas's student analysis. Each joins the sources given
    before, and takes the place of its own earlier version. All are marked by the present keys.

    WHO is an id, a name or a paper's code. 'fairquiz history' gives the numbers for --undo.

    \b
    Examples:
      fairquiz grade output/week3 output/week3/responses.xlsx
      fairquiz grade output/week3 --set 0020417:3b=0.5 --drop 7
      fairquiz grade output/week3 --follow-up student
    """
    if not follow_up and (out or questions is not None):
        raise click.UsageError("--out and --questions are for --follow-up. Marks stay in DIR.")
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
    counts = [f"{counted(len(marks.results), 'paper')} marked"]
    others = {
        "provisional": len(provisional),
        "missing": len(marks.missing),
        "excused": len(marks.excused),
    }
    counts += [f"{count:,} {what}" for what, count in others.items() if count]
    click.echo(f"{marks.edition.record.title}: {', '.join(counts)}, in {graded.folder}")
    section(
        "Not marked", [f"- {each.doubt.message}." for each in marks.strays], _LISTED, "the report"
    )
    problems = [f"- {each.label}: {'; '.join(each.problems)}." for each in provisional]
    section("Provisional, for you to settle", problems, _LISTED, "marks.csv")
    section("Missing", [f"- {paper.label}" for paper in marks.missing], _LISTED, "marks.csv")
    section("Changed", [f"- {change}" for change in graded.changes], _LISTED, "marks/changes.txt")
    section("Added to the log", [*map(_line, graded.events)], _LISTED, "fairquiz history")
    section(
        "Commonest misconceptions",
        [
            f"{each.id:30} {each.students:,} of {counted(each.exposed, 'student')}"
            for each in marks.misconceptions[:3]
        ],
    )
    files = graded.files.items()
    section("Private", [f"{path.relative_to(graded.folder)!s:33} {what}" for path, what in files])
    section("Notes", [f"- {note}" for note in graded.notes])


@click.command()
@click.argument("folder", metavar="DIR")
@click.argument("who", required=False)
def history(folder: str, who: str | None) -> None:
    """List every import and decision, or show how one student's mark came about.

    WHO is an id, a name or a paper's code. 'fairquiz grade DIR --undo N' takes entry N back.
    """
    found = fairquiz.history(folder, who)
    for event in found.events:
        click.echo(_line(event))
    if not found.events:
        click.echo(Message("history.nothing", who=who))
    for working in found.workings:
        _show_working(working)


def _line(event: "Event") -> str:
    what = Message("history.undone", what=event.what) if event.undone else event.what
    return f"{event.number:>3}  {what}"


def _show_working(working: "Working") -> None:
    result = working.result
    section(result.label, [*working.lines, *(f"? {each}" for each in result.problems)])
