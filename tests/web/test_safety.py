"""Each safety rule of the local pages."""

import http.client
import io
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest

import fairquiz
from fairquiz import limits
from fairquiz.web.app import make_app
from fairquiz.web.site import Site
from support import ROOT, SUM, contents, run, write


@pytest.fixture
def work(tmp_path, quiz):
    """The working folder. `quiz` and sum.yaml lie outside it."""
    fairquiz.build(quiz, out=tmp_path / "work/built", formats=["json"], seed="the-seed")
    fairquiz.build(quiz, out=tmp_path / "elsewhere", formats=["json"], seed="the-seed")
    return tmp_path / "work"


@pytest.fixture
def app(work, progress_file):
    return make_app(Site(frozenset(["localhost"]), work, progress_file, "the-token"))


@pytest.fixture
def teacher(app):
    client = app.test_client()
    assert client.get("/?token=the-token").location == "/"
    return client


def routes(app):
    """Every route, with its method."""
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule)
        path = re.sub("<.*?>", "dom.js" if rule.endpoint == "static" else "built", path)
        yield from ((method, path) for method in rule.methods & {"GET", "POST"})


@pytest.mark.parametrize("host", ["school.example", "localhost.example", "localhost@a.example", ""])
def test_every_route_refuses_a_foreign_host(app, teacher, host):
    for method, path in routes(app):
        assert teacher.open(path, method=method, headers={"Host": host}).status_code == 403, path


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://school.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_every_route_refuses_a_post_from_another_site(app, teacher, headers):
    for _, path in routes(app):
        assert teacher.post(path, headers=headers, json={}).status_code == 403, path


def test_without_the_token_only_the_labs_open(app):
    stranger = app.test_client()
    stranger.set_cookie("fairquiz-token-localhost", "a guess")
    private = [each for each in routes(app) if not each[1].startswith(("/labs", "/static"))]
    assert len(private) > 12
    for method, path in private:
        response = stranger.open(f"{path}?token=wrong", method=method)
        assert response.status_code == 403, path
        assert "the-token" not in response.text + str(response.headers)
    assert stranger.get("/labs/selection").status_code == 200


def test_the_token_is_out_of_the_reach_of_scripts_and_pages_are_not_cached_or_framed(app):
    response = app.test_client().get("/builds/built?token=the-token&lang=ko")
    assert response.location == "/builds/built?lang=ko"
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert response.headers["Cache-Control"] == "no-store"
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


def test_paths_stay_inside_the_working_folder(teacher, work, tmp_path):
    (work / "link").symlink_to(tmp_path / "elsewhere")
    (work / "built/secret.json").symlink_to(tmp_path / "elsewhere/quiz.json")
    write(work / "notes.txt", "the-seed")
    assert "the-seed" in teacher.get("/files/built/quiz.json").text
    outside = [
        "../elsewhere",
        "%2e%2e/elsewhere",
        "link",
        f"{tmp_path}/elsewhere",
        "a%00",
        "a" * 300,
    ]
    for name in outside:
        for path in (f"/files/{name}/quiz.json", f"/builds/{name}", f"/grid/{name}"):
            assert teacher.get(path, follow_redirects=True).status_code == 404, path
    for name in ("built/secret.json", "notes.txt", "built/.fairquiz/lock"):
        assert teacher.get(f"/files/{name}").status_code == 404
    assert "link" not in re.findall('href="/builds/(.*?)"', teacher.get("/").text)
    assert teacher.post("/quiz/open", json={"file": "../quiz.yaml"}).status_code == 404


@pytest.mark.parametrize(
    "change",
    [
        {"name": "../escaped"},
        {"opened": "../quiz.yaml"},
        {"opened": "built/quiz.json"},
        {"quiz": {"questions": [{"item": "../sum.yaml"}]}},
        {
            "quiz": {
                "questions": [
                    {"item": "brier-risk", "instead": [{"item": "../sum.yaml", "for": "1"}]}
                ]
            }
        },
        {"quiz": {"questions": ["brier-risk"], "avoid": "../elsewhere"}},
    ],
)
def test_a_quiz_can_neither_read_nor_write_outside(teacher, tmp_path, change):
    draft, before = {"quiz": {"questions": ["brier-risk"]}}, contents(tmp_path)
    assert teacher.post("/quiz/preview", json=draft).status_code == 200
    for path in ("/quiz/preview", "/quiz/save"):
        assert teacher.post(path, json=draft | change).status_code == 400
    assert contents(tmp_path) == before


def test_an_uploads_name_decides_no_path_and_its_size_has_a_limit(teacher, work):
    file = io.BytesIO(b"id,name\n0012,Ann\n"), "../../class.csv"
    kept = teacher.post("/roster", data={"file": file}).json["file"]
    assert (work / kept).resolve().parent.parent == work / "uploads"
    too_long = {"CONTENT_LENGTH": str(limits.SHEET_BYTES + 1)}
    for path in ("/roster", "/responses/built"):
        response = teacher.post(
            path, content_type="multipart/form-data; boundary=x", environ_overrides=too_long
        )
        assert (response.status_code, "80 MB" in response.json["error"]) == (413, True)


def test_a_builds_pages_are_downloaded_and_never_run_here(teacher, work, quiz):
    fairquiz.build(quiz, out=work / "built", formats=["drill"], variants=1)
    headers = teacher.get("/files/built/drill.html").headers
    assert headers["Content-Disposition"].startswith("attachment")


def test_names_and_item_text_stay_text(teacher, work):
    write(work / "sum.yaml", SUM.replace("Take", "<script>").replace("A sum", "</script><b>"))
    assert "</script><b>" not in teacher.get("/").text
    html = teacher.post("/quiz/preview", json={"quiz": {"questions": ["sum"]}}).json["html"]
    assert "&lt;script&gt;" in html


def test_nothing_is_loaded_from_the_network(teacher):
    assert "default-src 'self'" in teacher.get("/").headers["Content-Security-Policy"]
    for path in (ROOT / "templates/web").iterdir():
        if not path.name.startswith("scorm-manifest"):
            assert not re.search(r"https?://|@import", path.read_text("utf-8")), path


@contextmanager
def serving(folder, *options):
    command = [sys.executable, "-m", "fairquiz", "serve", "--port", "0", "--no-browser", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield urlsplit(process.stdout.readline().split()[1])
        finally:
            process.kill()


def status(address, path):
    with closing(http.client.HTTPConnection(address.netloc)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


@pytest.mark.skipif(sys.platform != "linux", reason="all of 127/8 is loopback only there")
def test_it_listens_on_one_loopback_address_and_the_labs_option_serves_nothing_else(work):
    with serving(work) as address, socket.socket() as beside:
        assert (address.hostname, status(address, "/")) == ("127.0.0.1", 403)
        # Were it listening on every address, this one would be taken.
        beside.bind(("127.0.0.2", address.port))
        taken = run("serve", "--port", address.port, cwd=work)
        assert (taken.returncode, "another --port" in taken.stderr) == (2, True)
    with serving(work, "--labs-on", "127.0.0.2") as address:
        assert (address.hostname, address.query) == ("127.0.0.2", "")
        paths = ("/labs/calibration", "/drill", "/builds/built", "/files/built/quiz.json")
        assert [status(address, path) for path in paths] == [200, 404, 404, 404]
