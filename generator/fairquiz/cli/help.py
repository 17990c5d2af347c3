"""The text of --help, and click's own words, from each language's help.toml.

That file is not YAML because importing the YAML parser would make --help a fifth slower.
"""

from functools import cache
from typing import Any

import click
import click.parser

from fairquiz.cli.language import user_language
from fairquiz.cli.output import FILLER, with_fillers
from fairquiz.messages import ENGLISH, wording_folder


class Command(click.Command):
    """A command whose help is the table of its name: `about`, and an entry for each option."""

    def get_help(self, ctx: click.Context) -> str:
        for command in (self, *getattr(self, "commands", {}).values()):
            _fill_in(command)
        if option := self.get_help_option(ctx):
            option.help = _help_texts("fairquiz")["--help"]
        return super().get_help(ctx).replace(FILLER, "")

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_translated(piece) for piece in super().collect_usage_pieces(ctx)]


class Group(Command, click.Group):
    command_class = Command


def translate_click() -> None:
    """Puts help.toml in the place of gettext, which reads only compiled catalogues."""
    for module in (
        click.core,
        click.exceptions,
        click.formatting,
        click.parser,
        click.termui,
        click.types,
    ):
        vars(module).update(_=_translated, ngettext=_translated_by_count)


def _translated(english: str) -> str:
    if (language := user_language()) == ENGLISH:
        return english
    return str(_tables(language).get("click", {}).get(english, english))


def _translated_by_count(singular: str, plural: str, count: int) -> str:
    return _translated(singular if count == 1 else plural)


def _fill_in(command: click.Command) -> None:
    texts = _help_texts(str(command.name))
    command.help = texts["about"]
    for option in command.params:
        if isinstance(option, click.Option):
            option.help = texts[option.opts[0]]


def _help_texts(command: str) -> dict[str, str]:
    texts = _tables(ENGLISH)[command] | _tables(user_language()).get(command, {})
    return {key: with_fillers(text) for key, text in texts.items()}


@cache
def _tables(language: str) -> dict[str, Any]:
    import tomllib

    path = wording_folder() / language / "help.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
