"""The commands that look into the bank, and start or check a file."""

import sys
from typing import Any

import click

import fairquiz
from fairquiz.cli.output import Ticker, counted


@click.command(name="list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with titles in every language.")
@click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "ko"], False),
    default="en",
    help="The language of the titles.",
)
def list_(as_json: bool, language: str) -> None:
    """List the items and the ready quizzes."""
    catalogue = fairquiz.list_bank()
    if as_json:
        import dataclasses
        import json

        click.echo(json.dumps(dataclasses.asdict(catalogue), indent=2))
        return
    topic = None
    for item in catalogue.items:
        if item.topic != topic:
            topic = item.topic
            click.echo(f"Topic {topic}")
        click.echo(f"  {item.id:30}{item.title[language]}")
        click.echo(
            f"  {'':30}level {item.level}, {item.minutes} minutes; cases: {', '.join(item.cases)}"
        )
    click.echo("Ready quizzes")
    for quiz in catalogue.quizzes:
        click.echo(
            f"  {quiz.name:30}{quiz.title[language]} "
            f"({quiz.questions} questions, {quiz.minutes} minutes)"
        )


@click.command()
@click.argument("item")
@click.option("--seed", metavar="TEXT", help="The same seed shows the same variant.")
@click.option("--lang", "language", metavar="en|ko", default="en", help="The language.")
@click.option("--case", metavar="NAME", help="Draw from this teaching case only.")
@click.option("--out", metavar="FILE", help="Write a .pdf or .html file, in place of text.")
def show(item: str, out: str | None, **options: Any) -> None:
    """Show one variant of an item, with its solution.

    ITEM is an id from 'fairquiz list', or an item file.
    """
    preview = fairquiz.show(item, **options)
    if out:
        preview.save(out)
    click.echo(f"Wrote {out} (seed {preview.seed})." if out else preview.text())


@click.command()
@click.argument("targets", nargs=-1, metavar="[ITEM | TOPIC | FILE | DIR]...")
@click.option(
    "--draws",
    type=int,
    default=100,
    metavar="N",
    show_default=True,
    help="Draws of each case, in each language. An item gets at least three times that.",
)
def check(targets: tuple[str, ...], draws: int) -> None:
    """Prove items sound: by default, the whole bank.

    Each draw is rendered in every format and marked. The draws together must be varied, of even
    effort and hard to guess. The exit status is 1 if an item fails.
    """
    with Ticker() as progress:
        verdicts = fairquiz.check(targets, draws=draws, progress=progress)
    passed = [verdict for verdict in verdicts if not verdict.fault]
    if passed:
        click.echo(f"{'item':32}cases  draws  languages  variants  guessing gains")
    for each in passed:
        click.echo(
            f"{each.item:32}{each.cases:5}{each.draws:7}  {' '.join(each.languages):9}"
            f"{f'{each.variants}+':>10}{each.advantage:16.0%}"
        )
    for each in verdicts:
        if each.fault:
            click.echo(f"\nFAILED {each.item}\n{each.fault}")
    click.echo(f"\n{len(passed)} of {counted(len(verdicts), 'item')} passed.")
    sys.exit(len(passed) < len(verdicts))


@click.group()
def new() -> None:
    """Write a commented file to start from."""


@new.command()
@click.argument("name")
def quiz(name: str) -> None:
    """Write the quiz file NAME.yaml."""
    path = fairquiz.new_quiz(name)
    click.echo(f'Wrote {path}. Edit it, then run: fairquiz build "{path}" --students 30')


@new.command()
@click.argument("name")
def item(name: str) -> None:
    """Write the item file NAME.yaml."""
    path = fairquiz.new_item(name)
    click.echo(f'Wrote {path}. Edit it, then run: fairquiz check "{path}"')


COMMANDS = (list_, show, check, new)
