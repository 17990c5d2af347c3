"""An author's images, code, plots and long tables, through the writers."""

import json
from fractions import Fraction
from zipfile import ZipFile

import pytest
from PIL import Image

import fairquiz
from fairquiz.document import charts
from fairquiz.document.tree import Dot
from fairquiz.errors import InputError
from fairquiz.system.wording import wording
from support import edited, pages, write

ITEM = """\
id: own
topic: metrics
title: Own
draw:
  n: integer(2001, 2999)
let:
  rows: [ROWS]
text: |
  ## Scores 점수

  ![A sketch of {{ n }} cases](sketch.jpg)

  ```python
  def rate(df):  # costs $5, 비율
      return df["y"][{{ n }}] ** {{ -1/4 }} in [{{ [1/3, 2] }}]
  ```

  Call `rate(df,  {{ n }})`.

  {{ line_plot([0, 1/5, 1], [[0, 3/5, 1], [0, 2/5, 1]], names=['A', '집단 B'],
               x_label='FPR', y_label='TPR', diagonal=true) }}
parts:
  - ask: What is `n + 1`?
    answer: n + 1
solution: |
  | person | score |
  |---|---|
  {% for i in rows %}
  | p{{ i }}. | {{ i + 100 }} |
  {% endfor %}
""".replace("[ROWS]", repr(str(list(range(90)))))
TABLE = ITEM[ITEM.index("  | person") :]


def build(folder, formats, item=ITEM, quiz=""):
    exif = Image.Exif()
    exif[0x010E] = "the answer is 42"
    Image.new("RGB", (200, 80), "teal").save(folder / "sketch.jpg", exif=exif)
    write(folder / "own.yaml", item)
    write(folder / "quiz.yaml", f"title: Own\nquestions: [own]\n{quiz}")
    fairquiz.build(
        folder / "quiz.yaml", students=1, variants=2, seed="s", formats=formats, out=folder / "out"
    )
    return folder / "out"


def test_the_record_spells_values_for_a_program(tmp_path):
    question = json.loads((build(tmp_path, ["json"]) / "quiz.json").read_text("utf-8"))[
        "questions"
    ][0]
    n, stem = question["parameters"]["n"], question["stem"]
    assert f'<br/>    return df["y"][{n}] ** -0.25 in [(1/3), 2]</pre>' in stem
    assert f"rate(df,  {n})</code>" in stem
    assert '<img src="sketch.jpg" alt="A sketch of 2,' in stem
    assert (
        "Line plot. Horizontal axis: FPR. Vertical axis: TPR. The diagonal is drawn. "
        "A: (0, 0); (0.2, 0.6); (1, 1). 집단 B: (0, 0); (0.2, 0.4); (1, 1)."
    ) in stem


def test_an_lms_gets_the_image_without_its_metadata(tmp_path):
    packages = list(build(tmp_path, ["canvas", "qti21"]).rglob("*.zip"))
    assert len(packages) == 2
    for path in packages:
        with ZipFile(path) as package:
            (name,) = (name for name in package.namelist() if name.endswith(".jpeg"))
            assert Image.open(package.open(name)).size == (200, 80)
            assert b"the answer" not in package.read(name)


@pytest.mark.parametrize("layout", ["spacious", "compact"])
def test_a_long_table_repeats_its_header(tmp_path, layout):
    item = edited(ITEM, ("parts:", f"\n{TABLE}parts:"))
    texts = pages(build(tmp_path, ["pdf"], item, f"layout: {layout}") / "worksheets.pdf")
    words = [word for text in texts for word in text.split()]
    assert [word for word in words if word[0] + word[-1] == "p."] == [f"p{i}." for i in range(90)]
    assert words.count("person") > 1
    assert all(
        "person" in text for text in texts if " p" in text.replace("\n", " ") and "0. 1" in text
    )


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("Call", "Call<br>", "HTML", 18),
        ("sketch.jpg", "gone.png", "gone.png", 11),
        ("diagonal=true", "y_range=[0, 1/2]", "0.6 lies outside", 20),
        ("[0, 2/5, 1]", "[0, 1]", "as many x as y", 20),
    ],
)
def test_a_fault_is_named_at_its_line(tmp_path, old, new, cause, line):
    with pytest.raises(InputError, match=cause) as raised:
        build(tmp_path, ["json"], edited(ITEM, (old, new)))
    assert raised.value.place.line == line


def test_html_in_instructions_is_named_at_its_line(tmp_path):
    with pytest.raises(InputError, match="HTML") as raised:
        build(tmp_path, ["json"], quiz="instructions:\n  en: |\n    Go.\n    <b>Now</b>\n")
    assert raised.value.place.line == 6


def test_points_stand_in_proportion_to_their_values():
    values = [Fraction(each) for each in (10, 20, 50)]
    axis = charts.Axis("")
    figure = charts.xy_plot(
        [charts.Series("", values, values)], axis, axis, False, False, wording("en")
    )
    a, b, c = (mark.at for mark in figure.marks if isinstance(mark, Dot))
    assert c[0] - a[0] == pytest.approx(4 * (b[0] - a[0]))
    assert a[1] - c[1] == pytest.approx(4 * (a[1] - b[1]))
    assert a[0] < c[0] and a[1] > c[1]
