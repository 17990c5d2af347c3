"""What the drill page and the labs send of a question that is being answered."""

from typing import Any

from fairquiz.api.drill import Outcome
from fairquiz.document.web import to_web
from fairquiz.labs.opening import lab_address
from fairquiz.quizzes.drill_question import steps
from fairquiz.quizzes.questions import Question
from fairquiz.writers.drill import card


def round_view(
    question: Question, outcomes: list[Outcome], hints: int, *, lab: bool = True
) -> dict[str, Any]:
    """No key goes out before its part is answered, and no step before it is asked for."""
    solution, done = steps(question.solution), len(outcomes) == len(question.parts)
    return card(question) | {
        "outcomes": [
            {
                "response": each.response,
                "verdict": each.mark.verdict,
                "stated": part.key.stated(question.scope.wording),
                "feedback": to_web(each.feedback),
            }
            for each, part in zip(outcomes, question.parts, strict=False)
        ],
        "steps": [to_web(step) for step in solution[: None if done else hints]],
        "more": hints < len(solution),
        "lab": lab_address(question) if done and lab else None,
    }
