"""Six weeks of a class. The expected totals come from who was told to err, and not from marks."""

import shutil
import stat
from fractions import Fraction

import pytest
import yaml

import fairquiz
from fairquiz.marking.readers.practice import Practice, write_practice
from fairquiz.system.folder import first_written
from fairquiz.terms.misconceptions import Change
from marking.sitting import command, grade, table
from support import record, write
from terms.weeks import FADING, LASTING, build, sit

WEEKS = range(1, 7)
ODD = "=1+1 <b>Zoë</b>"
NAMES = [*(f"Student {letter}" for letter in "ABCDEFGH"), "Late", "Absent", "Excused", "Typo"]
NAMES += ["Unread", "Zero", ODD]
IDS = {name: f"{100 + number:05}" for number, name in enumerate(NAMES)}
AWAY = {("Absent", 4), ("Excused", 2), ("Zero", 5), ("Late", 1), ("Late", 2)}


def errs(name, week):
    """Eight err in the sum until week 3, and one of them goes on. Six always err in the product."""
    number = NAMES.index(name)
    return number < 8 and (week <= 2 or number == 0), 2 <= number < 8


def points(name, week):
    in_sum, in_product = errs(name, week)
    return 0 if (name, week) in AWAY else (0 if in_sum else 2) + (0 if in_product else 3)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    home, folders = tmp_path_factory.mktemp("term"), []
    for week in WEEKS:
        ids = IDS | ({"Typo": "99999"} if week <= 3 else {})
        students = {ids[name]: name for name in NAMES if name != "Late" or week > 2}
        answers = {name: errs(name, week) for name in NAMES if (name, week) not in AWAY}
        if week == 6:
            answers["Unread"] = "about seven?", False
        decisions = {
            2: {"excuse": ["Excused"]},
            5: {"override": {("Zero", "score"): "0"}},
        }
        folders.append(sit(build(home, week, students), answers, **decisions.get(week, {})))
    # The id is corrected in one of the three builds that have it wrong.
    build(home, 3, {IDS[name]: name for name in NAMES}, match="name")
    return folders


@pytest.fixture(scope="module")
def joined(folders):
    return fairquiz.term(folders, folders[0].parent / "term")


def sheet(joined):
    return {row["name"].removeprefix("'"): row for row in table(joined.folder / "term.csv")}


def test_every_total_is_as_expected(joined):
    rows = sheet(joined)
    assert [(name, row["id"]) for name, row in rows.items()] == list(IDS.items())
    uncounted = {"Late": {1, 2}, "Excused": {2}, "Absent": {4}, "Unread": {6}}
    for name, row in rows.items():
        weeks = [week for week in WEEKS if week not in uncounted.get(name, ())]
        expected = [str(sum(points(name, week) for week in weeks)), str(5 * len(weeks))]
        assert [row[f"week{week}"] for week in weeks] == [str(points(name, w)) for w in weeks]
        assert [row["Settled points"], row["Settled points out of"]] == expected
        is_open = name in ("Absent", "Unread")
        assert [row["Total"], row["Out of"]] == (["", ""] if is_open else expected)
        assert bool(row["Still open"]) == is_open == (not row["Percent"])
    cells = [rows[name][f"week{min(weeks)}"] for name, weeks in uncounted.items()]
    assert cells == ["not in class", "excused", "missing", "provisional"]
    assert "week4 is missing" in rows["Absent"]["Still open"]
    assert "about seven?" in rows["Unread"]["Still open"]
    assert rows["Zero"]["Percent"] == "83.33"


def test_mastery_counts_only_marked_parts(joined):
    mastery = {row.student.name: row.mastery for row in joined.rows}
    assert mastery["Student C"] == {"adding": (8, 12), "metrics": (0, 18)}
    assert mastery["Unread"] == {"adding": (10, 10), "metrics": (18, 18)}
    assert mastery["Zero"] == mastery["Absent"] == {"adding": (10, 10), "metrics": (15, 15)}


def test_one_misconception_fades_and_another_does_not(joined):
    lasting, fading = joined.trends
    assert (fading.id, fading.change.outcome) == (FADING, "faded")
    assert fading.counts == [(8, 14), (8, 13), (1, 15), (1, 14), (1, 14), (1, 14)]
    assert [row.student.name for row in fading.holders] == ["Student A"]
    assert (lasting.id, lasting.change.outcome) == (LASTING, "not faded")
    assert [each.showed for each in lasting.counts] == [6] * 6


