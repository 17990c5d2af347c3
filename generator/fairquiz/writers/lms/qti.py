"""QTI 2.1 and 3.0 packages: an item for each variant, and a test that draws one for each slot."""

import re
from functools import cache
from typing import ClassVar

from jinja2 import Template

from fairquiz.document.html import Html, as_mathml, plain_text
from fairquiz.writers import templates
from fairquiz.writers.lms.export import Export, image
from fairquiz.writers.lms.forms import Form
from fairquiz.writers.lms.widgets import Target

_BEYOND_MATHML_2 = re.compile(r' (?:style|scriptlevel|displaystyle)="[^"]*"|</?[bi]>')
_ALIGNMENT = re.compile(r'<mtd style="text-align: (left|right)[^"]*"')


def _formula(tex: str, display: bool) -> str:
    """The schemas know MathML 2, which has no CSS and takes displaystyle on few elements."""
    markup = _ALIGNMENT.sub(r'<mtd columnalign="\1"', as_mathml(tex, display))
    return _BEYOND_MATHML_2.sub("", markup)


class _Html(Html):
    def _element(self, tag: str, inside: str) -> str:
        """The schemas have no `style`."""
        return f"<{tag}>{inside}</{tag}>"

    def _list(self, items: list[str], start: int | None) -> str:
        """The schemas have no `start`, so such a list writes out its numbers."""
        if start in (None, 1):
            return super()._list(items, start)
        return "".join(
            f"<p>{number}. {item[3:]}" if item.startswith("<p>") else f"<p>{number}.</p>{item}"
            for number, item in enumerate(items, start)
        )


_HTML = _Html(_formula, plain_text, ' class="fairquiz"', image("", 'class="fairquiz"'))
_IMAGE = re.compile(r'<img src="([^"]+)"')
_NOT_RENAMED = ("div", "p", "span")


def _kebab(name: str) -> str:
    return re.sub("[A-Z]", lambda letter: f"-{letter[0].lower()}", name)


@cache
def _template(name: str, version: str) -> Template:
    """Items and tests are written for 2.1. For 3.0, itemBody is qti-item-body, and so on."""
    source = templates.source(f"lms/qti-{name}.xml.jinja")
    if version == "v3p0":
        source = re.sub(
            r"(</?)([a-zA-Z]+)",
            lambda tag: tag[0] if tag[2] in _NOT_RENAMED else f"{tag[1]}qti-{_kebab(tag[2])}",
            source,
        )
        source = re.sub(r'(?<= )[a-z]+[A-Z]\w*(?==")', lambda name: _kebab(name[0]), source)
    return templates.ENVIRONMENT.from_string(source)


class Qti21(Export[str]):
    target = Target("QTI", numeric="safe", together="anything", mistakes="none", images=True)
    remarks = ("lms.not for canvas",)
    version: ClassVar[str] = "v2p1"
    namespace: ClassVar[str] = "http://www.imsglobal.org/xsd/imsqti_v2p1"

    def _render(self, name: str, **values: object) -> str:
        return _template(name, self.version).render(
            values, qti=self, three=self.version == "v3p0", html=_HTML, quiz=self.edition.quiz
        )

    def spell(self, form: Form) -> str:
        return self._render("item", form=form)

    def close(self) -> None:
        self.write_zip(
            [
                (
                    "imsmanifest.xml",
                    templates.template("lms/qti-manifest.xml").render(
                        qti=self, images=_IMAGE.findall
                    ),
                ),
                ("test.xml", self._render("test")),
                ("tables.css", templates.source("lms/tables.css")),
                *(
                    (f"{id}.xml", item)
                    for pool in self.pools
                    for id, item in pool.questions.items()
                ),
            ]
        )


class Qti30(Qti21):
    version = "v3p0"
    namespace = "http://www.imsglobal.org/xsd/imsqtiasi_v3p0"
