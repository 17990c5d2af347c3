"""The command that marks."""

from typing import Any

import click

import fairquiz
from fairquiz.cli.builds import summarise
from fairquiz.cli.saying import Ticker, counted, section

_LISTED = 25


def _overrides(_: object, __: object, values: tuple[str, ...]) -> dict[tuple[str, str], str]:
    marks = {}
    for value in values:
        target, equals, mark = value.rpartition("=")
        who, colon, part = target.rpartition(":")
        if not (equals and colon and who):
            raise click.BadParameter(f"write it as K7M2QX:3b=0.5, not as '{value}'.")
        marks[who, part] = mark
    return marks


@click.command()
@click.argument("folder", metavar="DIR")
@click.argument("responses", required=False)
@click.option("--marks", "holds", flag_value="marks", help="The cells hold marks, not answers.")
@click.option("--answers", "holds", flag_value="answers", help="They hold answers, come what may.")
@click.option(
    "--set",
    "override",
    multiple=True,
    metavar="WHO:PART=MARK",
    callback=_overrides,
    help="Give a mark of your own. PART is such as 3b, or 'score'. No MARK takes it back.",
)
@click.option("--drop", multiple=True, metavar="3|3b", help="Count this for no one.")
@click.option("--keep", multiple=True, metavar="3|3b", help="Count a dropped one again.")
@click.option(
    "--accept", multiple=True, metavar="WHO|all", help="Let a duplicate or doubtful row stand."
)
@click.option("--forget", multiple=True, metavar="WHO", help="Take a paper's answers away.")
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

    DIR is the build's folder. RESPONSES is its responses.csv or responses.xlsx filled in, a form's
    export with the papers' codes, Moodle's responses report or Canvas's student analysis. Its
    answers join those marked before. Without it, those are marked again by the present keys.

    WHO is an id, a name or a paper's code.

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
        length = {} if questions is None else {"questions": questions}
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
    counts += [f"{len(provisional):,} provisional"] * bool(provisional)
    counts += [f"{len(marks.missing):,} missing"] * bool(marks.missing)
    click.echo(f"{marks.book.record.title}: {', '.join(counts)}, in {graded.folder}")
    section("Not marked", [f"- {stray}." for stray in marks.strays], _LISTED, "the report")
    problems = [f"- {each.label}: {'; '.join(each.problems)}." for each in provisional]
    section("Provisional, for you to settle", problems, _LISTED, "marks.csv")
    section("Missing", [f"- {paper.label}" for paper in marks.missing], _LISTED, "marks.csv")
    section("Changed", [f"- {change}" for change in graded.changes], _LISTED, "marks/changes.txt")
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
