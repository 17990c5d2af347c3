"""Exact, randomised exercises on fairness metrics, selection bias and score calibration."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fairquiz.building import Build, build
    from fairquiz.catalogue import Catalogue, list_bank, new_item, new_quiz
    from fairquiz.checking import Verdict, check
    from fairquiz.drilling import Drill
    from fairquiz.errors import InputError
    from fairquiz.following_up import follow_up
    from fairquiz.grading import Grading, grade, history, read_marks
    from fairquiz.previews import Preview, show
    from fairquiz.pushing import Push, push_canvas
    from fairquiz.quizzes.record import Record, read_record
    from fairquiz.serving import Server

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
]

# Imported on first use, so that `fairquiz --help` and `fairquiz.core` start at once.
_MODULES = {
    "building": ("Build", "build"),
    "catalogue": ("Catalogue", "list_bank", "new_item", "new_quiz"),
    "checking": ("Verdict", "check"),
    "drilling": ("Drill",),
    "errors": ("InputError",),
    "following_up": ("follow_up",),
    "grading": ("Grading", "grade", "history", "read_marks"),
    "previews": ("Preview", "show"),
    "pushing": ("Push", "push_canvas"),
    "quizzes.record": ("Record", "read_record"),
    "serving": ("Server",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"fairquiz.{module}"), name)
        raise AttributeError(f"module 'fairquiz' has no attribute '{name}'")
