"""A web page for each paper, which saves a file to hand in, and one for its solutions."""

from hashlib import sha256
from pathlib import Path

import msgspec

from fairquiz.document.web import to_web
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.paper import (
    paper_document,
)
from fairquiz.rosters.issued_paper import Paper
from fairquiz.writers.hand_in import hand_in_data
from fairquiz.writers.naming import code_text, file_name, points_text
from fairquiz.writers.templates import template
from fairquiz.writers.writer import Writer


class Worksheets(Writer[Paper, str]):
    is_cached = True
    solved = False

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self._template = template("html/paper.html")
        path.mkdir()

    def prepare(self, paper: Paper) -> str:
        document = paper_document(self.edition, paper, self.solved)
        wording = document.wording
        return self._template.render(
            document=document,
            code=code_text(paper, wording),
            solved=self.solved,
            html=to_web,
            wording=wording,
            points=lambda points: points_text(points, wording),
            hand_in=hand_in_data(
                wording.language,
                code=paper.code,
                id=paper.student.id or "",
                name=paper.student.name or "",
                storage=self._storage(paper),
            ),
        )

    def _storage(self, paper: Paper) -> str:
        """Its name in the browser. Builds with one seed may share a code, and ask other numbers."""
        shown = [self.edition.question(id).statement.shown for id in paper.questions]
        digest = sha256(msgspec.json.encode(shown, order="sorted")).hexdigest()
        return f"fairquiz paper {paper.code} {digest[:12]}"

    def add(self, paper: Paper, piece: str) -> None:
        (self.path / file_name(paper, ".html")).write_bytes(piece.encode())

    def close(self) -> None:
        """Each file is whole as soon as it is added."""


class Solutions(Worksheets):
    solved = True
