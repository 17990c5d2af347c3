"""What the pages show of a question that is being answered or marked."""

from typing import Any

from fairquiz.api.drill import Outcome
from fairquiz.document.web import to_web
from fairquiz.labs.opening import lab_address
from fairquiz.marking.results import Marked, Result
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


def rubric_html(result: Result, marked: Marked) -> str:
    """What an explanation was asked for, with its model answer and its rubric."""
    question = result.edition.reopened.question(marked.question.id)
    part, prompt = question.parts[marked.position], question.statement.prompts[marked.position]
    return to_web(prompt + part.rule.solution(question.scope, part.letter, False))
