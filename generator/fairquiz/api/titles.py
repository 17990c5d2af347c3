"""The titles of items, quizzes and teaching cases in one language."""

from collections.abc import Mapping

from fairquiz.items.bank import Entry
from fairquiz.messages import ENGLISH


def title_in(language: str, titles: Mapping[str, str]) -> str:
    """English stands in for a language that has no title, and any other for English."""
    return titles.get(language) or titles.get(ENGLISH) or next(iter(titles.values()))


def case_titles(entry: Entry, language: str) -> dict[str, str]:
    """By the name of each teaching case. One without a title goes by its name."""
    return {name: title_in(language, titles) for name, titles in entry.case_titles.items()}
