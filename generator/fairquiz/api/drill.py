"""Practice without end, for the terminal and the served page alike."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from fairquiz.answers import Mark, UnreadableError
from fairquiz.document.tree import Blocks
from fairquiz.errors import several
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.variants import suited_story
from fairquiz.messages import Message
from fairquiz.practice.mastery import Attempt, Memory, Skill, case_name
from fairquiz.practice.scheduler import choose_subject, choose_variant
from fairquiz.practice.store import Store
from fairquiz.practice.subjects import Subject, subjects
from fairquiz.quizzes.drill_question import practised, steps
from fairquiz.quizzes.options import draw_options
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.system.safe_csv import as_text, csv_text
from fairquiz.system.wording import wording

LEARNED = 0.75
"""The mastery of a learned item: three clean answers, of late."""


class Outcome(NamedTuple):
    response: str
    mark: Mark
    feedback: Blocks
    """What went wrong, for a known mistake."""


def outcome_of(question: Question, index: int, response: str) -> Outcome:
    mark = question.parts[index].key.mark(response)
    missed = response.strip() and mark.credit < 1
    return Outcome(response, mark, question.diagnosis(index, response) if missed else ())


def topic_title(topic: str, language: str) -> str:
    """A teacher's own topic goes by its name."""
    return wording(language, "drill").phrases.get(f"topic {topic}", topic)


class Mastery(NamedTuple):
    """Of a topic."""

    share: float
    items: dict[Subject, float | None]
    """None for one that has not been tried."""


@dataclass
class Round:
    """One question, whose parts are answered in turn."""

    subject: Subject
    question: Question
    _drill: "Drill"
    outcomes: list[Outcome] = field(default_factory=list)
    hints: int = 0

    @cached_property
    def steps(self) -> list[Blocks]:
        return steps(self.question.solution)

    @property
    def done(self) -> bool:
        return len(self.outcomes) == len(self.question.parts)

    def hint(self) -> Blocks:
        """The solution's next step, or nothing after its last."""
        if self.hints == len(self.steps):
            return ()
        self.hints += 1
        return self.steps[self.hints - 1]

    def answer(self, response: str) -> Outcome:
        """Mark the next part, and save that. A blank gives it up.

        An unreadable response raises UnreadableError, and counts for nothing.
        """
        if self.done:
            raise UnreadableError(Message("answers.all answered"))
        index = len(self.outcomes)
        item, case = self.subject.entry.id, self.question.draw.variant.case
        part = self.question.parts[index]
        outcome = outcome_of(self.question, index, response)
        mark = outcome.mark
        now = self._drill.clock()
        # Nobody marks an explanation in words.
        marks = [each.mark for each in (*self.outcomes, outcome)]
        credits = [float(each.credit) for each in marks if each.verdict != "for the teacher"]
        slips = sum(credit < 1 for credit in credits)
        first_miss = slips == 1 and mark.credit < 1 and mark.verdict != "for the teacher"
        clean_end = not slips and index + 1 == len(self.question.parts)

        def learn(memory: Memory) -> None:
            for name in {each.misconception for each in part.mistakes if each.misconception}:
                if name in mark.misconceptions or mark.credit == 1:
                    memory.slip(name, mark.credit < 1)
            # At the first miss, so that leaving halfway hides nothing from the schedule.
            if first_miss or clean_end:
                credit = sum(credits) / len(self.question.parts) if first_miss else 1
                memory.skills.setdefault(item, Skill()).review(now, credit, self.hints > 0)
                memory.slip(case_name(item, case), first_miss)

        said = response[:1000].encode(errors="replace").decode()
        facts = part.letter, said, mark.verdict, float(mark.credit), self.hints, mark.misconceptions
        self._drill.store.record(Attempt(now, item, case, *facts), learn)
        self.outcomes.append(outcome)
        return outcome


class Drill:
    """`targets` are topics, items and quizzes; by default, the whole bank."""

    def __init__(
        self,
        targets: Sequence[str | Path] = (),
        *,
        language: str = "en",
        file: str | Path | None = None,
        seed: str | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.wording = wording(language.lower(), "drill")
        self._rng = RandomStream(seed or secrets.token_hex(16), "drill")
        self.subjects = subjects(several(targets), self._rng)
        self.store = Store(None if file is None else Path(file))
        self.clock = clock
        self._last: Subject | None = None
        self._seen: set[bytes] = set()

    def next(self, like: Round | None = None) -> Round:
        """What is most worth asking; or a question `like` an earlier one, with new numbers."""
        memory, rng = self.store.read(), self._rng
        if like:
            subject, case = like.subject, like.question.draw.variant.case
            # A short case's answer is the same whatever its numbers.
            case = "" if subject.slot.item.cases[case].short else case
        else:
            subject = choose_subject(self.subjects, memory, self._last, self.clock(), rng)
            case = ""
        slot = subject.slot
        variant = choose_variant(slot, memory, self._seen, case, rng)
        self._last = subject
        self._seen.add(variant.identity)
        story = suited_story(slot.item, variant, rng.pick(slot.item.stories))
        draw = Draw("", slot, variant, story, draw_options(slot, variant, rng))
        draw = practised(draw, ["lines"], rng, subject.tolerance)
        return Round(
            subject, Question(draw, wording(self.wording.language), subject.tolerance), self
        )

    def mastery(self) -> dict[str, Mastery]:
        """By topic, the mean over its items. One that has not been tried counts as 0."""
        memory, now = self.store.read(), self.clock()
        topics: dict[str, dict[Subject, float | None]] = {}
        for subject in {each.entry.id: each for each in self.subjects}.values():
            skill = memory.skills.get(subject.entry.id)
            topics.setdefault(subject.entry.topic, {})[subject] = (
                skill.mastery(now) if skill else None
            )
        return {
            topic: Mastery(sum(filter(None, items.values())) / len(items), items)
            for topic, items in topics.items()
        }

    def export(self) -> bytes:
        """Every answer so far, as a CSV file."""
        rows = ([as_text(cell) for cell in row] for row in self.store.answers())
        return csv_text(rows).encode("utf-8-sig")

    def reset(self) -> None:
        self.store.reset()
