"""`fairquiz push canvas`, against a local server."""

import json
import os
import shutil
import socket
import time
from importlib import import_module
from urllib.parse import quote

import pytest
from click.testing import CliRunner

import fairquiz
from api.mock_canvas import TOKEN, Canvas
from fairquiz.cli import main
from support import SUM, run, write

SECRET = TOKEN.split("~")[1]
BROKEN = (500, "Internal Server Error", {})
DROPPED = None


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    """Two slots of four variants."""
    folder = tmp_path_factory.mktemp("sums")
    write(folder / "sum.yaml", SUM)
    quiz = write(folder / "quiz.yaml", "title: Sums\nquestions: [sum, {item: sum, points: 3}]\n")
    fairquiz.build(quiz, formats=["canvas-json"], variants=4, seed="push", out=folder / "out")
    return folder


@pytest.fixture
def out(sums, tmp_path):
    return shutil.copytree(sums / "out", tmp_path / "out", symlinks=True)


@pytest.fixture
def canvas():
    with Canvas() as server:
        yield server
        server.shutdown()


@pytest.fixture
def elsewhere():
    with Canvas() as server:
        yield server
        server.shutdown()


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(time, "sleep", seconds.append)
    return seconds


@pytest.fixture
def push(canvas, out, waits):
    """Runs the command, checks its status and that the token is kept, and gives its output."""

    def command(status, *options, url=f"{canvas.site}/courses/7", token=TOKEN):
        arguments = ["push", "canvas", str(out), "--url", url, *options]
        result = CliRunner().invoke(main, arguments, env={"CANVAS_TOKEN": token})
        assert result.exit_code == status, (result.output, result.exception)
        written = [path.read_bytes() for path in out.parent.rglob("*") if path.is_file()]
        assert not any(SECRET[:12].encode() in each for each in [result.output.encode(), *written])
        return result.output

    return command


def bank(out):
    return json.loads((out / "canvas-json.json").read_bytes())


def groups_in(canvas, quiz=-1):
    """A quiz's groups and their questions, in the shape of the built file."""

    def own(entry):
        return {key: each for key, each in entry.items() if not key.endswith("id")}

    return [
        own(group)
        | {"questions": [own(q) for q in canvas.questions if q["quiz_group_id"] == group["id"]]}
        for group in canvas.groups
        if group["quiz_id"] == canvas.quizzes[quiz]["id"]
    ]


def posts(canvas):
    return [kind for method, kind in canvas.requests if method == "POST"]


def test_the_whole_quiz_arrives_unpublished(canvas, tmp_path):
    out = tmp_path / "review"
    fairquiz.build("review", formats=["canvas-json"], variants=2, language="ko", out=out)
    address = f"{canvas.site}/courses/7"
    environment = os.environ | {"CANVAS_TOKEN": f" {TOKEN}\n", "PYTHONUTF8": "1"}
    done = run("push", "canvas", out, "--url", f"{address}/modules", env=environment)
    assert done.returncode == 0 and SECRET not in done.stdout + done.stderr
    (quiz,) = canvas.quizzes
    assert (quiz["published"], quiz["hide_results"]) == (False, "always")
    assert quiz["title"] == "복습: 공정성 지표, 선택 편향, 점수 보정"
    assert groups_in(canvas) == bank(out)["quiz_groups"]
    assert [group["pick_count"] for group in canvas.groups] == [1] * 10
    assert len(canvas.questions) == 20 and "Sent 20 questions" in done.stdout
    assert f"{address}/quizzes/{quiz['id']}" in done.stdout


def test_a_dry_run_needs_no_token_and_sends_nothing(push, canvas):
    output = push(0, "--dry-run", token=None)
    assert output.count("draws 1 of 4") == 2 and canvas.requests == []


