"""Moodle XML: a question bank, with a category for each slot."""

import re
from base64 import b64encode

from fairquiz.messages import Message
from fairquiz.writers.lms.forms import Form
from fairquiz.writers.lms.moodle import HTML, Moodle, make_question, percent
from fairquiz.writers.templates import template

_FILE = re.compile(r'<file name="([^"]+)" path="/" encoding="base64">')
_PART = re.compile(r"\{#(\d+)\}")


class MoodleXml(Moodle[str]):
    def spell(self, form: Form) -> str:
        question = make_question(form)
        text = _PART.sub(lambda mark: question.parts[int(mark[1]) - 1].code, question.text)
        return template("lms/moodle-question.xml").render(
            question=question, text=text, percent=percent
        )

    def close(self) -> None:
        if self.edition.quiz.instructions:
            self.adapted(Message("lms.category instructions"))
        title = self.title.strip("/ ").replace("/", "//")
        parts = template("lms/moodle.xml").generate(
            # With no context in the path, the questions go to the bank that the teacher has open.
            category=f"top/{title} ({self.mark})",
            instructions=HTML(self.edition.quiz.instructions),
            pools=self.pools,
        )
        with self.path.open("w", encoding="utf-8", newline="\n") as file:
            # Each file stands empty in its question, since the images are drawn once for all.
            pngs = {name: b64encode(png).decode() for name, png in self.pngs()}
            file.writelines(_FILE.sub(lambda tag: tag[0] + pngs[tag[1]], part) for part in parts)
