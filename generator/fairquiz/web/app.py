"""The pages as one application."""

from importlib.resources import files

from flask import Flask, Response, abort, jsonify, make_response, redirect, request
from werkzeug.exceptions import HTTPException

from fairquiz import limits
from fairquiz.errors import InputError, os_reason
from fairquiz.messages import Message
from fairquiz.web import answer_entry, builds, composer, drill, guards, jobs, labs, review, term
from fairquiz.web.site import FieldError, Site, page, said, words

_TYPES = {"css": "text/css", "js": "text/javascript"}
_PHRASES = {400: "bad request", 404: "not found", 405: "not found", 413: "too large"}
_WORDED = (403, 409, 422)
"""The statuses that a view gives together with its own sentence."""


def make_app(site: Site) -> Flask:
    app = Flask("fairquiz", static_folder=None)
    app.config.update(SITE=site, MAX_CONTENT_LENGTH=limits.SHEET_BYTES)
    app.before_request(guards.admit)
    app.after_request(guards.seal)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(InputError, _refusal)
    app.add_url_rule("/static/<name>", "static", _static)
    app.register_error_handler(OSError, _disk_fault)
    app.register_blueprint(labs.pages())
    if site.folder:
        for module in (composer, builds, answer_entry, review, term, jobs):
            app.register_blueprint(module.pages)
        app.register_blueprint(drill.pages())
    else:
        app.add_url_rule("/", "start", lambda: redirect("/labs/selection"))
    return app


def _static(name: str) -> Response:
    file = next(
        (each for each in (files("fairquiz.templates") / "web").iterdir() if each.name == name),
        None,
    )
    if file is None or (kind := _TYPES.get(name.rpartition(".")[2])) is None:
        abort(404)
    return Response(file.read_bytes(), mimetype=kind)


def _disk_fault(error: OSError) -> Response:
    return _refusal(InputError(Message("pages.disk fault", reason=os_reason(error))))


def _refusal(error: HTTPException | InputError) -> Response:
    if isinstance(error, InputError):
        status, message = 400, said(error)
    elif error.code in _WORDED:
        status, message = error.code, error.description or ""
    else:
        status = error.code or 500
        megabytes = (request.max_content_length or 0) // 10**6
        message = words()(_PHRASES.get(status, "server fault"), n=megabytes)
    if request.method == "POST":
        field, choices = (
            (error.field, error.choices) if isinstance(error, FieldError) else (None, None)
        )
        return make_response(
            jsonify(error=message, field=field, choices=[*(choices or {}).items()]), status
        )
    return make_response(
        page("message", "web", heading=words()("refused"), message=message), status
    )
