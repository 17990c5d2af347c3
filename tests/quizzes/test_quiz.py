from collections import Counter
from fractions import Fraction

import pytest

import fairquiz
from support import ROOT, build_json, questions_of, write


def build(tmp_path, text, **options):
    return build_json(write(tmp_path / "q.yaml", text), tmp_path / "out", seed="s", **options)[0]


def test_a_questions_points_are_shared_exactly_among_its_parts(tmp_path):
    data = build(tmp_path, "questions: [{item: signed-gap, points: 2}]")
    points = [Fraction(str(part["points"])) for part in data["questions"][0]["parts"]]
    assert (sum(points), max(points) - min(points)) == (2, Fraction(1, 100))


def test_cases_can_be_pinned_or_left_out(tmp_path):
    text = """\
        questions:
          - {item: rate-from-table, case: undefined}
          - {item: rate-from-table, exclude: [undefined, zero]}
        """
    data = build(tmp_path, text, students=12)
    answers = [
        [q["parts"][0]["answer"] for q in data["questions"] if q["slot"] == n] for n in (1, 2)
    ]
    assert set(answers[0]) == {"undefined"}
    assert all(0 < Fraction(answer) < 1 for answer in answers[1])


def test_a_topic_gives_the_whole_class_the_same_unused_items(tmp_path):
    data = build(tmp_path, "questions: [{topic: calibration, count: 15}, brier-risk]", students=5)
    (items,) = {tuple(q["item"] for q in questions_of(data, paper)) for paper in data["papers"]}
    assert sorted(items) == sorted(path.stem for path in (ROOT / "item_bank/calibration").glob("*"))


@pytest.mark.parametrize("tolerance", ["0.001", "0.05", "1"])
def test_numbers_as_choices_look_alike_and_lie_apart(tmp_path, tolerance):
    text = f"tolerance: {tolerance}\nquestions: [{{item: rate-from-table, numbers: choice}}]"
    for question in build(tmp_path, text, students=40)["questions"]:
        *numbers, special = (option["value"] for option in question["parts"][0]["options"])
        values = sorted(map(Fraction, numbers))
        assert 0 <= values[0] < values[3] <= 1
        assert (len(values), special) == (4, "undefined")
        assert all(values[i + 1] - values[i] >= Fraction(2, 1000) for i in range(3))


def test_yaml_keeps_what_was_typed(tmp_path):
    text = "Title: no\ndate: 2027-03-09\nseed: 0012\nlanguage: KO\nquestions: [signed-gap]"
    data, _ = build_json(write(tmp_path / "q.yaml", text), tmp_path / "out")
    settings = [data[key] for key in ("title", "date", "seed", "language")]
    assert settings == ["no", "2027-03-09", "0012", "ko"]


@pytest.mark.parametrize("other", ["utf-16", "cp949"])
def test_a_quiz_saved_by_notepad_is_read_as_utf_8(tmp_path, out, other):
    path, text = tmp_path / "q.yaml", "title: 3주차 과제\r\nquestions:\r\n  - signed-gap\r\n"
    path.write_bytes(text.encode(other))
    with pytest.raises(fairquiz.InputError, match="Save it as UTF-8"):
        build_json(path, out)
    path.write_bytes(text.encode("utf-8-sig"))
    assert build_json(path, out)[0]["title"] == "3주차 과제"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("questions:\n  - rate-from-tabel", r"line 2: .*Did you mean 'rate-from-table'\?"),
        ("titel: x\nquestions: [signed-gap]", r"line 1: .*Did you mean 'title'\?"),
        ("questions:\n- {topic: metric}", r"line 2: .*Did you mean 'metrics'\?"),
        ("questions:\n- {item: signed-gap, case: undefind}", r"line 2: .*'undefined'\?"),
        ("questions:\n- {item: signed-gap, points: -1}", "line 2: points must be"),
        ("questions:\n- {topic: metrics, count: 99}", "line 2: the topic 'metrics' has only"),
        ("questions:\n- {item: signed-gap, count: 100}\n- signed-gap", "line 3: .*limit of 100"),
        ("questions:\n- {points: 2}", "line 2: .*either 'item' or 'topic'"),
        ("title: Week 3: gaps\nquestions: []", "line 1: this is not valid YAML"),
        (
            "questions:\n- item: rate-from-table\n  parameters: {t: 5}",
            "line 3: these parameters do not suit .*rate-from-table.yaml, line",
        ),
        (
            "questions:\n- item: rate-from-table\n  parameters: {t: 5, rate: TPR}",
            "line 3: these parameters do not suit .*needs a table",
        ),
        ("title: x", "'questions' is missing"),
    ],
)
def test_a_fault_in_a_quiz_names_its_line(tmp_path, text, message):
    with pytest.raises(fairquiz.InputError, match=rf"q\.yaml.*{message}"):
        build(tmp_path, text)


@pytest.mark.parametrize("item", ["observed-from-population", "recover-population", "brier-risk"])
def test_the_key_of_a_choice_has_no_favourite_rank(tmp_path, item):
    data = build(tmp_path, f"questions: [{{item: {item}, numbers: choice}}]", students=200)
    ranks = Counter()
    for question in data["questions"]:
        part = question["parts"][0]
        options = sorted(part["options"], key=lambda option: Fraction(option["value"]))
        ranks[[option["label"] for option in options].index(part["answer"])] += 1
    assert max(ranks.values()) < 80


def test_pinned_parameters_stand_even_where_the_item_would_not_draw_them(tmp_path):
    text = "questions: [{item: rate-from-table, parameters: {rate: TPR, t: 'Table(20, 5, 5, 20)'}}]"
    data = build(tmp_path, text, students=3)
    assert [question["parts"][0]["answer"] for question in data["questions"]] == ["4/5"]
    data = build(tmp_path, text.replace("20, 5, 5", "20, 5, 20"), students=3)
    assert (data["edition"], data["questions"][0]["parts"][0]["answer"]) == (2, "1/2")


def test_one_pinned_parameter_leaves_the_others_to_chance(tmp_path):
    data = build(
        tmp_path, "questions: [{item: rate-from-table, parameters: {rate: NPV}}]", students=9
    )
    assert [question["parameters"]["rate"] for question in data["questions"]] == ["NPV"] * 9
    with pytest.raises(fairquiz.InputError, match="Did you mean 'rate'"):
        build(tmp_path, "questions: [{item: rate-from-table, parameters: {rat: NPV}}]")


def test_a_topic_can_be_narrowed_to_a_level_and_the_build_adds_up_the_minutes(tmp_path, out):
    quiz = write(tmp_path / "q.yaml", "questions: [{topic: metrics, level: 2, count: 2}]")
    built = fairquiz.build(quiz, out=out, formats=["json"])
    listed = {item.id: item for item in fairquiz.list_bank().items}
    items = [listed[id] for id in fairquiz.read_record(out / "quiz.json").slots]
    assert [(item.topic, item.level) for item in items] == [("metrics", 2)] * 2
    assert built.minutes == items[0].minutes + items[1].minutes


def test_the_numbers_of_an_earlier_build_are_avoided_while_others_are_left(tmp_path):
    text = "questions: [{item: class-means, case: perfect}]"
    quiz = write(tmp_path / "q.yaml", text)
    first, _ = build_json(quiz, tmp_path / "week1", students=30)
    write(quiz, f"avoid: week1\n{text}")
    second, notes = build_json(quiz, tmp_path / "week2", students=30, variants=9)
    used = {q["parameters"]["pi"] for data in (first, second) for q in data["questions"]}
    assert (len(used), notes) == (69, "")
    assert "come again" in build_json(quiz, tmp_path / "week3", avoid=[tmp_path / "week2"])[1]
    with pytest.raises(fairquiz.InputError, match="no build to avoid"):
        build_json(quiz, tmp_path / "week4", avoid=[tmp_path / "wek1"])
