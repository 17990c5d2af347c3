"""Serving the local pages."""

import socket
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from waitress import create_server  # type: ignore[import-untyped]

from fairquiz import limits
from fairquiz.errors import InputError, Place, os_reason
from fairquiz.messages import Message
from fairquiz.web.app import make_app
from fairquiz.web.site import Site

PORT = 8470
_LOOPBACK = "127.0.0.1"


class Server:
    """The teacher's pages, the drill and the labs, on loopback. `port` 0 takes any free one.

    With `labs_on`, an address of this computer, it serves the labs there and nothing else.
    """

    def __init__(
        self,
        folder: str | Path = ".",
        *,
        port: int = PORT,
        labs_on: str | None = None,
        file: str | Path | None = None,
    ) -> None:
        if not 0 <= port < 2**16:
            raise InputError(Message("cli-errors.bad port"))
        if not Path(folder).is_dir():
            raise InputError(Message("cli-errors.no folder"), Place(str(folder)))
        host = (labs_on or _LOOPBACK).lower().strip("[]")
        site = Site(frozenset([host]))
        if labs_on is None:
            hosts = frozenset([host, "localhost"])
            site = Site(hosts, Path(folder).resolve(), None if file is None else Path(file))
        listener = _listen(host, port)
        self._server: Any = create_server(
            make_app(site),
            sockets=[listener],
            threads=8,
            ident="",
            max_request_body_size=limits.SHEET_BYTES
            + (limits.SHEET_BYTES if labs_on else limits.SCAN_BYTES),
        )
        origin = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        self.address = f"{origin}/labs/selection" if labs_on else f"{origin}/?token={site.token}"
        """Where to begin. For the teacher's pages, it holds the secret that opens them."""

    def run(self) -> None:
        """Until an interrupt."""
        self._server.run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        if ip_address(address[0]).is_unspecified:
            raise InputError(Message("cli-errors.any address"))
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        reason = os_reason(error) if isinstance(error, OSError) else error
        message = Message("cli-errors.cannot listen", host=host, port=port, reason=reason)
        raise InputError(message) from None
