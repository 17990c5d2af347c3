"""The commands that look into the bank, and start or check a file."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import click

import fairquiz
from fairquiz.cli.help import Command, Group
from fairquiz.cli.language import said, user_language
from fairquiz.cli.output import Ticker, padded, say
from fairquiz.messages import Message
from fairquiz.system.wording import LANGUAGES

_COLUMNS = {
    "item": (30, "<"),
    "cases": (5, ">"),
    "draws": (5, ">"),
    "languages": (9, "<"),
    "variants": (8, ">"),
    "guessing": (14, ">"),
}
"""The table that `check` prints: each column's width and alignment."""


@click.command(name="list", cls=Command)
@click.option("--json", "as_json", is_flag=True)
@click.option("--lang", "language", type=click.Choice(LANGUAGES, False), default=user_language)
def list_(as_json: bool, language: str) -> None:
    catalogue = fairquiz.list_bank()
    if as_json:
        import dataclasses
        import json

        click.echo(json.dumps(dataclasses.asdict(catalogue), indent=2))
        return
    click.echo("\n".join(_catalogue_lines(catalogue, language)))


def _catalogue_lines(catalogue: "fairquiz.Catalogue", language: str) -> Iterator[str]:
    from fairquiz.api.titles import case_titles, title_in

    for topic, items in groupby(catalogue.items, lambda item: item.topic):
        yield said(Message("cli.topic", topic=topic), language)
        for item in items:
            title = title_in(language, item.title)
            line = Message("cli.item", title=title, level=item.level, minutes=item.minutes)
            yield f"  {item.id:30}{said(line, language)}"
            for name, title in case_titles(item, language).items():
                yield f"    {name:29} {title}"
    yield said(Message("cli.ready quizzes"), language)
    for quiz in catalogue.quizzes:
        title = title_in(language, quiz.title)
        line = Message("cli.quiz", title=title, questions=quiz.questions, minutes=quiz.minutes)
        yield f"  {quiz.name:30}{said(line, language)}"


@click.command(cls=Command)
@click.argument("item")
@click.option("--seed", metavar="TEXT")
@click.option("--lang", "language", metavar="|".join(LANGUAGES), default=user_language)
@click.option("--case", metavar="NAME")
@click.option("--out", metavar="FILE")
def show(item: str, out: str | None, **options: Any) -> None:
    preview = fairquiz.show(item, **options)
    if out:
        preview.save(out)
    say(Message("cli.wrote preview", file=out, seed=preview.seed) if out else preview.text())


@click.command(cls=Command)
@click.argument("targets", nargs=-1, metavar="[ITEM | TOPIC | FILE | DIR]...")
@click.option("--draws", type=int, default=100, metavar="N", show_default=True)
@click.option("--strict", is_flag=True)
def check(targets: tuple[str, ...], draws: int, strict: bool) -> None:
    with Ticker() as progress:
        verdicts = fairquiz.check(targets, draws=draws, progress=progress)
    sound = [verdict for verdict in verdicts if not verdict.fault]
    passed = [verdict for verdict in sound if not (strict and verdict.advice)]
    if sound:
        _table_row([Message(f"cli.column {name}") for name in _COLUMNS])
    for each in sound:
        languages, variants = " ".join(each.languages), f"{each.variants}+"
        _table_row(
            [each.item, each.cases, each.draws, languages, variants, f"{each.advantage:.0%}"]
        )
    for each in verdicts:
        if each.fault:
            _findings(Message("cli.failed", item=each.item), [each.fault])
        elif each.advice or each.waived:
            key = "checks.advice on" if each in passed else "cli.failed"
            _findings(Message(key, item=each.item), [*each.advice, *each.waived])
    click.echo()
    if any(each.advice for each in verdicts):
        say(Message("checks.how to waive"))
    say(Message("cli.passed", passed=len(passed), n=len(verdicts)))
    sys.exit(len(passed) < len(verdicts))


def _findings(heading: Message, lines: Sequence[str]) -> None:
    click.echo("\n".join(["", *map(said, [heading, *lines])]))


def _table_row(cells: Sequence[object]) -> None:
    layout = zip(cells, _COLUMNS.values(), strict=True)
    click.echo("  ".join(padded(cell, columns, align) for cell, (columns, align) in layout))


@click.group(cls=Group)
def new() -> None:
    pass


@new.command()
@click.argument("name")
def quiz(name: str) -> None:
    say(Message("cli.wrote quiz", file=fairquiz.new_quiz(name, user_language())))


@new.command()
@click.argument("name")
def item(name: str) -> None:
    say(Message("cli.wrote item", file=fairquiz.new_item(name, user_language())))


COMMANDS = (list_, show, check, new)
