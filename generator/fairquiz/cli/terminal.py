"""The drill in a terminal."""

import shutil
from contextlib import suppress

import click

from fairquiz.answers import NEAR_MISSES, UnreadableError
from fairquiz.api.drill import LEARNED, Drill, Round, topic_title
from fairquiz.document.plain import hung_text, to_text, width
from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.quizzes.edition import number_rule
from fairquiz.system.wording import LANGUAGES, wording

_COMMANDS = ("hint", "give up", "skip", "progress", "quit")
_COLOURS = {"right": "green", "wrong": "red"} | dict.fromkeys(
    ("partly right", *NEAR_MISSES), "yellow"
)
_BAR = 20


def _means(line: str, command: str) -> bool:
    """Whether a line is one of a command's words, in any language."""
    return any(line.lower() in wording(each, "terminal")(command).split(", ") for each in LANGUAGES)


class Terminal:
    def __init__(self, drill: Drill) -> None:
        self._drill = drill
        self._words = drill.wording

    def run(self) -> None:
        """Until the student quits, interrupts or ends the input. Each answer is saved by then."""
        self._say(self._words("terminal help"))
        with suppress(KeyboardInterrupt, EOFError):
            like = None
            while True:
                round = self._drill.next(like)
                self.warn()
                like = round if self._ask(round) and self._wants_another() else None
        click.echo()
        self.mastery()

    def warn(self) -> None:
        while self._drill.store.set_aside:
            click.echo(self._words("damaged", path=self._drill.store.set_aside.pop()), err=True)

    def mastery(self) -> None:
        words, topics = self._words, self._drill.mastery()
        click.secho(words("progress"), bold=True)
        names = {topic: topic_title(topic, words.language) for topic in topics}
        for topic, (share, items) in topics.items():
            name = names[topic] + " " * (max(map(width, names.values())) - width(names[topic]))
            bar = ("#" * round(_BAR * share)).ljust(_BAR, ".")
            learned = sum((each or 0) >= LEARNED for each in items.values())
            click.echo(
                f"  {name}  {bar} {share:4.0%}  {words('learned', n=learned, of=len(items))}"
            )

    @property
    def _columns(self) -> int:
        return max(30, min(shutil.get_terminal_size().columns - 1, 100))

    def _show(self, blocks: Blocks) -> None:
        click.echo(to_text(blocks, self._columns))

    def _say(self, text: str, colour: str | None = None) -> None:
        click.secho(to_text((Paragraph((Text(text),)),), self._columns), fg=colour)

    def _read(self, prompt: str) -> tuple[str, str]:
        """A command, if it is one, and the line."""
        while True:
            line = input(prompt).strip()
            command = next((name for name in _COMMANDS if _means(line, name)), "")
            if command == "quit":
                raise EOFError
            if command != "progress":
                return command, line
            self.mastery()

    def _ask(self, round: Round) -> bool:
        """Whether the question was seen through, and not skipped."""
        question, words = round.question, self._words
        statement = question.statement
        click.secho(f"\n== {round.subject.entry.title[words.language]} ==\n", bold=True)
        self._show(statement.stem)
        for index, part in enumerate(question.parts):
            click.echo(
                f"\n{hung_text(f'({part.letter})', statement.prompts[index], self._columns)}"
            )
            for label, text in statement.options[index].items():
                click.echo(hung_text(f"{label}.", text, self._columns, 4))
            for special in part.key.input.specials:
                self._say(words("type a word", word=words(special.value)))
            if not self._answer(round):
                return False
        if round.hints or any(each.mark.credit < 1 for each in round.outcomes):
            click.secho(f"\n{words('solution')}", bold=True)
            self._show(question.solution)
        return True

    def _answer(self, round: Round) -> bool:
        words, part = self._words, round.question.parts[len(round.outcomes)]
        while True:
            command, line = self._read("> ")
            if command == "skip":
                return False
            if command == "hint":
                self._show(round.hint() or (Paragraph((Text(words("no more hints")),)),))
                continue
            if not line:
                self._say(words("terminal help"))
                continue
            try:
                outcome = round.answer("" if command else line)
            except UnreadableError:
                how = words.phrases.get(f"how {part.key.kind}", "")
                self._say(f"{words('unreadable')} {how}", "yellow")
                continue
            verdict = outcome.mark.verdict
            said = words(verdict)
            if part.key.input.shape != "lines":
                said += f" {words('answer')} {part.key.stated(words)}"
            self._say(said, _COLOURS.get(verdict))
            if verdict == "too coarse":
                self._say(number_rule(words, round.subject.tolerance))
            if outcome.feedback:
                self._show(outcome.feedback)
            self.warn()
            return True

    def _wants_another(self) -> bool:
        click.echo()
        self._say(self._words("terminal next"))
        return _means(self._read("> ")[1], "another")
