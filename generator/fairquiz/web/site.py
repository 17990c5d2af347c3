"""What the pages share: the server's settings, the visitor's language, and the frame."""

import os
import re
import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode

import msgspec
from flask import abort, current_app, request

from fairquiz.errors import InputError, some
from fairquiz.messages import ENGLISH, Message, worded
from fairquiz.system.wording import LANGUAGES, Wording, wording
from fairquiz.writers.templates import template

T = TypeVar("T")

LANGUAGE_COOKIE = "fairquiz-language"
_UPLOAD = r"uploads[/\\][0-9a-f]{12}(?:-\d+)?[/\\]"
_LOOSE = "(?:scans|hand-ins)"
"""The folder of the files that were uploaded together."""
_LINKS = ("/", "/term", "/drill", "/labs/selection", "/labs/calibration")


@dataclass(frozen=True)
class Site:
    hosts: frozenset[str]
    """The names to which it answers."""
    folder: Path | None = None
    """The teacher's working folder. A site without one has only the labs."""
    progress_file: Path | None = None
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))


class FieldError(InputError):
    """Bad input, to be shown beside the field that holds it."""

    def __init__(self, message: Message, field: str, choices: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.choices = choices
        """For a question: each answer, under the query with which to ask again."""


def said(message: object) -> str:
    """A message or an error in the visitor's language."""
    return _shortened(str(worded(message, language(), "page")))


def _shortened(message: str) -> str:
    """With paths as from the working folder, and an upload by its own name."""
    message = message.replace(f"{site().folder}{os.sep}", "")
    message = re.sub(rf"{_UPLOAD}{_LOOSE}(?![\w/\\-]|\.\w)", _files_of, message)
    return re.sub(rf"{_UPLOAD}(?:{_LOOSE}[/\\])?", "", message)


def _files_of(upload: re.Match[str]) -> str:
    folder = site().folder
    names = sorted(each.name for each in (folder / upload[0]).glob("*")) if folder else []
    return str(worded(some(names, 3), language(), "page")) or upload[0]


def site() -> Site:
    found: Site = current_app.config["SITE"]
    return found


def token_cookie() -> str:
    """Cookies do not tell ports apart, and two servers must not sign each other out."""
    return f"fairquiz-token-{request.host.rpartition(':')[2]}"


def is_token(text: str | None) -> bool:
    return secrets.compare_digest((text or "").encode(errors="replace"), site().token.encode())


def is_teacher() -> bool:
    return site().folder is not None and is_token(request.cookies.get(token_cookie()))


def language() -> str:
    asked = (request.args.get("lang"), request.cookies.get(LANGUAGE_COOKIE))
    chosen = next((each for each in asked if each in LANGUAGES), None)
    return chosen or request.accept_languages.best_match(LANGUAGES) or ENGLISH


def words(area: str = "web") -> Wording:
    return wording(language(), area)


def body(kind: type[T]) -> T:
    """The request's JSON."""
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        abort(400)


def page(name: str, area: str, /, **values: Any) -> str:
    links = [each for each in _LINKS if is_teacher() or each.startswith("/labs")]
    query = {key: value for key, value in request.args.items() if key != "token"}
    return template(f"web/{name}.html").render(
        values,
        wording=words(area),
        said=said,
        links=[(each, words()(f"nav {each}")) for each in links],
        here=request.path if request.path in _LINKS else "/",
        languages=[
            (code, wording(code, "web")("language name"), f"?{urlencode(query | {'lang': code})}")
            for code in LANGUAGES
            if code != language()
        ],
    )
