"""/drill: the drill page, with the terminal's questions, marking and progress."""

import secrets
from dataclasses import replace
from threading import Lock
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request
from msgspec import Struct

from fairquiz.answers import UnreadableError
from fairquiz.api.catalogue import list_bank
from fairquiz.api.drill import LEARNED, Drill, Round, outcome_of, topic_title
from fairquiz.api.titles import title_in
from fairquiz.items import bank
from fairquiz.practice.mastery import Skill
from fairquiz.quizzes.edition import number_rule
from fairquiz.quizzes.questions import Question
from fairquiz.web.question_view import round_view
from fairquiz.web.site import body, language, page, site, words

_OPEN_ROUNDS = 200


class _Move(Struct):
    round: str | None = None
    part: int = 0
    """How many answers the page has seen marked. One that is sent twice then counts once."""
    value: str = ""


def pages() -> Blueprint:
    blueprint = Blueprint("drill", __name__, url_prefix="/drill")
    drills: dict[tuple[str, str], Drill] = {}
    rounds: dict[str, Round] = {}
    lock = Lock()

    def drill_of(name: str) -> Drill:
        # The bank's own, and never a file of that name that lies where the server was started.
        files = bank.quizzes() | bank.items()
        if name and name not in (*bank.topics(), *files):
            abort(404)
        if (name, language()) not in drills:
            targets = [name if name in bank.topics() else files[name]] if name else []
            drills[name, language()] = Drill(
                targets, language=language(), file=site().progress_file
            )
        return drills[name, language()]

    @blueprint.get("")
    def drill_page() -> str:
        chosen, wording = request.args.get("of", ""), words("drill")
        ranges = {"": wording("everything")} | {t: topic_title(t, language()) for t in bank.TOPICS}
        for quiz in list_bank().quizzes:
            ranges.setdefault(quiz.name, title_in(language(), quiz.title))
        with lock:
            first = drill_of(chosen).subjects[0]
        ranges.setdefault(chosen, title_in(language(), first.entry.title))
        rule = number_rule(wording, first.tolerance)
        return page("served-drill", "drill", ranges=ranges.items(), chosen=chosen, rule=rule)

    @blueprint.get("/answers.csv")
    def export() -> Response:
        with lock:
            data = drill_of("").export()
        return Response(data, mimetype="text/csv", headers={"Content-Disposition": "attachment"})

    @blueprint.post("/<any(start, next, another, item, hint, answer, reset):action>")
    def move(action: str) -> Response:
        asked = body(_Move)
        with lock:
            drill = drill_of(request.args.get("of", ""))
            key, round = asked.round or "", rounds.get(asked.round or "")
            if round is None and action in ("hint", "answer"):
                # A new question in its place would wipe what the student has typed.
                abort(409, drill.wording("gone"))
            if round and round.question.scope.wording.language != language():
                round = rounds[key] = _translated(round)
            if action == "reset":
                drill.reset()
            if round is None or action not in ("start", "hint", "answer"):
                source = drill_of(asked.value) if action == "item" else drill
                key, round = (
                    secrets.token_hex(8),
                    source.next(round if action == "another" else None),
                )
                rounds[key] = round
                if len(rounds) > _OPEN_ROUNDS:
                    del rounds[next(iter(rounds))]
            elif action == "hint":
                round.hint()
            elif action == "answer" and asked.part == len(round.outcomes):
                try:
                    round.answer(asked.value)
                except UnreadableError:
                    return jsonify(None)
            return jsonify(_view(drill, round) | {"round": key})

    return blueprint


def _translated(round: Round) -> Round:
    """The same question, answers and hints in the visitor's language."""
    question = Question(round.question.draw, words(""), round.subject.tolerance)
    outcomes = [outcome_of(question, at, each.response) for at, each in enumerate(round.outcomes)]
    return replace(round, question=question, outcomes=outcomes)


def _view(drill: Drill, round: Round) -> dict[str, Any]:
    wording, skills = drill.wording, drill.store.read().skills
    topics = [
        {
            "title": topic_title(topic, wording.language),
            "share": share,
            "items": [
                {
                    "id": s.entry.id,
                    "title": title_in(wording.language, s.entry.title),
                    "standing": _standing(skills.get(s.entry.id), m),
                }
                for s, m in items.items()
            ],
        }
        for topic, (share, items) in drill.mastery().items()
    ]
    notices = [wording("damaged", path=path) for path in drill.store.set_aside]
    drill.store.set_aside.clear()
    return round_view(round.question, round.outcomes, round.hints) | {
        "title": title_in(wording.language, round.subject.entry.title),
        "topics": topics,
        "kept": "kept in file",
        "notices": notices,
    }


def _standing(skill: Skill | None, mastery: float | None) -> str:
    if skill is None or mastery is None:
        return "untried"
    if mastery >= LEARNED:
        return "is learned"
    # FSRS puts a card on its first step at a miss, and keeps it there until a clean answer.
    missed, faded = skill.card.step == 0, skill.strength >= LEARNED
    return "to repeat" if missed or faded else "on the way"
