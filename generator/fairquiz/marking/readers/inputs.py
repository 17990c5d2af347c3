"""The inputs that an LMS showed for a variant, and what it reports of them as answers on paper."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from html import unescape

from fairquiz.answers.parse import UnreadableError, read_labels
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Blocks
from fairquiz.marking.editions import RecordedEdition
from fairquiz.marking.log import Answer
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.roster import clean_cell
from fairquiz.writers.lms.forms import as_asked, without_figures
from fairquiz.writers.lms.widgets import Target, Widget, plan

Spell = Callable[[Blocks], tuple[str, ...]]
"""Each way in which a report may give an option."""


def gist(text: str) -> str:
    """Moodle gives bold in capitals and emphasis as _this_, and both LMSs change the spaces."""
    return re.sub(r"[ _*]", "", clean_cell(text)).casefold()


def without_tags(html: str) -> str:
    return re.sub("<[^<>]*>", "", html)


def visible(html: str) -> str:
    return unescape(without_tags(html))


@dataclass
class Input:
    """One part. Its question is solved and worded only if an option has to be looked up."""

    part: record.Part
    widget: Widget
    index: int
    asked: Callable[[], Question]
    spell: Spell

    @cached_property
    def options(self) -> dict[str, Blocks]:
        texts = self.asked().statement.options[self.index]
        return {label: without_figures(text) for label, text in texts.items()}

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """By each option's label."""
        return {label: [*map(gist, self.spell(text))] for label, text in self.options.items()}

    @cached_property
    def _labels(self) -> dict[str, set[str]]:
        labels = defaultdict(set)
        for label, spellings in self.spellings.items():
            for spelling in spellings:
                labels[spelling].add(label)
        return dict(labels)

    def is_right(self, typed: str) -> bool:
        try:
            return self.asked().parts[self.index].key.mark(typed).credit == 1
        except UnreadableError:
            return False

    def leading(self, text: str, separator: str, escaped: str) -> Iterator[tuple[str, str]]:
        """Each option that a list, which ends in its separator, may start with, and the rest."""
        for spelling, labels in self._labels.items():
            if text.startswith(start := spelling.replace(separator, escaped) + separator):
                yield from ((label, text.removeprefix(start)) for label in labels)

    def read(self, cell: str, separator: str, escaped: str) -> Answer:
        """`separator` stands between ticked options, and `escaped` for it within one."""
        if not cell:
            return Answer()
        if self.widget == "one":
            return self.one_of(self._labels.get(gist(cell), set()), cell)
        if self.widget == "ticks":
            return self.one_of(self._ticked(gist(cell) + separator, separator, escaped), cell)
        if self.widget != "letters" or self.part.options:
            return Answer(cell)
        try:
            labels = read_labels(cell, list(self.options))
        except UnreadableError:
            return Answer(cell, unreadable=Message("ledger.no option"))
        return self.one_of(set(labels), cell)

    def _ticked(self, text: str, separator: str, escaped: str) -> set[str]:
        """Every set of options that reads as the text, in any order."""
        found = set()
        partial: set[tuple[frozenset[str], str]] = {(frozenset(), text)}
        while partial:
            partial = {
                (ticked | {label}, rest)
                for ticked, left in partial
                for label, rest in self.leading(left, separator, escaped)
                if label not in ticked
            }
            found |= {", ".join(sorted(ticked)) for ticked, rest in partial if not rest}
        return found

    def one_of(self, readings: set[str], cell: str) -> Answer:
        """A reading is an option's label, the labels of those ticked, or empty for a blank."""
        if not readings:
            return Answer(cell, unreadable=Message("ledger.no option"))
        if len(readings) > 1:
            return Answer(cell, unreadable=Message("ledger.which option"))
        (label,) = readings
        if self.part.options or not label:
            return Answer(label)
        value = self.asked().parts[self.index].options[label]
        if self.part.kind == "explain":
            return Answer(one_line_text(self.options[label]), chosen=value)
        return Answer(value)


def inputs_of(recorded: RecordedEdition, id: str, target: Target, spell: Spell) -> list[Input]:
    edition = recorded.reopened
    widgets = plan(edition.draws[id].slot, target, recorded.tolerance).widgets
    asked = cache(lambda: as_asked(edition, id, widgets))
    pairs = enumerate(zip(recorded.questions[id].parts, widgets, strict=True))
    return [Input(part, widget, index, asked, spell) for index, (part, widget) in pairs]


def inseparable(inputs: Sequence[Input], cell: str) -> list[Answer]:
    why = Message("ledger.which part")
    return [Answer(cell, unreadable=why)] * len(inputs)