@pytest.mark.parametrize(
    ("before", "after", "stopped", "chance", "outcome"),
    [
        (4, 0, 4, "1/16", "unclear"),
        (5, 0, 5, "1/32", "faded"),
        (8, 3, 7, "46/512", "unclear"),
        (4, 4, 0, "1", "unclear"),
        (20, 12, 8, "1/256", "not faded"),
    ],
)
def test_small_numbers_are_too_few_to_tell(before, after, stopped, chance, outcome):
    change = Change(30, before, after, stopped)
    assert (change.chance, change.outcome) == (Fraction(chance), outcome)


def test_names_stay_text_in_private_files(joined):
    assert f"'{ODD}" in (joined.folder / "term.csv").read_text("utf-8")
    page = (joined.folder / "term.html").read_text("utf-8")
    assert "&lt;b&gt;Zoë" in page and "<b>" not in page
    assert [stat.S_IMODE(path.stat().st_mode) for path in joined.files] == [0o600] * 2


def test_a_rebuild_does_not_change_when_a_build_was_first_built(folders):
    assert sorted(folders, key=first_written) == folders


def test_drill_records_are_self_reported_and_earn_nothing(folders, tmp_path):
    records = [Practice("99999", "Typo", {"sum": (7, 4)}), Practice("5", "Who", {"sum": (1, 1)})]
    marked = shutil.copytree(folders[2], tmp_path / "week3")
    drill_alone = build(tmp_path, 7, {"99999": "Typo"})
    for folder in (marked, drill_alone):
        write_practice(folder, records)
    joined = fairquiz.term([marked, drill_alone], tmp_path)
    row = sheet(joined)["Typo"]
    assert (row["Drill questions tried (self-reported)"], row["Total"]) == ("14", "5")
    assert "8 right of 14" in (tmp_path / "term.html").read_text("utf-8")
    assert "Who 5" in joined.notes[0]


def test_a_follow_up_aims_at_what_is_still_held(folders, tmp_path):
    options = ["--out", tmp_path / "t", "--lang", "ko", "--follow-up", "student", "--questions", 1]
    assert "Totals still open: 1" in command("term", *folders[:4], *options)
    assert "미제출" in (tmp_path / "t/term.csv").read_text("utf-8")
    quiz = yaml.load((tmp_path / "t-follow-up/follow-up.yaml").read_bytes(), yaml.BaseLoader)
    own = {"item": "sum", "aim": FADING, "for": [IDS["Student A"]]}
    assert quiz["questions"] == [{"item": "product", "aim": LASTING, "instead": [own]}]
    made = record(tmp_path / "t-follow-up")
    assert [paper["student"]["name"] for paper in made["papers"]] == NAMES
    asked = [
        (q["item"], q["parameters"]) for each in folders[:4] for q in record(each)["questions"]
    ]
    assert not any((q["item"], q["parameters"]) in asked for q in made["questions"])


def test_bad_input_is_refused_and_changes_nothing(folders, tmp_path):
    def refusal(*folders, out=tmp_path / "term"):
        return command("term", *folders, "--out", out, status=2)

    assert "twice" in refusal(folders[0], folders[0])
    assert "folder of its own" in refusal(folders[0], out=folders[1])
    assert "nothing has been marked" in refusal(build(tmp_path, 7, {"1": "Ann"}))
    copy = shutil.copytree(folders[0], tmp_path / "copy")
    (copy / "marks.csv").write_bytes((copy / "marks.csv").read_bytes().replace(b",5,", b",4,", 1))
    assert "has been edited" in refusal(copy)
    assert not (tmp_path / "term").exists()
    mine = write(tmp_path / "term.csv", "mine")
    assert "term.csv" in refusal(folders[0], out=tmp_path)
    assert mine.read_text() == "mine"


def test_two_readings_keep_both_totals_open(folders, tmp_path):
    fairquiz.term([folders[0], folders[3]], tmp_path)
    rows = [row for row in table(tmp_path / "term.csv") if row["name"] == "Typo"]
    assert [(row["id"], row["Total"]) for row in rows] == [(IDS["Typo"], ""), ("99999", "")]
    assert "same student as Typo 99999" in rows[0]["Still open"]


def test_without_a_roster_an_earlier_student_is_missing(folders, tmp_path):
    out = tmp_path / "unnamed"
    fairquiz.build(folders[0].with_suffix(".yaml"), out=out, formats=["json"], students=3)
    named, nameless, _ = (paper["code"] for paper in record(out)["papers"])
    rows = [{"code": named, "id": "100"}, {"code": nameless, "id": ""}]
    grade(out, [row | {"1a": "1 pt", "2a": "3 pt"} for row in rows])
    joined = fairquiz.term([folders[0], out], tmp_path / "term")
    first, *others = joined.rows
    assert first.total == (points("Student A", 1) + 4, 10)
    assert {(row.standings[1].status, row.total) for row in others} == {("missing", None)}
    assert nameless in joined.notes[0]
