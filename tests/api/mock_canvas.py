"""Course 7 of a Canvas on this machine, after the API's documentation of Classic quizzes."""

import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

TOKEN = "1234~Zq8xT3vLm0PwK7aYd2RcN5bHs9JfU4eG"
LARGEST_PAGE = 3
LONGEST = {"title": 255, "name": 255, "question_text": 16_384, "neutral_comments_html": 5_120}


class Canvas(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.site = f"http://127.0.0.1:{self.server_port}"
        self.lists_groups = True
        self.remaining = "700.0"
        self.reset()
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def reset(self):
        self.quizzes, self.groups, self.questions = [], [], []
        self.ids = count(100)
        self.requests = []
        # By a request's place in `requests`: whether it is done, and the reply, if any.
        self.faults = {}

    def reply(self, method, address, token, body):
        if token != f"Bearer {TOKEN}":
            return 401, {"errors": [{"message": "Invalid access token."}]}, {}
        path = urlsplit(address).path
        route = re.fullmatch(r"/api/v1/courses/7/quizzes(?:/(\d+)/(groups|questions))?", path)
        quiz, kind = (route[1] and int(route[1]), route[2] or "quizzes") if route else (None, None)
        if (
            not route
            or (quiz and quiz not in [each["id"] for each in self.quizzes])
            or (method, kind, self.lists_groups) == ("GET", "groups", False)
        ):
            return 404, {"errors": [{"message": "The specified resource does not exist."}]}, {}
        return self.page(kind, quiz, address) if method == "GET" else self.create(kind, quiz, body)

    def page(self, kind, quiz, address):
        path, query = urlsplit(address).path, dict(parse_qsl(urlsplit(address).query))
        size, page = min(int(query.get("per_page", 10)), LARGEST_PAGE), int(query.get("page", 1))
        entries = [each for each in getattr(self, kind) if each.get("quiz_id") == quiz]
        pages = {"current": page, "first": 1}
        pages |= {"next": page + 1} if page * size < len(entries) else {}
        links = (
            f'<{self.site}{path}?page={n}&per_page={size}>; rel="{r}"' for r, n in pages.items()
        )
        found = entries[(page - 1) * size : page * size]
        return 200, {"quiz_groups": found} if kind == "groups" else found, {"Link": ",".join(links)}

    def create(self, kind, quiz, body):
        fields = body[{"quizzes": "quiz", "groups": "quiz_groups", "questions": "question"}[kind]]
        fields = fields[0] if kind == "groups" else fields
        if any(len(fields.get(name, "")) > most for name, most in LONGEST.items()):
            status = {"quizzes": 400, "groups": 422, "questions": 500}[kind]
            return status, {"errors": [{"message": "is too long"}]}, {}
        groups = [None, *(each["id"] for each in self.groups if each["quiz_id"] == quiz)]
        if fields.get("quiz_group_id") not in groups:
            return 404, {"errors": [{"message": "The specified resource does not exist."}]}, {}
        made = fields | {"id": next(self.ids), "quiz_id": quiz}
        getattr(self, kind).append(made)
        return (201, {"quiz_groups": [made]}, {}) if kind == "groups" else (200, made, {})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        canvas, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = canvas.faults.get(len(canvas.requests))
        canvas.requests.append((self.command, urlsplit(self.path).path.rsplit("/", 1)[-1]))
        done, reply = fault or (True, None)
        if done:
            fields = json.loads(body) if self.headers["Content-Type"] == "application/json" else {}
            usual = canvas.reply(self.command, self.path, self.headers["Authorization"], fields)
            reply = reply if fault else usual
        if reply:
            status, content, headers = reply
            data = (content if isinstance(content, str) else json.dumps(content)).encode()
            self.send_response(status)
            always = {"Content-Length": len(data), "X-Rate-Limit-Remaining": canvas.remaining}
            for header in (always | headers).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(data)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass
