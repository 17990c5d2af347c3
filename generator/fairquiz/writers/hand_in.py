"""What a page needs to save a file to hand in."""

from typing import Any

from fairquiz import limits
from fairquiz.messages import ENGLISH, read_wording


def hand_in_data(language: str, **own: str) -> dict[str, Any]:
    """The object that hand-in.js reads."""
    return {
        **own,
        "words": read_wording(ENGLISH, "hand_in") | read_wording(language, "hand_in"),
        "limits": {"name": limits.NAME_LENGTH, "answer": limits.COMMENT_LENGTH},
    }
