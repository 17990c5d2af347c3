"""The document tree as HTML for a browser, with its formulae in MathML."""

import re
from html import escape

from fairquiz.document.html import Html, as_mathml, plain_text
from fairquiz.document.mathml import sides
from fairquiz.document.plain import formula_text
from fairquiz.document.tree import Inlines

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


to_web = _Html(_formula, plain_text)
