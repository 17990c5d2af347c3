"""Items that name files, and draw rows from them."""

import random
import re
import shutil
from fractions import Fraction

import pytest
from PIL import Image

import fairquiz
from fairquiz import InputError, limits
from fairquiz.core import UNDEFINED
from fairquiz.items import attachments
from fairquiz.items.data import read_rows
from fairquiz.items.loading import load_item
from support import ROOT, SUM, build_json, edited, record, write

GUIDE = (ROOT / "docs" / "items.md").read_text(encoding="utf-8")
REGIONS = re.search(r"```yaml\n(id: three-regions.*?)```", GUIDE, re.DOTALL)[1]
SMALL = "g,y,d,r\na,1,1,0.9\na,1,0,0.5\na,0,0,0.1\nb,0,1,0.7\nb,0,1,\nc,1,1,0.5\n"


def loans(path, count=3000, seed=1):
    draw = random.Random(seed)
    rows = [f"{draw.choice('NSW')},{draw.randint(0, 1)},{draw.randint(0, 1)}" for _ in range(count)]
    write(path, "\n".join(["region,repaid,approved", *rows]))


@pytest.fixture
def regions(tmp_path):
    (home := tmp_path / "home").mkdir()
    loans(home / "loans.csv")
    write(home / "three-regions.yaml", REGIONS)
    return write(home / "quiz.yaml", "seed: s\nquestions: [three-regions]\n")


def value(folder, expression, table=SMALL):
    write(folder / "t.csv", table)
    item = write(folder / "sum.yaml", f'{SUM}data: {{t: t.csv}}\nlet:\n  x: "{expression}"\n')
    return fairquiz.show(item).question.scope["x"]


def test_the_key_is_the_gap_among_the_rows_on_the_page(regions, out):
    data, _ = build_json(regions, out, students=20)
    for question in data["questions"]:
        cells = re.sub(r"<[^>]*>|\\[()]", " ", question["stem"])
        rows = re.findall(r"([NSW])\s+[01]\s+([01])", cells)
        decided = [[int(d) for g, d in rows if g == group] for group in "NSW"]
        rates = [Fraction(sum(each), len(each)) for each in decided]
        assert len(rows) == 15
        assert Fraction(question["parts"][0]["answer"]) == max(rates) - min(rates)


def test_marking_and_a_follow_up_need_no_file(regions, out, tmp_path):
    built = fairquiz.build(regions, out=out, students=2, formats=["json"])
    table = (regions.parent / "loans.csv").read_bytes()
    shutil.rmtree(regions.parent)
    key = record(out)["questions"][0]
    (paper,) = (each for each in built.papers if key["id"] in each.questions)
    answers = write(tmp_path / "a.csv", f"code,1a\n{paper.code},{key['parts'][0]['answer']}\n")
    assert fairquiz.grade(out, answers).marks.results[0].score == 1
    for _ in range(2):
        again = fairquiz.follow_up(out, questions=1).folder
        assert (again / "items" / "three-regions" / "loans.csv").read_bytes() == table
    fairquiz.build(again / "follow-up.yaml", out=again, formats=["json"])
    assert (again / "items" / "three-regions" / "loans.csv").read_bytes() == table


def test_a_changed_file_starts_an_edition_only_if_it_changes_a_paper(regions, out):
    first, _ = build_json(regions, out, students=2)
    loans(regions.parent / "loans.csv", seed=2)
    second, _ = build_json(regions, out)
    assert (second["edition"], second["questions"]) == (1, first["questions"])
    assert second["attachments"] != first["attachments"]
    whole = '\'{{ show_rows(rows) }} {{ confusion(count_table(loans, "repaid", "approved")) }}\''
    write(regions.parent / "three-regions.yaml", edited(REGIONS, "'{{ show_rows(rows) }}'", whole))
    assert build_json(regions, out)[0]["edition"] == 1
    loans(regions.parent / "loans.csv", seed=3)
    assert build_json(regions, out)[0]["edition"] == 2


