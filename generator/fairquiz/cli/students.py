"""The commands that stay open: the drill, and the local pages."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

import fairquiz
from fairquiz.cli.help import Command
from fairquiz.cli.language import user_language
from fairquiz.cli.output import say
from fairquiz.errors import InputError, Place, os_reason
from fairquiz.messages import Message
from fairquiz.system.privacy import create_private
from fairquiz.system.wording import LANGUAGES

_progress_file = click.option(
    "--file", metavar="FILE", envvar="FAIRQUIZ_PROGRESS", show_envvar=True
)


@click.command(cls=Command)
@click.argument("targets", nargs=-1, metavar="[TOPIC | ITEM | QUIZ]...")
@click.option("--lang", "language", metavar="|".join(LANGUAGES), default=user_language)
@click.option("--seed", metavar="TEXT")
@click.option("--progress", is_flag=True)
@click.option("--export", metavar="FILE")
@click.option("--reset", is_flag=True)
@_progress_file
def drill(progress: bool, export: str | None, reset: bool, **options: Any) -> None:
    from fairquiz.cli.terminal import Terminal

    practice = fairquiz.Drill(**options)
    terminal = Terminal(practice)
    terminal.warn()
    if export:
        try:
            with create_private(Path(export)) as file:
                file.write(practice.export())
        except OSError as error:
            message = Message("cli-errors.cannot write", reason=os_reason(error))
            raise InputError(message, Place(export)) from None
        click.echo(practice.wording("exported", path=export))
    if reset and click.confirm(practice.wording("really reset")):
        practice.reset()
    if progress or reset:
        terminal.mastery()
    elif not export:
        # Where there is one, it lets the arrow keys edit a line.
        with suppress(ImportError):
            import readline  # noqa: F401
        terminal.run()


@click.command(cls=Command)
@click.argument("folder", default=".", metavar="[DIR]")
@click.option("--port", type=int, default=8470, metavar="N", show_default=True)
@click.option("--labs-on", metavar="ADDRESS")
@click.option("--browser/--no-browser", default=None)
@_progress_file
def serve(browser: bool | None, **options: Any) -> None:
    import webbrowser
    from tempfile import TemporaryDirectory

    server = fairquiz.Server(**options)
    # The bank's items take the course's words from the current folder.
    os.chdir(options["folder"])
    say(Message("cli.serving", address=server.address))
    with TemporaryDirectory() as private:
        if browser or (browser is None and sys.stdout.isatty()):
            # Other accounts can read a command's arguments, so the token goes through a file.
            start = Path(private, "fairquiz.html")
            start.write_text(
                f'<meta http-equiv="refresh" content="0;url={server.address}">', "utf-8"
            )
            webbrowser.open(start.as_uri())
        server.run()
