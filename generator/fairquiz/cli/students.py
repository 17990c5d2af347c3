"""The commands that stay open: the drill, and the local pages."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

import fairquiz
from fairquiz.errors import InputError, Place
from fairquiz.system.privacy import create_private

_progress_file = click.option(
    "--file",
    metavar="FILE",
    envvar="FAIRQUIZ_PROGRESS",
    show_envvar=True,
    help="The drill's progress file.  [default: in your user data folder]",
)


@click.command()
@click.argument("targets", nargs=-1, metavar="[TOPIC | ITEM | QUIZ]...")
@click.option("--lang", "language", metavar="en|ko", default="en", help="The language.")
@click.option("--seed", metavar="TEXT", help="With the same progress, asks the same questions.")
@click.option("--progress", is_flag=True, help="Show your mastery of each topic, and stop.")
@click.option("--export", metavar="FILE", help="Write every answer so far to a new CSV file.")
@click.option("--reset", is_flag=True, help="Forget every answer, after asking.")
@_progress_file
def drill(progress: bool, export: str | None, reset: bool, **options: Any) -> None:
    """Practise with new numbers every time. What you miss comes back.

    The topics are metrics, selection and calibration; by default, all three. Progress is saved
    after each answer.
    """
    from fairquiz.cli.terminal import Terminal

    practice = fairquiz.Drill(**options)
    terminal = Terminal(practice)
    terminal.warn()
    if export:
        try:
            with create_private(Path(export)) as file:
                file.write(practice.export())
        except OSError as error:
            raise InputError(f"cannot write this file: {error.strerror}.", Place(export)) from None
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


@click.command()
@click.argument("folder", default=".", metavar="[DIR]")
@click.option("--port", type=int, default=8470, metavar="N", show_default=True, help="0 is any.")
@click.option(
    "--labs-on",
    metavar="ADDRESS",
    help="Serve the labs, and nothing else, to a class: at this address of this computer.",
)
@click.option(
    "--browser/--no-browser", default=None, help="Open the page.  [default: in a terminal]"
)
@_progress_file
def serve(browser: bool | None, **options: Any) -> None:
    """Open the teacher's page, the drill and the two labs in a browser.

    Quizzes and builds are kept in DIR, by default the current folder.
    """
    import webbrowser
    from tempfile import TemporaryDirectory

    server = fairquiz.Server(**options)
    click.echo(f"Open {server.address}\nCtrl-C stops the server.")
    with TemporaryDirectory() as private:
        if browser or (browser is None and sys.stdout.isatty()):
            # Other accounts can read a command's arguments, so the token goes through a file.
            start = Path(private, "fairquiz.html")
            start.write_text(
                f'<meta http-equiv="refresh" content="0;url={server.address}">', "utf-8"
            )
            webbrowser.open(start.as_uri())
        server.run()