def test_a_record_without_files_has_no_field_for_them(quiz, out):
    assert not build_json(quiz, out, students=1)[0].keys() & {"attachments", "course_file"}


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("count_table(t, 'y', 'd').tp", 2),
        ("count_table(t, 'y', 'd').fp", 2),
        ("count_table(t, 'y', 'd').fn", 1),
        ("count_table(t, 'y', 'd', yes=0, no=1).fn", 2),
        ("count_table(complete_rows(t), 'y', 'r', threshold=0.5).tp", 3),
        ("row_count(rows_where(t, 'g', ['a', 'c']))", 4),
        ("row_count(rows_between(complete_rows(t), 'r', 0.5, 0.7))", 3),
        ("values_of(t, 'g')", ("a", "b", "c")),
        ("column_of(group_rows(t, 'g')[1], 'r')", (Fraction(7, 10), UNDEFINED)),
        ("largest_gap(TPR, count_table(group_rows(t, 'g'), 'y', 'd')) is undefined", True),
    ],
)
def test_rows_are_counted(tmp_path, expression, expected):
    assert value(tmp_path, expression) == expected


@pytest.mark.parametrize(
    ("expression", "table", "said"),
    [
        ("count_table(t, 'y', 'g')", SMALL, "has 'a', which is neither"),
        ("count_table(t, 'y', 'r', threshold=0.5)", SMALL, "has a missing entry"),
        ("column_of(t, 'gg')", SMALL, "unknown column 'gg'"),
        ("largest_gap(TPR, [1, 2])", SMALL, "2 to 10 tables"),
        ("t", "a,a\n1,2\n", "two columns are called 'a'"),
        ("t", "a,b\n1,2\n1,2,3\n", "line 3: this row has more cells"),
        ("t", "a;b\n1.234;0,5\n", "both points and commas"),
        ("t", "a\n" + "1\n" * 20_001, "20,000 rows"),
        (str(["values_of(t, 'a')"] * 30).replace('"', ""), "a\n" + "1\n" * 20_000, "work"),
    ],
    ids=range(9),
)
def test_bad_data_is_refused(tmp_path, expression, table, said):
    with pytest.raises(InputError, match=said):
        value(tmp_path, expression, table)


def test_numbers_are_exact():
    assert read_rows(b"a;b;c\n0,1;-2e-1;NA\n", "t.csv").rows == (
        (Fraction(1, 10), Fraction(-1, 5), UNDEFINED),
    )


def pictured(folder, name):
    item = write(folder / "sum.yaml", f"{SUM}phrases:\n  unused: '![A plot](<{name}>)'\n")
    return attachments.of(fairquiz.show(item).question.scope).image(name)


def test_an_image_comes_only_from_the_folder_or_below(tmp_path, monkeypatch):
    (home := tmp_path / "home" / "plots").mkdir(parents=True)
    for path in (home / "my roc.png", tmp_path / "other.png"):
        Image.new("RGB", (3, 2)).save(path)
    assert pictured(home.parent, "plots/my roc.png")[1:] == ("image/png", 3, 2)
    for name in ("../other.png", r"..\other.png", str(tmp_path / "other.png")):
        with pytest.raises(ValueError, match="not in the item's folder"):
            pictured(home.parent, name)
    with pytest.raises(ValueError, match="no file"):
        pictured(home, "gone.png")
    write(home / "text.png", "words")
    with pytest.raises(ValueError, match="PNG or JPEG"):
        pictured(home, "text.png")
    assert not load_item(home / "sum.yaml").attachments.files
    monkeypatch.setattr(limits, "IMAGE_PIXELS", 5)
    with pytest.raises(ValueError, match="more than 5 pixels"):
        pictured(home, "my roc.png")


def test_a_link_out_of_the_folder_is_refused(tmp_path):
    (home := tmp_path / "home").mkdir()
    Image.new("RGB", (3, 2)).save(tmp_path / "other.png")
    try:
        (home / "roc.png").symlink_to(tmp_path / "other.png")
    except OSError:
        pytest.skip("This account cannot make links.")
    with pytest.raises(ValueError, match="not in the item's folder"):
        pictured(home, "roc.png")
