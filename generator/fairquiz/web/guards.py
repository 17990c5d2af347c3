"""Who may ask for what. Every route is private, unless it is named here as open."""

from urllib.parse import urlencode, urlsplit

from flask import Response, abort, redirect, request
from werkzeug import Response as BaseResponse

from fairquiz.system.wording import LANGUAGES
from fairquiz.web.site import LANGUAGE_COOKIE, is_teacher, is_token, site, token_cookie, words

_OPEN = ("labs", "static", "start")
_HEADERS = {
    # Figures and MathML carry style attributes. No script runs but those of /static.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def admit() -> BaseResponse | None:
    # A site whose name has been pointed at this computer must not be able to read the pages.
    if _host() not in site().hosts:
        abort(403, words()("foreign host"))
    if request.method not in ("GET", "HEAD") and not _is_from_here():
        abort(403, words()("cross site"))
    if request.routing_exception:
        return None
    if site().folder and is_token(request.args.get("token")):
        rest = urlencode({key: value for key, value in request.args.items() if key != "token"})
        response = redirect(f"{request.path}?{rest}".rstrip("?"))
        response.set_cookie(token_cookie(), site().token, httponly=True, samesite="Lax")
        return response
    if not ((request.blueprint or request.endpoint) in _OPEN or is_teacher()):
        abort(403, words()("needs token"))
    return None


def _host() -> str | None:
    try:
        parts = urlsplit(f"//{request.headers.get('Host', '')}")
    except ValueError:
        return None
    return None if "@" in parts.netloc else parts.hostname


def _is_from_here() -> bool:
    """Another port of this computer is another site. A program that is no browser sends neither."""
    origin = request.headers.get("Origin", f"http://{request.host}")
    return origin == f"http://{request.host}" and request.headers.get("Sec-Fetch-Site", "none") in (
        "same-origin",
        "none",
    )


def seal(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if (chosen := request.args.get("lang")) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, chosen or "", max_age=365 * 86400, samesite="Lax")
    return response
