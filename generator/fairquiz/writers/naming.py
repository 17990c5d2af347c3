"""How outputs name a paper and state its points."""

import re
import sys
from fractions import Fraction
from unicodedata import normalize

from fairquiz.document import numerals
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.wording import Wording


def file_name(paper: Paper, suffix: str) -> str:
    """A name that is safe on every system, and unique by its code."""
    who = normalize("NFC", f"{paper.student.id or ''} {paper.student.name or ''}")
    encoding = sys.getfilesystemencoding()
    words = re.findall(r"[^\W_]+", who.encode(encoding, "replace").decode(encoding))
    return "-".join(filter(None, ["-".join(words)[:50].rstrip("-"), paper.code + suffix]))


def code_text(paper: Paper, wording: Wording) -> str:
    version = f" · {wording('version', n=paper.version)}" if paper.version else ""
    return f"{wording('code')} {paper.code}{version}"


def points_text(points: Fraction, wording: Wording) -> str:
    return wording("one point" if points == 1 else "points", n=numerals.terminating(points))
