"""What a writer is."""

from abc import ABC, abstractmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Generic, TypeVar

from fairquiz.messages import Message
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.rosters.issued_paper import Paper

Unit = TypeVar("Unit", bound=Paper | Batch)
Piece = TypeVar("Piece")


class Writer(ABC, Generic[Unit, Piece]):
    """Writes one output of an edition to `path`, a paper or a batch of a pool at a time.

    The slow part, `prepare`, may run in any process. `add` gets its results in order, so the
    bytes do not depend on the number of cores.
    """

    is_cached: ClassVar[bool] = False
    """Its pieces are plain data, and depend on nothing that `fingerprints` leaves out."""
    compresses: ClassVar[bool] = False
    """Its pieces are compressed already."""
    waits: ClassVar[bool] = False
    """Its `close` waits for another program, and can run in a thread."""

    def __init__(self, edition: Edition, path: Path) -> None:
        self.edition = edition
        self.path = path
        self.notes: list[Message] = []
        """What the teacher should know."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A spawned worker makes its own writer, which can only `prepare`."""
        return _in_scratch, (type(self), self.edition, self.path.name)

    @abstractmethod
    def prepare(self, unit: Unit, /) -> Piece:
        """A result that can be pickled. This must change nothing."""

    @abstractmethod
    def add(self, unit: Unit, piece: Piece, /) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


def _in_scratch(kind: type[Writer[Any, Any]], edition: Edition, name: str) -> Writer[Any, Any]:
    """A writer may make files as it starts, and must not touch those of the real one."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return kind(edition, Path(scratch) / name)
