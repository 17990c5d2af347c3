"""The class report, opened from a file."""

import pytest

import fairquiz
from fairquiz.marking.editions import RecordedEdition
from fairquiz.marking.reports.report import report_html
from marking.made_marks import realistic
from support import roster

ODD = "<img src=x onerror=alert(1)> " + "Zoë" * 20
PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    students = roster(folder, {f"{n:07}": ODD if n == 1 else f"김똠 {n}" for n in range(14)})
    fairquiz.build("review", formats=["json"], roster=students, seed="s", out=folder / "out")
    return realistic(RecordedEdition(folder / "out"))


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("ko", "dark")])
def test_the_report_is_self_contained_and_accessible(page, npm, marks, tmp_path, language, scheme):
    path, requests = tmp_path / "report.html", []
    path.write_text(report_html(marks, language), encoding="utf-8")
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme=scheme)
    page.goto(path.as_uri())
    assert requests == [path.as_uri()]
    assert page.locator("img, script, link").count() == 0
    assert page.get_attribute("html", "lang") == language
    assert ODD in page.inner_text("#settle")
    assert "김똠" not in page.inner_text("#misconceptions")

    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    assert "김똠" in page.inner_text("#misconceptions")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    clipped = """all => all.filter(text => {
        const box = text.getBBox(), frame = text.ownerSVGElement.viewBox.baseVal;
        return box.x < 0 || box.x + box.width > frame.width;
    }).map(text => text.textContent)"""
    assert page.locator("svg").count() == 3
    assert page.eval_on_selector_all("svg text", clipped) == []

    page.add_script_tag(path=npm("axe-core/axe.min.js"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
