"""marks/ledger.json: the log of imports and decisions. Entries are only ever added."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from fairquiz.messages import Message
from fairquiz.rosters.student import Account

FILE = "ledger.json"
VERSION = 2

Cells: TypeAlias = dict[str, str]
"""What is said of a script. An answer stands under its part's name, such as "1a". The other names
are "1a mark", "score mark", "1a comment", and the constants below."""
TOTAL = "score"
MARK, COMMENT = " mark", " comment"
ID, NAME, OWNER = "id", "name", "owner"
ON_PAPER, NOTES = "comment", "notes"
"""A comment on the whole paper, and the teacher's private notes."""
PAGE = "page"
"""A scanned page that belongs to no paper."""
UNSEEN = "□"
"""The text of a scanned box that a person has yet to read."""
SCANS = "scans"
_REMARKS = {ID, NAME, OWNER, ON_PAPER, NOTES}


def is_work(cell: str) -> bool:
    """Whether a cell holds an answer or a mark."""
    return cell not in _REMARKS and not cell.endswith(COMMENT)


def work_of(cells: Cells) -> Cells:
    return {cell: text for cell, text in cells.items() if text and is_work(cell)}


class Answer(Struct, frozen=True, omit_defaults=True, gc=False):
    """An answer as it would stand on paper: a number, letters, four numbers or words."""

    text: str = ""
    chosen: str | None = None
    """The name of the explanation that an LMS offered, and the student chose."""
    unreadable: Message | None = None
    """Why a file's cell could not be made into an answer. `text` is then the cell."""


class Cutout(Struct, frozen=True):
    """The place of a box or a group of bubbles on a scanned page, and what a machine made of it."""

    page: str
    """The name of the straightened picture in marks/scans/, without its ending."""
    box: tuple[float, float, float, float]
    """Left, top, width and height, as shares of the page's."""
    proposal: str = ""
    sure: Literal["bubbles", "key", "no"] = "no"
    """Whether the proposal is its cell's text: as clean bubbles, or as handwriting of the key."""
    flag: Literal["", "outside", "unclear"] = ""
    """There is writing around it, or it may be corrected or crossed out."""


class Row(Struct, frozen=True, omit_defaults=True):
    """What one row of a source says. It has no questions if it matched no paper or attempt."""

    script: str
    cells: Cells
    """Only those that are filled."""
    edition: int = 0
    questions: tuple[str, ...] = ()
    code: str | None = None
    """Of the paper. An attempt in an LMS has none."""
    by_id: bool = False
    """The row gave no code."""
    from_form: bool = False
    account: Account | None = None
    blank: tuple[str, ...] = ()
    """The answers and marks that it shows as left blank."""
    out_of: dict[str, float] = {}
    """What each of its marks was out of."""
    details: dict[str, Answer] = {}
    """The answers that are more than their text."""
    doubts: tuple[Message, ...] = ()
    when: tuple[int, ...] = ()
    """Orders one student's attempts."""
    finished: bool = True
    cutouts: dict[str, Cutout] = {}
    """By part, and under NAME or PAGE, if the row was scanned."""
    upload: str = ""
    """The path, inside a zip or a folder, of the file that held its first page or its hand-in."""
    saved: str = ""
    """Of a hand-in: when the student saved it, in UTC, written so that it sorts."""
    earlier: tuple[Cells, ...] = ()
    """The answers that these had replaced, in a ledger of version 1."""


