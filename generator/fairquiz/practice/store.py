"""The progress file: SQLite, with a transaction for each answer."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from threading import Lock
from typing import TypeVar

from fsrs import Card
from platformdirs import user_data_path

from fairquiz.errors import InputError, Place, os_reason
from fairquiz.messages import Message
from fairquiz.practice.mastery import Attempt, Memory, Skill

T = TypeVar("T")

VERSION = 1
_SIGNATURE = b"frqz"
_APPLICATION = int.from_bytes(_SIGNATURE)
_TABLES = {
    "answers": "time TEXT, item TEXT, teaching_case TEXT, part TEXT, response TEXT, verdict TEXT, "
    "credit REAL, hints INTEGER, misconceptions TEXT",
    "skills": "item TEXT PRIMARY KEY, card TEXT, strength REAL, rounds INTEGER",
    "slips": "name TEXT PRIMARY KEY, weight REAL",
}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
# Closing a file drops the process's locks on it, so a header is never read during a transaction.
_LOCK = Lock()


class _DamagedError(Exception):
    pass


class Store:
    """No connection stays open, so any number of drills and threads can share the file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("fairquiz", appauthor=False) / "progress.sqlite"
        self._is_named = path is not None
        self.set_aside: list[Path] = []
        """Where damaged files went, which the student should be told."""
        self._transact(_check)

    def read(self) -> Memory:
        return self._transact(_read)

    def record(self, attempt: Attempt, learn: Callable[[Memory], None]) -> None:
        """Save an answer, and the changes that `learn` makes to the memory, in one transaction."""

        def write(file: sqlite3.Connection) -> None:
            learn(memory := _read(file))
            row = (
                attempt.time.isoformat(timespec="seconds"),
                *attempt[1:-1],
                " ".join(attempt.shown),
            )
            file.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            file.executemany("REPLACE INTO slips VALUES (?, ?)", memory.slips.items())
            if skill := memory.skills.get(attempt.item):
                values = attempt.item, skill.card.to_json(), skill.strength, skill.rounds
                file.execute("REPLACE INTO skills VALUES (?, ?, ?, ?)", values)

        self._transact(write)

    def answers(self) -> list[list[str]]:
        """A header, and then every answer in turn."""

        def read(file: sqlite3.Connection) -> list[list[str]]:
            # An open cursor would keep the file open, and Windows could not set it aside.
            with closing(file.execute("SELECT * FROM answers ORDER BY rowid")) as rows:
                return [[each[0] for each in rows.description], *([*map(str, row)] for row in rows)]

        return self._transact(read)

    def reset(self) -> None:
        self._transact(lambda file: [file.execute(f"DELETE FROM {name}") for name in _TABLES])

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with _LOCK:
                inode = self._check_file()
                try:
                    return self._transact_once(work)
                except _DamagedError:
                    # Unless another drill has just done so.
                    if self.path.exists() and self.path.stat().st_ino == inode:
                        self._set_aside()
                    self._check_file()
                    return self._transact_once(work)
        except (OSError, sqlite3.Error) as error:
            cause = os_reason(error) if isinstance(error, OSError) else error
            message = Message("practice.unusable file", reason=cause)
            raise InputError(message, Place(str(self.path))) from None

    def _check_file(self) -> int:
        """Creates the file, or refuses one that is no progress file. Returns its inode."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(0o600)
        with self.path.open("rb") as file:
            header = file.read(72)
        # SQLite keeps the application id in bytes 68 to 71.
        if self._is_named and header and header[68:] != _SIGNATURE:
            message = Message("practice.other file")
            raise InputError(message, Place(str(self.path)))
        return self.path.stat().st_ino

    def _transact_once(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with (
                closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as file,
                file,
            ):
                file.execute("BEGIN IMMEDIATE")
                self._prepare(file)
                return work(file)
        except sqlite3.DatabaseError as error:
            # An error with no code is the module's own, for text that it cannot decode.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) % 256 in _DAMAGE:
                raise _DamagedError from None
            raise
        except UnicodeDecodeError:
            raise _DamagedError from None

    def _prepare(self, file: sqlite3.Connection) -> None:
        """Checks the format's version, and creates the tables of a new file."""
        owner, version = file.execute(
            "SELECT * FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if owner == _APPLICATION and version > VERSION:
            message = Message("practice.newer file", version=version)
            raise InputError(message, Place(str(self.path)))
        if owner != _APPLICATION:
            if file.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise _DamagedError
            for name, columns in _TABLES.items():
                file.execute(f"CREATE TABLE {name} ({columns})")
            file.execute(f"PRAGMA application_id = {_APPLICATION}")
            file.execute(f"PRAGMA user_version = {VERSION}")

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        self.set_aside.append(aside)


def _check(file: sqlite3.Connection) -> None:
    if file.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _DamagedError
    _read(file)


def _read(file: sqlite3.Connection) -> Memory:
    skills, slips = (
        file.execute(f"SELECT * FROM {name}").fetchall() for name in ("skills", "slips")
    )
    try:
        return Memory(
            {item: Skill(Card.from_json(card), float(s), int(n)) for item, card, s, n in skills},
            {name: float(weight) for name, weight in slips},
        )
    except (ValueError, TypeError, KeyError):
        raise _DamagedError from None
