"""layouts.json: where the boxes and bubbles fell on every page that was printed.

A page's code names its paper and its layout. Layouts are only ever added, so a page that was
printed before a rebuild is still read by its own. Lengths are in points from the top left corner.
"""

import re
from base64 import b32encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Raw, Struct

from fairquiz.errors import InputError, Place
from fairquiz.messages import Message

FILE = "layouts.json"
NAME = "name"
"""In place of a part's name, for the place where a student writes their name and id."""
MARK_SIZES = (14, 10, 5)
"""A registration mark is a black square, with a white one and then a black one inside."""
_CODE = re.compile(r"FQ([A-Z\d]{6})([A-Z2-7]{8})")
_Length: TypeAlias = int | float
"""A whole number is read back as one, so that a layout keeps its id."""


class Region(Struct, frozen=True, array_like=True):
    """A box to write in, or the square around a bubble."""

    part: str
    choice: str
    """What a bubble stands for: an option's letter, or such as "undefined". Empty for a box."""
    x: _Length
    y: _Length
    width: _Length
    height: _Length


class PageLayout(Struct, frozen=True):
    size: tuple[_Length, _Length]
    number: int
    pages: int
    """How many its paper has, up to the last that has a region."""
    marks: tuple[tuple[_Length, _Length], ...]
    """The centres of the registration marks, clockwise from the top left."""
    code: tuple[_Length, _Length, _Length]
    """The top left corner of its code, and the length of a side."""
    regions: tuple[Region, ...]

    @property
    def encoded(self) -> Raw:
        """As the file has it, which takes far less memory."""
        return Raw(msgspec.json.encode(self))

    @property
    def id(self) -> str:
        return b32encode(sha256(self.encoded).digest()).decode()[:8]


class PageCode(NamedTuple):
    """What a page's QR code says. It holds no key, seed or name."""

    paper: str
    layout: str

    @property
    def text(self) -> str:
        return f"FQ{self.paper}{self.layout}"


def read_code(text: str) -> PageCode | None:
    return PageCode(found[1], found[2]) if (found := _CODE.fullmatch(text)) else None


class _File(Struct):
    format: Literal["fairquiz layouts"]
    version: Literal[1]
    layouts: dict[str, PageLayout]


def read_layouts(folder: Path) -> dict[str, PageLayout]:
    """By their ids."""
    if not (path := folder / FILE).is_file():
        return {}
    try:
        return msgspec.json.decode(path.read_bytes(), type=_File).layouts
    except (msgspec.MsgspecError, RecursionError):
        raise InputError(Message("pdf.damaged layouts"), Place(str(path))) from None


def add_layouts(folder: Path, layouts: Mapping[str, PageLayout | Raw]) -> None:
    everything = dict(sorted({**read_layouts(folder), **layouts}.items()))
    content = {"format": "fairquiz layouts", "version": 1, "layouts": everything}
    with (folder / FILE).open("wb") as file:
        file.writelines([msgspec.json.encode(content), b"\n"])
