"""The command that joins the marked builds of a term."""

from typing import Any

import click

import fairquiz
from fairquiz.cli.builds import summarise
from fairquiz.cli.help import Command
from fairquiz.cli.language import said
from fairquiz.cli.output import Ticker, bullets, padded, say, section
from fairquiz.messages import Message

_LISTED = 25


@click.command(cls=Command)
@click.argument("folders", nargs=-1, required=True, metavar="DIR...")
@click.option("--out", required=True, metavar="DIR")
@click.option("--lang", "language", metavar="LANG")
@click.option("--follow-up", type=click.Choice(["class", "student"], False))
@click.option("--questions", type=int, metavar="N")
@click.option("--follow-up-out", metavar="DIR")
def term(questions: int | None, **options: Any) -> None:
    if not options["follow_up"] and (options["follow_up_out"] or questions is not None):
        raise click.UsageError(said(Message("cli-errors.only for term follow-up")))
    if questions is not None:
        options["questions"] = questions
    with Ticker() as progress:
        joined = fairquiz.term(progress=progress, **options)
    open = [row for row in joined.rows if row.open]
    counts = {"builds": len(joined.builds), "students": len(joined.rows), "open": len(open)}
    say(Message("term.summary", **counts))
    lines = [Message("term.of", who=row.label, what=each) for row in open for each in row.open]
    section(Message("term.open"), bullets(lines), _LISTED, "term.csv")
    outcomes = [
        f"{padded(each.id, 30)} {said(Message(f'term.{each.change.outcome}'))}"
        for each in joined.trends
    ]
    section(Message("term.misconceptions"), outcomes, _LISTED, "term.html")
    files = [f"{padded(path, 30)} {said(purpose)}" for path, purpose in joined.files.items()]
    section(Message("cli.private"), files)
    section(Message("cli.notes"), bullets(joined.notes))
    if joined.follow_up:
        click.echo()
        summarise(joined.follow_up)
