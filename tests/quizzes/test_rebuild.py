"""Issued papers are never lost."""

import pytest

import fairquiz
from support import (
    CLASS,
    SUM,
    build_json,
    contents,
    edited,
    pages,
    questions_of,
    record,
    roster,
    write,
)


def issued(data):
    return {
        paper["code"]: [
            (
                q["parameters"],
                [[o["value"] for o in part.get("options", [])] for part in q["parts"]],
            )
            for q in questions_of(data, paper)
        ]
        for paper in data["papers"]
    }


def owners(data, key="id"):
    return {p["student"][key]: p["code"] for p in data["papers"] if p["status"] == "current"}


@pytest.fixture
def first(quiz, out, tmp_path):
    return build_json(quiz, out, roster=roster(tmp_path, CLASS), spare=1)[0]


def change(quiz, *pairs):
    write(quiz.with_name("sum.yaml"), edited(SUM, *pairs))


def test_building_again_changes_no_byte(quiz, out, first):
    before = contents(out)
    assert "issued before (5) keep their numbers" in build_json(quiz, out)[1]
    assert contents(out) == before


def test_a_late_student_moves_nobody(quiz, out, first, tmp_path):
    data, notes = build_json(quiz, out, roster=roster(tmp_path, {"0000001": "Late"} | CLASS))
    assert owners(first).items() < owners(data).items()
    assert all(issued(data)[code] == draws for code, draws in issued(first).items())
    assert "Added: Late 0000001" in notes


def test_a_student_who_leaves_stays_markable_and_can_return(quiz, out, first, tmp_path):
    fairquiz.build(quiz, out=out, roster=roster(tmp_path, dict(list(CLASS.items())[1:])))
    code = owners(first)["0020417"]
    assert issued(record(out)) == issued(first)
    assert code not in "".join(pages(out / "worksheets.pdf"))
    assert code in "".join(pages(out / "answer-key.pdf"))
    assert owners(build_json(quiz, out, roster=roster(tmp_path, CLASS))[0]) == owners(first)


def test_students_without_ids_are_matched_by_name(quiz, out, tmp_path):
    before, _ = build_json(quiz, out, roster=write(tmp_path / "a.txt", "Bo Li\nAnn Lee\n"))
    later = roster(tmp_path, {"1001": "Al Wu", "1002": "Ann Lee", "1003": "Bo Li"})
    after, _ = build_json(quiz, out, roster=later)
    assert owners(before, "name").items() < owners(after, "name").items()


def test_a_roster_that_lost_its_zeros_moves_nobody(quiz, out, first, tmp_path):
    stripped = {id.lstrip("0"): name for id, name in CLASS.items()}
    assert owners(build_json(quiz, out, roster=roster(tmp_path, stripped))[0]) == owners(first)


def test_corrected_wording_and_keys_are_taken_up(quiz, out, first):
    change(quiz, "their sum", "their product", "a + b", "a * b", "10, 49", "20, 30")
    data, notes = build_json(quiz, out)
    assert issued(data) == issued(first)
    for question in data["questions"]:
        a, b = question["parameters"].values()
        assert question["parts"][0]["answer"] == str(a * b)
        assert "product" in question["parts"][0]["prompt"]
    assert "key of part 1a changed" in notes


def test_no_file_keeps_an_outdated_key(quiz, out):
    fairquiz.build(quiz, out=out, students=1, split=True)
    change(quiz, "a + b", "a * b + 100000")
    data, _ = build_json(quiz, out)
    key = f"{int(data['questions'][0]['parts'][0]['answer']):,}"
    for path in (out / "answer-key.pdf", *out.glob("solutions-by-student/*")):
        assert key in "".join(pages(path))


@pytest.mark.parametrize(
    ("pairs", "options", "reason"),
    [
        ((), {"fresh": True}, "--fresh"),
        ((), {"seed": "other"}, "seed changed"),
        ((), {"versions": 2}, "versions changed"),
        (("  b: between", "  c: '1'\n  b: between"), {}, "draws other values"),
        (("Take {{ a }}", "Take {{ a + 100 }}"), {}, "numbers that students read changed"),
        (("      equal: {text: Neither, right: a == b}\n", ""), {}, "options of part 1b"),
        (("solution:", "  - {ask: Again, answer: a}\nsolution:"), {}, "number of parts"),
    ],
)
def test_a_change_that_papers_cannot_survive_starts_an_edition(
    quiz, out, first, pairs, options, reason
):
    before = contents(out)
    change(quiz, *pairs)
    data, notes = build_json(quiz, out, **options)
    assert reason in notes
    assert (data["edition"], owners(data).keys()) == (2, owners(first).keys())
    assert issued(data).keys().isdisjoint(issued(first))
    assert contents(out / "editions" / "1") == before


def test_parts_that_change_places_start_an_edition(quiz, out):
    parts = ["  - {ask: The first, answer: a}\n", "  - {ask: The second, answer: b}\n"]
    change(quiz, "solution:", "".join(parts) + "solution:")
    build_json(quiz, out)
    change(quiz, "solution:", "".join(reversed(parts)) + "solution:")
    assert "parts changed places" in build_json(quiz, out)[1]


def test_a_corrected_key_that_was_not_offered_starts_an_edition(quiz, out):
    write(quiz, "numbers: choice\nquestions: [sum]")
    build_json(quiz, out, students=3)
    change(quiz, "a + b", "a * b")
    assert "not among the printed options" in build_json(quiz, out)[1]


