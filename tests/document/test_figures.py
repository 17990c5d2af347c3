import io
from fractions import Fraction
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from fairquiz.core import ScoreDistribution, ScoreModel, Table
from fairquiz.document import charts, figures
from fairquiz.document.plot import GRID
from fairquiz.document.svg import to_svg
from fairquiz.document.tree import Dot, Label, Line
from fairquiz.system.wording import wording
from fairquiz.writers.pdf.boxes import Box
from fairquiz.writers.pdf.figures import set_figure
from fairquiz.writers.pdf.painter import Painter, drawing
from fairquiz.writers.png import to_png

EN = wording("en")


def marks(figure, kind):
    return [mark for mark in figure.marks if isinstance(mark, kind)]


def reader(figure, axis):
    """Reads a position off the numbers printed along an axis, as a student would."""
    ticks = {
        float(label.text.replace("−", "-")): label.at[axis] - 3 * axis
        for label in marks(figure, Label)
        if label.text[-1].isdigit() and (label.align == 1) == axis
    }
    (low, start), *_, (high, end) = sorted(ticks.items())
    return lambda at: round(low + (at[axis] - start) / (end - start) * (high - low), 2)


def test_the_gap_plot_leaves_an_undefined_gap_out():
    figure = figures.gap_plot([(Table(0, 20, 0, 80), Table(40, 10, 10, 40))], EN)
    rows = {label.at[1] - 3: label.text for label in marks(figure, Label) if label.align == 1}
    read = {rows[dot.at[1]]: reader(figure, 0)(dot.at) for dot in marks(figure, Dot)}
    assert read == {
        "selection rate": 0.3,
        "base rate": 0.5,
        "FPR": 0,
        "PPV": 0.8,
        "NPV": -0.2,
        "accuracy": 0,
    }
    assert "TPR no point; FPR 0;" in figure.alt


def test_the_reliability_plot_shows_occupied_bins_and_tells_groups_apart_without_colour():
    general = ScoreDistribution([("1/5", 3, 7), ("1/2", 0, 0)])
    figure = figures.reliability_plot([ScoreModel("2/5", 0), general], EN)
    points = {
        (reader(figure, 0)(d.at), reader(figure, 1)(d.at), d.filled) for d in marks(figure, Dot)
    }
    assert {point for point in points if point[0] <= 1} == {(0.4, 0.4, True), (0.2, 0.3, False)}


def test_the_bars_reach_the_class_means():
    figure = figures.mean_bars([ScoreModel("1/5", "1/2"), ScoreModel("3/5", "1/2")], EN)
    bars = sorted(
        (each for each in marks(figure, Line) if len(each.points) == 4), key=lambda b: b.points
    )
    heights = [(reader(figure, 1)(bar.points[1]), bar.filled) for bar in bars]
    assert heights == [(0.6, True), (0.8, False), (0.1, True), (0.3, False)]


def test_the_gap_falls_to_zero_with_rho():
    figure = figures.gap_curve(Fraction(1, 5), Fraction(3, 5), Fraction(1, 2), EN)
    (curve,) = (each for each in marks(figure, Line) if each.width > 1)
    points = [curve.points[0], marks(figure, Dot)[0].at, curve.points[1]]
    assert [(reader(figure, 0)(p), reader(figure, 1)(p)) for p in points] == [
        (0, 0.4),
        (0.5, 0.2),
        (1, 0),
    ]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_pdf_png_and_svg_put_a_dot_in_the_same_place(tmp_path, language):
    figure = figures.reliability_plot([ScoreDistribution([("1/5", 7, 3)])], wording(language))
    (dot,) = marks(figure, Dot)
    painter = Painter(tmp_path / "f.pdf", (figure.width, figure.height), "", language)
    painter.add_page(drawing(Box().place(set_figure(figure))))
    painter.save()
    with pypdfium2.PdfDocument(tmp_path / "f.pdf") as pdf:
        images = [pdf[0].render(scale=3).to_pil(), Image.open(io.BytesIO(to_png(figure)))]
    for image in images:
        colour = image.convert("RGB").getpixel(tuple(round(3 * each) for each in dot.at))
        assert colour == pytest.approx(dot.colour, abs=12)
    svg = ElementTree.fromstring(to_svg(figure))
    circle = svg.find("{*}circle")
    assert (float(circle.get("cx")), float(circle.get("cy"))) == dot.at
    assert "(0.2, 0.7)" in svg.get("aria-label")


@pytest.mark.parametrize(("top", "lines"), [(1, 11), (5, 6), (30, 7)])
def test_numbers_that_step_by_two_have_a_grid_line_between(top, lines):
    axis = charts.Axis("", (Fraction(0), Fraction(top)))
    series = [charts.Series("", [Fraction(0)], [Fraction(0)])]
    figure = charts.xy_plot(series, axis, axis, False, False, wording("en", "charts"))
    assert sum(line.colour == GRID for line in marks(figure, Line)) == 2 * lines
