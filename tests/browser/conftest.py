import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

import fairquiz
from support import KINDS, ROOT, roster, write

STUDENTS = {"0020417": "김똠", "0000731": "<img src=x onerror=alert(1)> &amp; Zoë"}
STEPS = """\
id: steps
topic: odd
title: An order alone
draw: {a: 'between(2, 99)'}
text: Take $x = {{ a }}$.
parts:
  - kind: order
    ask: Put these in order.
    options: {one: {text: Square $x$}, two: {text: Add 1}, three: {text: Say}}
solution: Work outwards.
"""
OFFLINE = ["background-networking", "component-update", "sync", "quic"]


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing: see tests/run")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of a ready quiz, "odd" or "kinds", with two papers and two variants a slot."""

    @cache
    def build(quiz, language):
        folder = tmp_path_factory.mktemp(f"{quiz}-{language}")
        write(folder / "kinds.yaml", KINDS)
        write(folder / "steps.yaml", STEPS)
        own = {
            "odd": Path(__file__).with_name("odd-quiz.yaml"),
            "kinds": write(folder / "quiz.yaml", "questions: [kinds, steps]"),
        }
        fairquiz.build(
            own.get(quiz, quiz),
            formats=["qti21", "qti30", "html"],
            roster=roster(folder, STUDENTS),
            variants=2,
            language=language,
            seed="a-secret-seed",
            out=folder / "out",
        )
        return folder / "out"

    return build


@pytest.fixture(scope="session")
def npm():
    def find(name):
        path = ROOT / ".venv/node_modules" / name
        return path if path.exists() else lacking(name)

    return find


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or lacking("chromium")
    with sync_playwright() as playwright:
        flags = [f"--disable-{name}" for name in OFFLINE]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def page(chromium):
    """A tab that can load files, and nothing else."""
    with chromium.new_context() as context:
        context.route(lambda url: not url.startswith("file:"), lambda route: route.abort())
        context.set_default_timeout(20_000)
        yield context.new_page()


@pytest.fixture(scope="session")
def firefox_program():
    return shutil.which("firefox-esr") or lacking("firefox-esr")


class Served:
    """`fairquiz serve` as a process, with `folder` as its working folder."""

    def __init__(self, home):
        self.folder, self.progress = home / "work", home / "progress.sqlite"
        self.folder.mkdir()
        self.start(0)

    def start(self, port):
        options = ["--port", str(port), "--no-browser", "--file", self.progress]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "fairquiz", "serve", *options],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.origin, self.token = self._process.stdout.readline().split()[1].split("/?token=")

    def restart(self):
        """On the same port, with a new token."""
        self.close()
        self.start(urlsplit(self.origin).port)

    def close(self):
        self._process.kill()
        self._process.communicate()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """One server for all the tests of a module."""
    with closing(Served(tmp_path_factory.mktemp("served"))) as server:
        yield server


@pytest.fixture
def open_tab(chromium):
    """Opens a tab of a new profile that can load only addresses that begin with `prefix`.

    `options` are Playwright's for a context. An error in a page's script fails the test.
    """
    errors = []
    with ExitStack() as stack:

        def open_(prefix, **options):
            context = stack.enter_context(chromium.new_context(**options))
            context.route(lambda url: not url.startswith(prefix), lambda route: route.abort())
            context.set_default_timeout(20_000)
            context.on("weberror", lambda error: errors.append(error.error))
            return context.new_page()

        yield open_
    assert not errors


@pytest.fixture
def tab(open_tab, served):
    """A tab that holds the token of `served`, and can load only its pages."""
    tab = open_tab(f"{served.origin}/", base_url=served.origin)
    tab.request.get(f"/static/dom.js?token={served.token}")
    return tab


@pytest.fixture(scope="session")
def axe(npm):
    """The serious faults that axe finds in a tab as it is now, each with its elements."""
    source = npm("axe-core/axe.min.js").read_text("utf-8")

    def faults(tab):
        # Not as a script element, which a served page's policy would refuse.
        if not tab.evaluate("'axe' in window"):
            tab.evaluate(f"() => {{ {source} }}")
        return tab.evaluate("""async () => (await axe.run({resultTypes: ['violations']})).violations
            .filter((each) => ['serious', 'critical'].includes(each.impact))
            .map((each) => [each.id, each.nodes.map((node) => node.html)])""")

    return faults
