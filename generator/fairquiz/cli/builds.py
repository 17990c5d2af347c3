"""The commands that build a quiz, and send it to an LMS."""

from typing import Any

import click

import fairquiz
from fairquiz.cli.output import Ticker, counted, section
from fairquiz.messages import Message


def pairs(_: object, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    """Values such as OLD=NEW."""
    for value in values:
        if "=" not in value[1:]:
            raise click.BadParameter(Message("grade.write as", form=option.metavar, got=value))
    return dict(value.split("=", 1) for value in values)


@click.command()
@click.argument("quiz")
@click.option("--students", type=int, metavar="N", help="Make N unnamed papers.")
@click.option(
    "--roster",
    metavar="FILE",
    help="A paper for each student of a CSV file, workbook, gradebook export or list of names.",
)
@click.option(
    "--match",
    type=click.Choice(["id", "name"], False),
    help="What tells who is who, where a changed roster leaves that unclear.",
)
@click.option(
    "--same",
    multiple=True,
    metavar="OLD=NEW",
    callback=pairs,
    help="The student of paper OLD is NEW on this roster. With no NEW, they have left.",
)
@click.option(
    "--versions",
    type=int,
    metavar="N",
    help="Deal out only N different papers, which are quicker to mark by hand.",
)
@click.option("--spare", type=int, metavar="N", help="Add N unnamed papers.")
@click.option(
    "--variants",
    type=int,
    metavar="N",
    help="The size of each question's pool in an LMS or drill format.  [default: 50]",
)
@click.option(
    "--format",
    "formats",
    metavar="F,F…",
    default="pdf,json",
    help="What to write: pdf, json, html, moodle, canvas, canvas-json, qti21, qti30, blackboard, "
    "brightspace, drill, scorm. quiz.json is always written.",
    show_default=True,
)
@click.option("--lang", "language", metavar="en|ko", help="The language, in place of the quiz's.")
@click.option("--page", metavar="a4|letter", help="The page size, in place of the quiz's.")
@click.option(
    "--seed",
    metavar="TEXT",
    help="Decides every draw. Without one, a secret seed is made and kept in quiz.json.",
)
@click.option("--out", metavar="DIR", help="The folder to write to.  [default: output/QUIZ]")
@click.option(
    "--avoid", multiple=True, metavar="DIR", help="Keep clear of the numbers of an earlier build."
)
@click.option(
    "--fresh", is_flag=True, help="Start a new edition with new numbers, and set the old one aside."
)
@click.option(
    "--split", is_flag=True, help="Also write worksheets and solutions as a file per student."
)
@click.option(
    "--reprint",
    multiple=True,
    metavar="WHO",
    help="Also write one issued paper alone. WHO is an id, a name or a paper's code.",
)
@click.option(
    "--reissue",
    multiple=True,
    metavar="WHO",
    help="Give one student new numbers. The old paper can still be marked.",
)
def build(quiz: str, formats: str, **options: Any) -> None:
    """Write a class set of worksheets with key and solutions, or an LMS's question bank.

    QUIZ is a YAML file, or a ready quiz such as review: 'fairquiz list' names them.

    Building again into the same folder keeps every paper's numbers and code, takes up corrected
    wording and keys, and adds late students.

    \b
    Examples:
      fairquiz build review --roster class.csv --spare 2
      fairquiz build week3.yaml --students 30 --lang ko
      fairquiz build week3.yaml --reprint 0020417
      fairquiz build week3.yaml --format moodle --variants 100
    """
    with Ticker() as progress:
        built = fairquiz.build(quiz, formats=formats.split(","), progress=progress, **options)
    summarise(built)


def summarise(built: "fairquiz.Build") -> None:
    made = [f"{counted(built.questions, 'question')} (about {built.minutes} minutes)"]
    made += [counted(len(built.papers), "paper")] if built.papers else []
    made += [f"pools of {counted(built.variants, 'variant')}"] if built.variants else []
    click.echo(f"{built.title}: {', '.join(made)}, in {built.folder}")
    for private, heading in ((False, "For students"), (True, "Private")):
        files = [file for file in built.files if file.private == private]
        section(heading, [f"{f.path.relative_to(built.folder)!s:22} {f.purpose}" for f in files])
    section("Notes", [f"- {note}" for note in built.notes])
    for file in built.files:
        if file.import_steps:
            steps = click.wrap_text(file.import_steps, 80, "  ", "  ")
            click.echo(f"\nTo import {file.path.name}\n{steps}")


@click.group()
def push() -> None:
    """Send a built quiz to an LMS."""


@push.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--url",
    required=True,
    envvar="CANVAS_URL",
    show_envvar=True,
    help="The course's address, such as https://canvas.example.edu/courses/123.",
)
@click.option("--course", metavar="ID", help="The course's number, if the address lacks it.")
@click.option("--dry-run", is_flag=True, help="Say what would be created, and send nothing.")
def canvas(folder: str, dry_run: bool, **options: Any) -> None:
    """Create the quiz in a Canvas course, unpublished.

    DIR is a build with --format canvas-json. The access token is read from the environment
    variable CANVAS_TOKEN. After an interruption, run the same command again.
    """
    with Ticker() as progress:
        pushed = fairquiz.push_canvas(folder, dry_run=dry_run, progress=progress, **options)
    click.echo(f"{pushed.title}: {'would be created in' if dry_run else 'is at'} {pushed.address}")
    for name, size in pushed.groups.items():
        click.echo(f"  {name}: draws 1 of {size:,}")
    if dry_run:
        click.echo("Nothing was sent.")
    else:
        click.echo(f"Sent {counted(pushed.sent, 'question')}. Look it over, and then publish it.")
    for note in pushed.notes:
        click.echo(f"Note: {note}")
