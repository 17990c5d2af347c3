"""The pieces that the last build prepared, kept so that a rebuild need not prepare them again.

The file is a run of entries: a head, and then a piece as compressed MessagePack. An entry is named
by a digest of all that its piece depends on, and signed with the digest of the sources, which is
stored nowhere. So one that is outdated, damaged or from another computer is never unpacked.
"""

import hmac
import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from hashlib import sha256
from struct import Struct
from typing import Any, BinaryIO, get_type_hints

import msgspec

from fairquiz.quizzes import fingerprints
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.folder import HIDDEN, Folder
from fairquiz.writers.writer import Writer

_FILE = "pieces"
_MOST_BYTES = 100_000_000
_HEAD = Struct("<32s32sI")
"""An entry's name, its signature and the length of its piece."""


class Cache:
    """Reads the last build's file, and writes this build's, which holds only what it used."""

    def __init__(
        self, edition: Edition, sources: bytes, old: BinaryIO | None, new: BinaryIO
    ) -> None:
        self._sources, self._old, self._new = sources, old, new
        self._of_unit = cache(partial(fingerprints.of_unit, edition))
        self._places = dict(_places(old)) if old else {}

    def has(self, writer: Writer[Any, Any], unit: Paper | Batch) -> bool:
        return writer.is_cached and bool(self._places) and self._name(writer, unit) in self._places

    def piece(self, writer: Writer[Any, Any], unit: Paper | Batch, prepared: object) -> object:
        """The piece just prepared, or the last build's if that is None. It is kept for the next."""
        if not writer.is_cached:
            return prepared
        name = self._name(writer, unit)
        if prepared is None:
            if (taken := self._take(writer, name)) is not None:
                return taken
            prepared = writer.prepare(unit)
        if self._new.tell() < _MOST_BYTES:
            packed = zlib.compress(msgspec.msgpack.encode(prepared), 0 if writer.compresses else 1)
            self._write(name, self._signature(name, packed), packed)
        return prepared

    def _take(self, writer: Writer[Any, Any], name: bytes) -> object:
        """None if the entry is unusable."""
        assert self._old
        self._old.seek(self._places[name])
        _, signature, length = _HEAD.unpack(self._old.read(_HEAD.size))
        packed = self._old.read(length)
        if signature != self._signature(name, packed):
            return None
        data = zlib.decompress(packed)
        piece = _decoder(type(writer)).decode(data)
        # Decoding may change a value, as from 1 to 1.0, and with it a file's bytes.
        if msgspec.msgpack.encode(piece) != data:
            return None
        if self._new.tell() < _MOST_BYTES:
            self._write(name, signature, packed)
        return piece

    def _write(self, name: bytes, signature: bytes, packed: bytes) -> None:
        self._new.write(_HEAD.pack(name, signature, len(packed)) + packed)

    def _name(self, writer: Writer[Any, Any], unit: Paper | Batch) -> bytes:
        return sha256(self._sources + self._of_unit(unit) + writer.path.name.encode()).digest()

    def _signature(self, name: bytes, packed: bytes) -> bytes:
        return hmac.digest(self._sources, name + packed, "sha256")


@cache
def _decoder(writer: type[Writer[Any, Any]]) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(get_type_hints(writer.prepare)["return"])


def _places(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """Each whole entry's name and place."""
    place, size = 0, min(file.seek(0, os.SEEK_END), 2 * _MOST_BYTES)
    while place + _HEAD.size <= size:
        file.seek(place)
        name, _, length = _HEAD.unpack(file.read(_HEAD.size))
        if not length or place + _HEAD.size + length > size:
            return
        yield name, place
        place += _HEAD.size + length


@contextmanager
def open_cache(folder: Folder, edition: Edition) -> Iterator[Cache]:
    """For a block that stages the record. The cache and the seal are staged with it."""
    sources = fingerprints.of_sources(edition)
    path = folder.path / HIDDEN / _FILE
    with folder.stage_hidden(_FILE) as new, ExitStack() as stack:
        old = None
        with suppress(OSError):
            if path.is_file():
                old = stack.enter_context(path.open("rb"))
        yield Cache(edition, sources, old, new)
    fingerprints.seal(folder, sources)
