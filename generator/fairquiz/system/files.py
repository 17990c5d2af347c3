"""Reading a user's file, within a limit on its size."""

from pathlib import Path

from fairquiz.errors import InputError, Place, os_reason
from fairquiz.messages import Message

# The detector's name for each encoding that is read, and the codec that adds text to such a file.
_READ = {
    "ascii": "utf-8",
    "utf-8": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16",
    "utf-16-le": "utf-16-le",
    "utf-16-be": "utf-16-be",
    "cp949": "cp949",
}
# The detector may answer with these, or it would take them for Korean. A few names do not tell
# them apart, so none is read. No Latin code page is a candidate: each fits any mostly English list.
_REFUSED = "cp932 euc_jis_2004 gb18030 big5hkscs cp874 cp1251 cp1253 cp1255 cp1256"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(
            Message("files.unreadable", reason=os_reason(error)), Place(str(path))
        ) from None
    if len(data) > limit:
        raise InputError(Message("files.too large", limit=limit), Place(str(path)))
    return data


def decode(data: bytes) -> tuple[str, str] | None:
    """The text and its encoding, or None unless it is UTF-8, UTF-16 or CP949."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=[*_READ, *_REFUSED.split()],
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    try:
        return (data.decode(found), _READ[found]) if found in _READ else None
    except UnicodeDecodeError:
        return None


def read_text(path: Path, limit: int) -> str:
    """The text of a UTF-8 file."""
    try:
        return read_bytes(path, limit).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise InputError(Message("files.not utf-8"), Place(str(path))) from None
