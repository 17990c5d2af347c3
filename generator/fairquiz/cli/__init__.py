"""The command line: a thin layer over the Python API."""

import atexit
import gc
import io
import re
import sys
from contextlib import suppress
from typing import Any

# Imports and the work make many small objects and next to no cycles: looking for garbage is wasted.
# ruff: noqa: E402
gc.set_threshold(1_000_000, 50, 50)
atexit.register(gc.freeze)

import click

from fairquiz.cli import authors, builds, marks, students, terms
from fairquiz.cli.help import Group, translate_click
from fairquiz.cli.language import check_language, said
from fairquiz.errors import InputError
from fairquiz.messages import Message

translate_click()


class _Commands(Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A console in a legacy encoding must not turn a student's name into a crash.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")
        # Python hands on bytes that it cannot decode as surrogates, which no file can hold.
        if unread := next((each for each in args if re.search("[\ud800-\udfff]", each)), None):
            ctx.fail(said(Message("cli-errors.not text", argument=click.format_filename(unread))))
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            check_language()
            return super().invoke(ctx)
        except InputError as error:
            click.echo(said(Message("cli.error", error=error)), err=True)
            ctx.exit(2)


@click.group("fairquiz", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fairquiz")
def main() -> None:
    pass


for _command in (
    builds.build,
    builds.push,
    marks.grade,
    marks.history,
    terms.term,
    students.drill,
    students.serve,
    *authors.COMMANDS,
):
    main.add_command(_command)