class _Entry(Struct, frozen=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    pass


class Import(_Entry, frozen=True):
    """All that one source says. It takes the place of the source's earlier import."""

    source: str
    rows: list[int]
    """Places in the log's rows."""
    lines: list[int]
    moved: dict[str, str] = {}
    """The scripts whose rows are now under another key, because an id was corrected."""


class Edit(_Entry, frozen=True):
    """Cells that the teacher gives. An empty one blanks an answer, or takes back a mark."""

    script: str
    cells: Cells
    out_of: dict[str, float] = {}
    sheet: tuple[str, str] | None = None
    """The copy of marks.csv that it was typed in, and the revision of its row."""
    seen: Cells | None = None
    """The answers that its marks were given for, if the sheet was outdated by then."""
    answers: Cells = {}
    """Those that stood under its marks when it was made, whatever has been undone since."""
    unsure: bool = False
    """The sheet may only be outdated, so its cells raise a doubt and do not count."""


class Give(_Entry, frozen=True):
    """A script is the work of the student of paper `owner`, and has the key `to` from now on."""

    script: str
    to: str
    owner: str


class Accept(_Entry, frozen=True):
    script: str
    doubts: dict[str, Message]
    """By their tokens."""


class Forget(_Entry, frozen=True):
    script: str


class Excuse(_Entry, frozen=True):
    script: str


class Drop(_Entry, frozen=True):
    parts: list[tuple[str, str]]
    """The item and the name of each."""
    kept: bool = False
    """They count again."""
    edition: int | None = None
    """The one edition that it holds for. A later one may have mended the part."""


AttemptRule: TypeAlias = Literal["last", "first", "highest", "average"]


class Attempts(_Entry, frozen=True):
    """Which of a student's attempts in an LMS count."""

    rule: AttemptRule


class Undo(_Entry, frozen=True):
    number: int
    """Of the entry, counted from 1."""


Entry: TypeAlias = Import | Edit | Give | Accept | Forget | Excuse | Drop | Attempts | Undo


def moves(entry: Entry) -> dict[str, str]:
    """The scripts that an entry puts under other keys, with those keys."""
    if isinstance(entry, Give) and entry.to != entry.script:
        return {entry.script: entry.to}
    return entry.moved if isinstance(entry, Import) else {}


class Shown(Struct, frozen=True, omit_defaults=True):
    """A row of marks.csv as it was written, or an unmatched row as it was listed."""

    cells: Cells = {}
    out_of: dict[str, float] = {}
    """The points of the parts that are not worth 1."""
    doubts: tuple[str, ...] = ()
    """Their tokens."""


class Revision(Struct):
    """What one marking changed in marks.csv. No mark depends on it."""

    entries: int
    """How many the log had."""
    rows: dict[str, Shown]
    """By script."""


class Log(Struct, dict=True, kw_only=True):
    format: Literal["fairquiz marks"] = "fairquiz marks"
    version: int = VERSION
    entries: list[Entry]
    rows: list[Row]
    """Each is kept once, however many imports hold it."""
    revisions: list[Revision] = []
    sheet: str = ""
    """The SHA-256 of the last marks.csv, which tells whether the teacher has edited it."""
    column: str | None = None
    """The heading in gradebooks, if it is not the quiz's title."""
    short_feedback: bool = False

    @cached_property
    def _places(self) -> dict[bytes, int]:
        return {encode(row): place for place, row in enumerate(self.rows)}

    def place(self, row: Row) -> int:
        """The row's place in `rows`. A new row is added."""
        place = self._places.setdefault(encode(row), len(self.rows))
        if place == len(self.rows):
            self.rows.append(row)
        return place

    def standing(self) -> dict[int, Entry]:
        """The entries that are not undone, by their numbers."""
        undone = set()
        for number, entry in reversed([*enumerate(self.entries, 1)]):
            if isinstance(entry, Undo) and number not in undone:
                undone.add(entry.number)
        return {n: entry for n, entry in enumerate(self.entries, 1) if n not in undone}

    def shown(self, revision: int | None = None) -> dict[str, Shown]:
        """The rows of marks.csv at a revision, or at the last."""
        return {key: row for each in self.revisions[:revision] for key, row in each.rows.items()}


def _message(_: type, stored: Any) -> Message:
    try:
        return Message(stored[0], **stored[1])
    except (LookupError, OSError):
        raise ValueError(stored) from None


encode = msgspec.json.Encoder(
    enc_hook=lambda message: [message.key, message.values], order="deterministic"
).encode
decode = msgspec.json.Decoder(Log, dec_hook=_message).decode