@pytest.mark.parametrize("lists_groups", [True, False])
def test_a_second_push_finds_its_quiz_on_a_later_page(push, canvas, out, lists_groups):
    canvas.lists_groups = lists_groups
    canvas.quizzes += [{"id": n, "title": "Old", "description": None} for n in range(1, 8)]
    push(0)
    canvas.requests.clear()
    assert "Sent 0 questions" in push(0, "--course", "7", url=canvas.site)
    assert posts(canvas) == [] and groups_in(canvas) == bank(out)["quiz_groups"]


def test_a_changed_build_becomes_a_second_quiz(push, canvas, sums, out):
    before = bank(out)
    assert "another quiz" not in push(0)
    fairquiz.build(sums / "quiz.yaml", formats=["canvas-json"], variants=5, out=out)
    canvas.faults[len(canvas.requests) + 6] = (False, BROKEN)
    push(2)
    assert "another quiz of this title" in push(0)
    assert groups_in(canvas, 0) == before["quiz_groups"]
    assert groups_in(canvas, 1) == bank(out)["quiz_groups"] != before["quiz_groups"]


@pytest.mark.parametrize("lists_groups", [True, False])
@pytest.mark.parametrize("done", [False, True], ids=["before", "after"])
@pytest.mark.parametrize("reply", [BROKEN, DROPPED], ids=["500", "dropped"])
def test_a_rerun_after_any_failure_makes_no_duplicate(push, canvas, out, lists_groups, done, reply):
    canvas.lists_groups = lists_groups
    push(0)
    steps = list(canvas.requests)
    assert len(set(steps)) == 6
    for number, step in enumerate(steps):
        canvas.reset()
        for journal in (out / ".fairquiz").glob("push-*"):
            journal.unlink()
        canvas.faults[number] = (done, reply)
        assert "Run the same command again" in push(2)
        output = push(0)
        groups = groups_in(canvas)
        # Where groups cannot be listed, one whose reply was lost cannot be found.
        if step == ("POST", "groups") and not lists_groups:
            assert "empty group" in output and len(groups) == 2 + done
            groups = [group for group in groups if group["questions"]]
        else:
            assert "Note" not in output
        assert groups == bank(out)["quiz_groups"]
        assert (len(canvas.quizzes), len(canvas.questions)) == (1, 8)


def test_a_lost_group_is_still_reported_after_another_failure(push, canvas):
    canvas.lists_groups = False
    canvas.faults = {4: (True, DROPPED), 10: (False, BROKEN)}
    push(2)
    push(2)
    assert "empty group '01 sum" in push(0) and len(canvas.groups) == 3


def test_a_published_quiz_is_not_added_to(push, canvas):
    canvas.faults[7] = (False, BROKEN)
    push(2)
    canvas.quizzes[0]["published"] = True
    canvas.requests.clear()
    assert "Unpublish" in push(2) and posts(canvas) == []


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ((429, "", {"Retry-After": "7"}), [7, 7, 7]),
        ((429, "", {}), [1, 2, 4]),
        ((403, "403 Forbidden (Rate Limit Exceeded)", {}), [1, 2, 4]),
    ],
)
def test_a_throttled_request_is_repeated_after_a_wait(push, canvas, out, waits, reply, expected):
    canvas.faults = dict.fromkeys([6, 7, 8], (False, reply))
    push(0)
    assert waits == expected and groups_in(canvas) == bank(out)["quiz_groups"]


def test_endless_throttling_ends_the_push(push, canvas):
    canvas.faults = dict.fromkeys(range(100), (False, (429, "", {})))
    assert "too many" in push(2) and len(canvas.requests) < 20


def test_a_low_quota_slows_the_push(push, canvas, waits):
    canvas.remaining = "12.5"
    push(0)
    assert len(waits) == len(canvas.requests)


def test_a_wrong_token_or_course_is_named(push, canvas):
    assert "refused the token (401)" in push(2, token=TOKEN + "x")
    assert "no such course" in push(2, "--course", "8")
    assert "Copy it again" in push(2, token=f"Bearer {TOKEN}")
    assert len(canvas.requests) == 2


