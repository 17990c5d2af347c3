"""People's names, in whatever script they come."""

from fairquiz.document.tree import Text
from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.blocks import set_text
from fairquiz.writers.pdf.boxes import Box


def name_text(text: str, size: float, width: float) -> Box:
    """On as many lines as it needs, with ? for each character that no font has."""
    shown = text.translate(dict.fromkeys(map(ord, fonts.missing(text)), "?"))
    return set_text((Text(shown),), size, width)
