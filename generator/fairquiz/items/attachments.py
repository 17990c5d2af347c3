"""The files that an item names: its images, and the tables under `data`.

They are read when the item is loaded, and a record keeps them, so no later step needs the disk.
A text gets an image while it is rendered:

    image = attachments.of(scope).image("roc.png")  # its data, media_type, width and height

That raises a ValueError, with a message for the author, if there is no such image. The name must
stand in full in a text of the item, as `![alt](roc.png)` or `![alt](<my roc.png>)`.
"""

import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.items.translations import translated
from fairquiz.messages import Message
from fairquiz.system.files import read_bytes
from fairquiz.system.yamlfile import Node

IN_SCOPE = "item's attachments"  # not shown
"""Their key in a scope. No expression can spell it."""
_IMAGE = re.compile(r"!\[(?:[^\[\]]|\[[^\[\]]*\])*\]\(\s*(?:<([^<>\n]+)>|([^\s()]+))")


class Image(NamedTuple):
    data: bytes
    media_type: str
    width: int
    height: int
    """In pixels."""


@dataclass(frozen=True)
class Attachments:
    files: tuple[tuple[str, bytes], ...] = ()
    """Each name, with the file's bytes."""
    refused: tuple[tuple[str, Message], ...] = ()
    """Why a file was not read. That is an error only on use, as a code sample may name any file."""
    is_recorded: bool = False
    """Whether they come from a record, whose papers are already out."""

    def read(self, name: str) -> bytes:
        name = _normal(name)
        if name in (files := dict(self.files)):
            return files[name]
        raise ValueError(dict(self.refused).get(name) or Message("attachments.unnamed", name=name))

    def image(self, name: str) -> Image:
        return _image(name, self.read(name))


NONE = Attachments()


def of(scope: Mapping[str, Any]) -> Attachments:
    """Those of the item whose text is being rendered."""
    found: Attachments = scope.get(IN_SCOPE, NONE)
    return found


def read_attachments(root: Node, folder: Path) -> Attachments:
    """The files that the item `root` names, from its folder."""
    data = root.lowered().get("data")
    tables = [_normal(node.text()) for node in data.mapping().values()] if data else []
    names = dict.fromkeys([*tables, *map(_normal, _image_names(root))])
    if len(names) > limits.ATTACHMENTS:
        root.fail(Message("attachments.many", most=limits.ATTACHMENTS))
    files, refused = {}, {}
    for name in names:
        try:
            content = _read(name, folder)
            files[name] = content if name in tables else _image(name, content).data
        except ValueError as error:
            refused[name] = error.args[0]
        if sum(map(len, files.values())) > limits.ATTACHMENT_BYTES:
            root.fail(Message("attachments.large", most=limits.ATTACHMENT_BYTES))
    return Attachments(tuple(files.items()), tuple(refused.items()))


def _normal(name: str) -> str:
    """A Markdown parser gives a name with %20 for a space."""
    return normalize("NFC", unquote(name))


def _image_names(node: Node) -> Iterator[str]:
    for translation in translated(node).values():
        yield from _image_names(translation)
    if isinstance(node.value, str):
        yield from (match[1] or match[2] for match in _IMAGE.finditer(node.value))
    else:
        for each in node.value if isinstance(node.value, list) else node.value.values():
            yield from _image_names(each)


def check_name(name: str) -> None:
    """Refuses a name that leads out of a folder on any system."""
    written = PureWindowsPath(name)  # It knows both kinds of slash.
    if written.anchor or ".." in written.parts or ":" in name or not name.isprintable():
        raise ValueError(Message("attachments.outside", name=name))


def _read(name: str, folder: Path) -> bytes:
    check_name(name)
    try:
        path = folder.joinpath(*PureWindowsPath(name).parts).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise ValueError(Message("attachments.outside", name=name))
        if path.is_file():
            return read_bytes(path, limits.ATTACHMENT_BYTES)
    except InputError as error:
        raise ValueError(error.placed) from None
    except (OSError, RuntimeError):  # A name that is too long, or links in a circle.
        pass
    raise ValueError(Message("attachments.missing", name=name))


@lru_cache(maxsize=limits.ATTACHMENTS)
def _image(name: str, data: bytes) -> Image:
    from PIL import Image as Pillow

    too_large = Message("attachments.many pixels", name=name, most=limits.IMAGE_PIXELS)
    try:
        with Pillow.open(io.BytesIO(data), formats=("PNG", "JPEG")) as opened:
            if opened.width * opened.height <= limits.IMAGE_PIXELS:
                opened.load()
                kind = "png" if opened.format == "PNG" else "jpeg"
                return Image(data, f"image/{kind}", opened.width, opened.height)
    except Pillow.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError):
        raise ValueError(Message("attachments.no image", name=name)) from None
    raise ValueError(too_large)
