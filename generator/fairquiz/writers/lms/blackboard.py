"""A Blackboard package with a pool for each slot."""

from hashlib import sha256

from fairquiz.document.html import Html, as_unicode
from fairquiz.messages import Message
from fairquiz.writers.archive import Content
from fairquiz.writers.lms.export import BORDERED, Export, described
from fairquiz.writers.lms.forms import Form
from fairquiz.writers.lms.widgets import Target
from fairquiz.writers.templates import template

_TYPES = {
    "numeric": "Numeric",
    "typed": "Fill in the Blank",  # not shown
    "one": "Multiple Choice",
    "ticks": "Multiple Answer",
}
_HTML = Html(as_unicode, table=BORDERED, figure=described)
# Blackboard would make a blank of the R in E[R].
_WIDE_BRACKETS = str.maketrans("[]", "［］")


class Blackboard(Export[str]):
    target = Target(
        "Blackboard",
        numeric="last resort",
        together="blanks",
        mistakes="none",
        ticks="lms.all or nothing",
        most_parts=10,
        most_spellings=100,
    )
    remarks = ("lms.unicode and brackets",)

    def spell(self, form: Form) -> str:
        if form.single:
            kind, text = _TYPES[form.single.widget], _HTML(form.text).translate(_WIDE_BRACKETS)
        else:
            kind = "Fill in the Blank Plus"  # not shown
            text = _HTML(form.stem).translate(_WIDE_BRACKETS)
            for field in form.fields:
                text += (
                    f"{_HTML(field.prompt).translate(_WIDE_BRACKETS)}<p>[part{field.letter}]</p>"
                )
        return template("lms/blackboard-item.xml").render(
            form=form,
            kind=kind,
            text=text,
            html=_HTML,
            # Ids of objects are numbers, kept within 32 bits. Those of answers are 32 hex digits.
            number=form.slot * 10**6 + form.place,
            ident=lambda name: sha256(f"{form.id} {name}".encode()).hexdigest()[:32],
        )

    def close(self) -> None:
        if self.edition.quiz.instructions:
            self.adapted(Message("lms.pool instructions"))
        title = f"{self.edition.quiz.title[:150]} ({self.mark})"
        instructions = _HTML(self.edition.quiz.instructions)
        files: dict[str, Content] = {".bb-package-info": "cx.package.info.version=6.0\n"}
        files["imsmanifest.xml"] = template("lms/blackboard-manifest.xml").render(
            pools=self.pools, title=title
        )
        for pool in self.pools:
            files[f"res{pool.number:05}.dat"] = template("lms/blackboard-pool.xml").generate(
                pool=pool, title=title, instructions=instructions
            )
        self.write_zip(files.items())
