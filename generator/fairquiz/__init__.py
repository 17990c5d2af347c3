"""Exact, randomised exercises on fairness metrics, selection bias and score calibration."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fairquiz.api.build import Build, build
    from fairquiz.api.catalogue import Catalogue, list_bank, new_item, new_quiz
    from fairquiz.api.check import Verdict, check
    from fairquiz.api.drill import Drill
    from fairquiz.api.follow_up import follow_up
    from fairquiz.api.grade import Grading, grade, history, read_marks
    from fairquiz.api.push import Push, push_canvas
    from fairquiz.api.show import Preview, show
    from fairquiz.api.term import Term, term
    from fairquiz.errors import InputError
    from fairquiz.quizzes.record import Record, read_record
    from fairquiz.web.server import Server

__all__ = [
    "Build",
    "Catalogue",
    "Drill",
    "Grading",
    "InputError",
    "Preview",
    "Push",
    "Record",
    "Server",
    "Term",
    "Verdict",
    "build",
    "check",
    "follow_up",
    "grade",
    "history",
    "list_bank",
    "new_item",
    "new_quiz",
    "push_canvas",
    "read_marks",
    "read_record",
    "show",
    "term",
]

# Imported on first use, so that `fairquiz --help` and `fairquiz.core` start at once.
_MODULES = {
    "api.build": ("Build", "build"),
    "api.catalogue": ("Catalogue", "list_bank", "new_item", "new_quiz"),
    "api.check": ("Verdict", "check"),
    "api.drill": ("Drill",),
    "errors": ("InputError",),
    "api.follow_up": ("follow_up",),
    "api.grade": ("Grading", "grade", "history", "read_marks"),
    "api.show": ("Preview", "show"),
    "api.push": ("Push", "push_canvas"),
    "api.term": ("Term", "term"),
    "quizzes.record": ("Record", "read_record"),
    "web.server": ("Server",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"fairquiz.{module}"), name)
        raise AttributeError(f"module 'fairquiz' has no attribute '{name}'")  # not shown