def test_editions_pile_up_and_leave_the_teachers_files_alone(quiz, out, first):
    write(out / "notes.txt", "mine")
    for _ in range(2):
        build_json(quiz, out, fresh=True)
    assert [record(out / "editions" / n)["edition"] for n in "12"] == [1, 2]
    assert (out / "notes.txt").read_text() == "mine"


def test_a_reprint_is_the_issued_paper_in_its_own_language(quiz, out, tmp_path):
    fairquiz.build(quiz, out=out, roster=roster(tmp_path, CLASS), language="ko")
    before = contents(out)
    fairquiz.build(quiz, out=out, reprint=["0020533"])
    (alone,) = (out / "reprints").iterdir()
    assert pages(alone) == pages(out / "worksheets.pdf")[2:4]
    assert before.items() < contents(out).items()


def test_a_reprint_is_refused_rather_than_made_from_a_changed_quiz(quiz, out, first):
    before = contents(out)
    with pytest.raises(fairquiz.InputError, match="list of questions changed"):
        fairquiz.build(write(quiz, "questions: [sum, sum]"), out=out, reprint=["0020533"])
    assert contents(out) == before


def test_a_reissue_has_new_numbers_and_the_old_paper_stays_markable(quiz, out, first):
    fairquiz.build(quiz, out=out, reissue=["zoë"])
    data = record(out)
    old, new = owners(first)["0000731"], owners(data)["0000731"]
    assert issued(data)[old] == issued(first)[old] != issued(data)[new]
    assert owners(data) | {"0000731": old} == owners(first)
    assert all(code in "".join(pages(out / "answer-key.pdf")) for code in (old, new))
    assert old not in "".join(pages(out / "worksheets.pdf"))
    assert owners(build_json(quiz, out)[0]) == owners(data)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:200], "damaged"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "newer"),
    ],
)
def test_a_record_that_cannot_be_read_is_never_overwritten(quiz, out, first, damage, message):
    (out / "quiz.json").write_bytes(damage((out / "quiz.json").read_bytes()))
    before = contents(out)
    with pytest.raises(fairquiz.InputError, match=message):
        build_json(quiz, out)
    assert contents(out) == before
    build_json(quiz, out, fresh=True)
    assert contents(out / "editions" / "1") == before


@pytest.mark.parametrize(
    "pairs",
    [
        ("{{ a }} and {{ b }}", "{{ b }} and {{ a }}", "a + b + 200", "a * b"),
        ("and 200", "and 500", "a + b + 200", "a + b + 500"),
    ],
)
def test_a_key_that_changes_with_the_printed_numbers_is_no_correction(quiz, out, pairs):
    start = ("{{ b }}.", "{{ b }} and 200.", "a + b", "a + b + 200")
    change(quiz, *start)
    build_json(quiz, out, students=2)
    change(quiz, *start, *pairs)
    assert "numbers that students read changed" in build_json(quiz, out, language="ko")[1]


def test_parts_that_are_swapped_and_reworded_start_an_edition(quiz, out):
    change(quiz, "solution:", "  - {ask: One, answer: a}\n  - {ask: Two, answer: b}\nsolution:")
    build_json(quiz, out)
    change(quiz, "solution:", "  - {ask: Two?, answer: b}\n  - {ask: One?, answer: a}\nsolution:")
    assert "parts changed places" in build_json(quiz, out)[1]


def test_names_that_a_spreadsheet_damaged_are_kept(quiz, out, first, tmp_path):
    damaged = {
        id.lstrip("0"): name.encode("ascii", "replace").decode() for id, name in CLASS.items()
    }
    data, notes = build_json(quiz, out, roster=roster(tmp_path, damaged))
    assert (data["papers"], "another name" in notes) == (first["papers"], False)


def test_a_roster_of_emails_finds_the_papers_of_a_roster_of_numbers(quiz, out, first, tmp_path):
    emails = {f"s{id}@example.org": name for id, name in CLASS.items()}
    data, notes = build_json(quiz, out, roster=roster(tmp_path, emails))
    assert owners(data, "name") == owners(first, "name")
    assert "another name or id" in notes


def test_a_seed_that_overrode_the_files_stands(quiz, out):
    write(quiz, "seed: abc\nquestions: [sum]")
    before, _ = build_json(quiz, out, seed="other")
    assert issued(build_json(quiz, out)[0]) == issued(before)
    assert "seed changed" in build_json(write(quiz, "seed: new\nquestions: [sum]"), out)[1]


def test_reprints_take_up_corrections_and_go_with_their_student(quiz, out, first, tmp_path):
    fairquiz.build(quiz, out=out, reprint=["0020417", "0020533"])
    change(quiz, "their sum", "the total")
    build_json(quiz, out, roster=roster(tmp_path, dict(list(CLASS.items())[1:])))
    (left,) = (out / "reprints").iterdir()
    assert "0020533" in left.name
    assert "the total" in pages(left)[0]


def test_the_language_and_page_stand_until_an_option_or_the_file_gives_others(quiz, out):
    def settings(**options):
        data, _ = build_json(quiz, out, **options)
        return data["language"], data["page"]

    assert settings(language="ko", page="letter") == ("ko", "letter")
    assert settings(students=2) == ("ko", "letter")
    assert settings(page="a4") == ("ko", "a4")
    write(quiz, "page: letter\nquestions: [sum]")
    assert settings() == ("ko", "letter")
