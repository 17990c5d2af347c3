"""A web page for each paper and for its solutions, for students who cannot use a PDF."""

import re
from html import escape
from pathlib import Path

from fairquiz.document.html import Html, as_mathml, plain_text
from fairquiz.document.mathml import sides
from fairquiz.document.plain import formula_text
from fairquiz.document.tree import Inlines
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.record import Paper
from fairquiz.writers.naming import code_text, file_name, points_text
from fairquiz.writers.templates import template
from fairquiz.writers.writer import Writer

_SHORT_TEX = 30
_WITH_PUNCTUATION = re.compile(r"\(?<math.*?</math>[^\s<]*", re.DOTALL)


def _formula(tex: str, display: bool) -> str:
    """Browsers do not break a formula over lines, so a long one is cut before each =."""
    return " ".join(
        as_mathml(side, display).replace(
            "<math", f'<math alttext="{escape(formula_text(side))}"', 1
        )
        for side in (sides(tex) if len(tex) > _SHORT_TEX else [tex])
    )


class _Html(Html):
    def line(self, inlines: Inlines) -> str:
        """A full stop or a Korean particle stays on the line of its formula."""
        return _WITH_PUNCTUATION.sub(r'<span class="whole">\g<0></span>', super().line(inlines))


_HTML = _Html(_formula, plain_text)


class Worksheets(Writer[Paper, str]):
    solved = False

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self._template = template("html/paper.html")
        path.mkdir()

    def prepare(self, paper: Paper) -> str:
        wording = self.edition.wording
        return self._template.render(
            edition=self.edition,
            student=paper.student,
            total=self.edition.points_of(paper),
            code=code_text(paper, wording),
            questions=map(self.edition.question, paper.questions),
            solved=self.solved,
            html=_HTML,
            wording=wording,
            points=lambda points: points_text(points, wording),
        )

    def add(self, paper: Paper, piece: str) -> None:
        (self.path / file_name(paper, ".html")).write_bytes(piece.encode())

    def close(self) -> None:
        """Each file is whole as soon as it is added."""


class Solutions(Worksheets):
    solved = True
