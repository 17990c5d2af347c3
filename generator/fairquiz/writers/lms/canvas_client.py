"""One course in Canvas's REST API: its token, paging and rate limit."""

import re
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

import requests

from fairquiz.errors import InputError
from fairquiz.messages import Message

_TIMEOUT = 60
_WAITS = (1, 2, 4, 8, 16, 32, 60, 60)
_LOW_QUOTA = 50
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_USUAL = ("https", 443)


class NotFoundError(InputError):
    pass


def course_address(url: str, course: str | None) -> tuple[str, str]:
    """The site and the course's id, from the address of any page of the course."""
    try:
        parts = urlsplit(url if "://" in url else f"https://{url}")
        host = parts.hostname or ""
        host.encode("idna")
        port = "" if not parts.port or (parts.scheme, parts.port) == _USUAL else f":{parts.port}"
    except ValueError:
        raise InputError(Message("canvas.no address")) from None
    if (
        not host
        or parts.username
        or (parts.scheme != "https" and (parts.scheme, host in _LOOPBACK) != ("http", True))
    ):
        raise InputError(Message("canvas.not https"))
    in_url = re.match(r"(?:/api/v1)?/courses/(\d+)", parts.path)
    course = course or (in_url[1] if in_url else "")
    if not re.fullmatch("[0-9]+", course):
        raise InputError(Message("canvas.no course"))
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}", course


class Course:
    """Requests go one at a time, and only to the site."""

    def __init__(self, site: str, course: str, token: str) -> None:
        if not re.fullmatch("[!-~]+", token):
            raise InputError(Message("canvas.bad token"))
        self._site = site
        self._base = f"{site}/api/v1/courses/{course}"
        self._token = token
        self._session = requests.Session()
        self._session.auth = self._authorise
        # A proxy could read the token from plain http.
        self._session.trust_env = site.startswith("https:")

    def _authorise(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request

    def post(self, path: str, body: object) -> Any:
        return self._json(self._send("POST", self._base + path, body))

    def listed(self, path: str, wrapper: str | None = None) -> Iterator[Any]:
        """The entries of every page."""
        url: str | None = f"{self._base}{path}?per_page=100"
        seen = set()
        while url:
            if not url.startswith(f"{self._site}/") or url in seen:
                raise InputError(Message("canvas.bad paging"))
            seen.add(url)
            response = self._send("GET", url)
            page = self._json(response)
            yield from page[wrapper] if wrapper and isinstance(page, dict) else page
            url = response.links.get("next", {}).get("url")

    def _send(self, method: str, url: str, body: object = None) -> requests.Response:
        """Only a throttled request is repeated. After any other fault it may have been done."""
        for wait in _WAITS:
            try:
                response = self._session.request(
                    method, url, json=body, timeout=_TIMEOUT, allow_redirects=False
                )
            except (OSError, ValueError) as error:
                cause = type(error).__name__
                raise InputError(
                    Message("canvas.no answer", site=self._site, cause=cause)
                ) from None
            status = response.status_code
            if status == 429 or (status == 403 and "Rate Limit Exceeded" in response.text):
                time.sleep(min(_header(response, "Retry-After", wait), 10 * _WAITS[-1]))
                continue
            if status >= 300:
                raise self._refusal(response)
            if _header(response, "X-Rate-Limit-Remaining", _LOW_QUOTA) < _LOW_QUOTA:
                time.sleep(1)
            return response
        raise InputError(Message("canvas.throttled"))

    def _json(self, response: requests.Response) -> Any:
        try:
            return response.json()
        except ValueError:
            raise InputError(Message("canvas.not canvas", site=self._site)) from None

    def _refusal(self, response: requests.Response) -> InputError:
        status = response.status_code
        if status in (401, 403):
            return InputError(Message("canvas.token refused", status=status))
        if status == 404:
            return NotFoundError(Message("canvas.not found"))
        if status < 400:
            return InputError(Message("canvas.redirected", site=self._site, status=status))
        said = " ".join(response.text.split())
        # An echo may have escaped the token's punctuation.
        for secret in (self._token, *re.findall("[A-Za-z0-9]{6,}", self._token)):
            said = said.replace(secret, "***")
        key = "canvas.server fault" if status >= 500 else "canvas.rejected"
        return InputError(Message(key, status=status, answer=ascii(said[:200])))


def _header(response: requests.Response, name: str, default: float) -> float:
    text = response.headers.get(name, "")
    return float(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else default
