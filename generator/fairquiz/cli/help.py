"""The text of --help, and click's own words, from each language's help.toml.

That file is not YAML because importing the YAML parser would make --help a fifth slower.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import click
import click.parser

from fairquiz.cli.language import user_language
from fairquiz.cli.output import FILLER, with_fillers
from fairquiz.messages import ENGLISH, wording_folder


class _Formatter(click.HelpFormatter):
    """Wraps lines by their width in a terminal, where a Korean letter takes two columns."""

    def write_text(self, text: str) -> None:
        super().write_text(with_fillers(text))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        super().write_dl([(term, with_fillers(text)) for term, text in rows], col_max, col_spacing)

    def getvalue(self) -> str:
        return super().getvalue().replace(FILLER, "")


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    """A command whose help is the table of its name: `about`, and an entry for each option."""

    context_class = _Context

    def get_help(self, ctx: click.Context) -> str:
        for command in (self, *getattr(self, "commands", {}).values()):
            _fill_in(command)
        if option := self.get_help_option(ctx):
            option.help = _help_texts("fairquiz")["--help"]
        return super().get_help(ctx)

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
    return {**_tables(ENGLISH)[command], **_tables(user_language()).get(command, {})}


@cache
def _tables(language: str) -> dict[str, Any]:
    import tomllib

    path = wording_folder() / language / "help.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
