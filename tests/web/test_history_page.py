"""The history page names what the teacher knows, in the page's language."""

import io
import json
import re
from html import unescape

import pytest

import fairquiz
from support import HAND_IN, build_json, teachers_client, write

QUIZ = "questions: [{item: rate-from-table, case: undefined}]"


@pytest.fixture
def teacher(tmp_path, progress_file):
    return teachers_client(tmp_path, progress_file)


@pytest.fixture
def code(tmp_path):
    data, _ = build_json(write(tmp_path / "quiz.yaml", QUIZ), tmp_path / "built", students=1)
    return data["papers"][0]["code"]


def hand_in(teacher, name, content):
    data = {"file": (io.BytesIO(json.dumps(content).encode()), name)}
    job = teacher.post("/hand-ins/built", data=data).json["job"]
    while "stage" in (state := teacher.post(job).json):
        pass
    return state


def text_of(teacher, address):
    main = re.search("<main.*</main>", teacher.get(address).text, re.DOTALL)[0]
    return unescape(re.sub("<[^>]*>", " ", main))


def test_an_upload_is_called_by_its_files(teacher, code):
    assert hand_in(teacher, "class.csv", "")["error"].startswith("class.csv: ")
    for name in ("first", "second"):
        work = {"code": code, "id": "7", "name": "Sam", "answers": {"1a": name}}
        hand_in(teacher, f"{name}.json", HAND_IN | work)
    files = text_of(teacher, "/history/built")
    assert re.findall(r"(\S+)\s+Take this file away", files) == ["first.json", "second.json"]
    assert "first.json: 1a 'first'" in text_of(teacher, f"/history/built?who={code}")


def test_a_total_a_comment_and_a_key_are_worded_in_korean(teacher, code, tmp_path):
    fairquiz.grade(
        tmp_path / "built",
        answer={(code, "1a"): "0"},
        override={(code, "score"): "1"},
        comment={(code, ""): "잘했어요"},
        feedback=False,
    )
    text = text_of(teacher, f"/history/built?who={code}&lang=ko")
    assert all(each in text for each in ("총점 '1'", "의견 '잘했어요'", "정답 미정"))
