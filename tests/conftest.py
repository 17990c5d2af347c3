import os

import pytest

from support import SUM, write

# Before any fixture starts a process, so that the locale of whoever runs the tests plays no part.
os.environ["FAIRQUIZ_LANG"] = "en"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def quiz(tmp_path):
    """A quiz of one small item, which lies beside it as sum.yaml."""
    write(tmp_path / "sum.yaml", SUM)
    return write(tmp_path / "quiz.yaml", "title: Sums\nquestions: [sum]\n")


@pytest.fixture(autouse=True)
def progress_file(tmp_path, monkeypatch):
    """No test touches the progress of whoever runs it."""
    monkeypatch.setenv("FAIRQUIZ_PROGRESS", str(path := tmp_path / "progress.sqlite"))
    return path
