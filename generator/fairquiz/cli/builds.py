"""The commands that build a quiz, and send it to an LMS."""

from typing import Any

import click

import fairquiz
from fairquiz.cli.help import Command, Group
from fairquiz.cli.language import said
from fairquiz.cli.output import Ticker, bullets, padded, paragraph, say, section
from fairquiz.messages import Message
from fairquiz.system.wording import LANGUAGES


def pairs(_: object, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    """Values such as OLD=NEW."""
    for value in values:
        if "=" not in value[1:]:
            raise click.BadParameter(
                said(Message("cli-errors.write as", form=option.metavar, got=value))
            )
    return dict(value.split("=", 1) for value in values)


@click.command(cls=Command)
@click.argument("quiz")
@click.option("--students", type=int, metavar="N")
@click.option("--roster", metavar="FILE")
@click.option("--match", type=click.Choice(["id", "name"], False))
@click.option("--same", multiple=True, metavar="OLD=NEW", callback=pairs)
@click.option("--versions", type=int, metavar="N")
@click.option("--spare", type=int, metavar="N")
@click.option("--variants", type=int, metavar="N")
@click.option("--format", "formats", metavar="F,F…", default="pdf,json", show_default=True)
@click.option("--lang", "language", metavar="|".join(LANGUAGES))
@click.option("--page", metavar="a4|letter")
@click.option("--layout", metavar="spacious|compact")
@click.option("--answer-sheet/--no-answer-sheet", default=None)
@click.option("--seed", metavar="TEXT")
@click.option("--out", metavar="DIR")
@click.option("--avoid", multiple=True, metavar="DIR")
@click.option("--fresh", is_flag=True)
@click.option("--split", is_flag=True)
@click.option("--reprint", multiple=True, metavar="WHO")
@click.option("--reissue", multiple=True, metavar="WHO")
@click.option("--large-print", multiple=True, metavar="WHO")
@click.option("--normal-print", multiple=True, metavar="WHO")
def build(quiz: str, formats: str, **options: Any) -> None:
    with Ticker() as progress:
        built = fairquiz.build(quiz, formats=formats.split(","), progress=progress, **options)
    summarise(built)


def summarise(built: "fairquiz.Build") -> None:
    counts = [Message("cli.questions", n=built.questions, minutes=built.minutes)]
    if built.papers:
        counts.append(Message("cli.papers", n=len(built.papers)))
    if built.variants:
        counts.append(Message("cli.pools", n=built.variants))
    say(Message("cli.summary", title=built.title, counts=counts, folder=built.folder))
    for private, heading in ((False, Message("cli.for students")), (True, Message("cli.private"))):
        lines = [
            f"{padded(file.path.relative_to(built.folder), 22)} {said(file.purpose)}"
            for file in built.files
            if file.private == private
        ]
        section(heading, lines)
    section(Message("cli.notes"), bullets(built.notes))
    for file in built.files:
        if file.import_steps:
            click.echo()
            say(Message("cli.to import", file=file.path.name))
            click.echo(paragraph(file.import_steps))


@click.group(cls=Group)
def push() -> None:
    pass


@push.command()
@click.argument("folder", metavar="DIR")
@click.option("--url", required=True, envvar="CANVAS_URL")
@click.option("--course", metavar="ID")
@click.option("--dry-run", is_flag=True)
def canvas(folder: str, dry_run: bool, **options: Any) -> None:
    with Ticker() as progress:
        pushed = fairquiz.push_canvas(folder, dry_run=dry_run, progress=progress, **options)
    where = "cli-push.would be at" if dry_run else "cli-push.is at"
    say(Message(where, title=pushed.title, address=pushed.address))
    for name, size in pushed.groups.items():
        click.echo(f"  {said(Message('cli-push.group', name=name, n=size))}")
    say(Message("cli-push.nothing sent") if dry_run else Message("cli-push.sent", n=pushed.sent))
    for note in pushed.notes:
        say(Message("cli-push.note", note=note))