def test_a_field_that_canvas_refuses_is_not_worth_a_rerun(push, canvas, out):
    data = bank(out)
    data["quiz"]["title"] = "Long" * 64
    (out / "canvas-json.json").write_text(json.dumps(data))
    output = push(2)
    assert "is too long" in output and "again" not in output and canvas.quizzes == []


@pytest.mark.parametrize("status", [200, 302, 400, 401, 500])
def test_an_echo_of_the_token_is_not_shown(push, canvas, status):
    echoes = [TOKEN, "." * 180 + TOKEN, quote(TOKEN).replace("~", "%7E"), [TOKEN], {TOKEN: TOKEN}]
    for echo in echoes:
        canvas.faults[len(canvas.requests)] = (False, (status, echo, {"Location": f"//[{TOKEN}"}))
        assert push(2).startswith("Error: ")


@pytest.mark.parametrize("status", [301, 302, 307, 308])
@pytest.mark.parametrize("number", [0, 1], ids=["GET", "POST"])
def test_a_redirect_is_not_followed(push, canvas, elsewhere, status, number):
    there = {"Location": f"{elsewhere.site}/api/v1/courses/7/quizzes"}
    canvas.faults[number] = (False, (status, "", there))
    assert "elsewhere" in push(2) and elsewhere.requests == []


@pytest.mark.parametrize("site", ["{other}", "{own}@{host}", "//{host}", "{own}"])
def test_a_next_page_elsewhere_or_in_a_loop_is_not_fetched(push, canvas, elsewhere, site):
    site = site.format(own=canvas.site, other=elsewhere.site, host=elsewhere.site[7:])
    link = f'<{site}/api/v1/courses/7/quizzes?per_page=100>; rel="next"'
    canvas.faults[0] = (False, (200, [], {"Link": link}))
    assert "next page" in push(2)
    assert elsewhere.requests == [] and len(canvas.requests) == 1


def test_plain_http_does_not_go_through_a_proxy(push, elsewhere, monkeypatch):
    monkeypatch.setenv("http_proxy", elsewhere.site)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    push(0)
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("url", "remedy"),
    [
        ("http://canvas.invalid/courses/7", "https"),
        ("http://127.0.0.1.invalid/courses/7", "https"),
        ("http://localhost@canvas.invalid/courses/7", "https"),
        ("https://me:secret@canvas.invalid/courses/7", "password"),
        ("https://canvas.invalid", "--course"),
        ("https://canvas.invalid:port/courses/7", "not a web address"),
        ("https://canvas..invalid/courses/7", "not a web address"),
    ],
)
def test_a_bad_address_is_refused_before_any_connection(push, monkeypatch, url, remedy):
    # On import, urllib3 opens a socket to see whether there is IPv6.
    import_module("requests")
    for name in ("getaddrinfo", "socket"):
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("it went to the network"))
    assert remedy in push(2, url=url)


def test_the_usual_port_is_not_part_of_the_site(push):
    # Canvas leaves it out of its links to next pages.
    output = push(0, "--dry-run", url="https://Canvas.invalid:443/courses/7")
    assert "https://canvas.invalid/courses/7" in output


def test_a_missing_token_is_named_without_a_traceback(canvas, out):
    environment = {name: value for name, value in os.environ.items() if name != "CANVAS_TOKEN"}
    done = run("push", "canvas", out, "--url", f"{canvas.site}/courses/7", env=environment)
    assert done.returncode == 2 and "CANVAS_TOKEN" in done.stderr
    assert "Traceback" not in done.stderr and canvas.requests == []


@pytest.mark.parametrize("lost", [None, b"}", b'"title"', b'"question_name"'])
def test_a_missing_or_damaged_file_is_named(push, canvas, out, lost):
    path = out / "canvas-json.json"
    data = path.read_bytes()
    path.unlink()
    if lost:
        path.write_bytes(data.replace(lost, b'"x"'))
    assert "--format canvas-json" in push(2) and canvas.requests == []
