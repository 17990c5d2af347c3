import json
import os
import re
from collections import Counter

import pytest

from fairquiz.system import workers
from support import CLASS, SUM, build_json, contents, edited, questions_of, roster, run, write

SMALL = edited(SUM, "between(10, 49)", "between(10, 15)", "between(50, 99)", "between(50, 59)")


def draws(data):
    return {
        paper["student"]["id"]: (
            paper["code"],
            [
                (q["id"], q["parameters"], q["story"], [part["answer"] for part in q["parts"]])
                for q in questions_of(data, paper)
            ],
        )
        for paper in data["papers"]
    }


def uses(data, slot=1):
    return Counter(
        json.dumps(questions_of(data, p)[slot - 1]["parameters"]) for p in data["papers"]
    )


def test_the_same_inputs_give_the_same_bytes_whatever_the_hash_seed_and_cores(tmp_path):
    def one_core():
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    for name, start in (("1", None), ("2", one_core if os.name == "posix" else None)):
        environment = os.environ | {"PYTHONHASHSEED": name}
        options = ["--students", 12, "--seed", "s", "--lang", "ko", "--out", tmp_path / name]
        assert run("build", "review", *options, env=environment, preexec_fn=start).returncode == 0
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_neither_roster_order_nor_language_decides_a_draw(tmp_path):
    first, _ = build_json("review", tmp_path / "a", roster=roster(tmp_path, CLASS), seed="s")
    backwards = roster(tmp_path, dict(reversed(CLASS.items())))
    second, _ = build_json("review", tmp_path / "b", roster=backwards, seed="s", language="ko")
    assert draws(first) == draws(second)
    assert list(draws(second)) == list(reversed(CLASS))


def test_a_quiz_without_a_seed_gets_a_long_secret_one(quiz, tmp_path):
    first, second = (build_json(quiz, tmp_path / name, students=5)[0] for name in "ab")
    assert first["seed"] != second["seed"]
    assert len(first["seed"]) >= 32
    assert uses(first) != uses(second)


def test_codes_are_distinct_and_safe_in_a_spreadsheet(quiz, out):
    codes = [paper["code"] for paper in build_json(quiz, out, students=500)[0]["papers"]]
    assert len(set(codes)) == 500
    assert all(
        re.fullmatch("[A-Z][A-Z0-9]{5}", code) and not set(code) & set("AEIOU") for code in codes
    )


def test_every_variant_is_used_before_any_is_repeated(quiz, out):
    write(quiz.with_name("sum.yaml"), SMALL)
    data, notes = build_json(quiz, out, students=45, seed="s")
    assert (set(uses(data).values()), notes) == ({1}, "")
    data, _ = build_json(quiz, out, students=60)
    assert (len(uses(data)), set(uses(data).values())) == (60, {1})
    data, notes = build_json(quiz, out, students=150)
    assert Counter(uses(data).values()) == {2: 30, 3: 30}
    assert "with 60 for 150 papers" in notes


def test_a_case_that_runs_out_gives_way_to_the_others(quiz, out):
    cases = "cases:\n  rare: {weight: 9, draw: {a: '1', b: '2'}}\n  common: {}\ntext: Take"
    write(quiz.with_name("sum.yaml"), edited(SUM, "text: Take", cases))
    assert set(uses(build_json(quiz, out, students=30)[0]).values()) == {1}


def test_an_item_asked_twice_has_other_numbers_each_time(quiz, out):
    write(quiz.with_name("sum.yaml"), SMALL)
    data, _ = build_json(write(quiz, "questions: [sum, sum]"), out, students=50, seed="s")
    for paper in data["papers"]:
        first, second = questions_of(data, paper)
        assert first["parameters"] != second["parameters"]


@pytest.mark.parametrize("seed", ["a", "b"])
def test_cases_follow_their_weights_and_short_ones_are_spread_evenly(tmp_path, out, seed):
    path = write(tmp_path / "q.yaml", "questions: [{item: rate-from-table, count: 6}]")
    build_json(path, out, students=25, seed=seed)
    data, _ = build_json(path, out, students=80)
    shorts = [sum(q["case"] != "ordinary" for q in questions_of(data, p)) for p in data["papers"]]
    assert set(shorts) == {1, 2}
    for slot in range(1, 7):
        cases = Counter(q["case"] for q in data["questions"] if q["slot"] == slot)
        expected = {"ordinary": 60, "zero": 10, "undefined": 10}
        assert all(abs(cases[case] - count) <= 2 for case, count in expected.items())


def test_versions_are_dealt_evenly_and_each_paper_has_its_own_code(quiz, out):
    data, _ = build_json(quiz, out, students=10, spare=1, versions=3)
    assert sorted(uses(data).values()) == [3, 4, 4]
    assert len({paper["code"] for paper in data["papers"]}) == 11
    data, _ = build_json(quiz, out, students=11)
    assert sorted(uses(data).values()) == [4, 4, 4]


def test_whole_papers_do_not_repeat_in_step_with_their_items(quiz, out):
    write(quiz.with_name("sum.yaml"), SMALL)
    write(quiz.with_name("twin.yaml"), edited(SMALL, "id: sum", "id: twin"))
    data, _ = build_json(write(quiz, "questions: [sum, twin]"), out, students=120, seed="s")
    assert len({tuple(paper["questions"]) for paper in data["papers"]}) > 114


def test_drawing_ahead_on_other_cores_deals_what_one_core_does(quiz, tmp_path, monkeypatch):
    """A late build has to draw past what was foreseen, since it avoids the first one's numbers."""
    write(tmp_path / "sum.yaml", edited(SUM, "(10, 49)", "(10, 21)"))
    write(quiz, "questions: [sum, rate-from-table]")
    records = []
    for cores in (1, 2):
        monkeypatch.setattr(workers, "cores", lambda cores=cores: cores)
        monkeypatch.setattr(workers, "_SHARES_TO_SPAWN", 1)
        first, _ = build_json(quiz, tmp_path / f"a{cores}", students=110, variants=100, seed="s")
        options = {"students": 110, "seed": "s", "avoid": [tmp_path / f"a{cores}"]}
        records.append((first, build_json(quiz, tmp_path / f"b{cores}", **options)[0]))
    assert records[0] == records[1]
