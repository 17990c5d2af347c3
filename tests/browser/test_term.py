"""The term's page, as a teacher uses it."""

from playwright.sync_api import expect

from marking.sitting import table
from terms.weeks import build, sit

CLASS = {"01": "Ann", "02": "<i>Bob</i>"}


def test_ticked_quizzes_are_joined_downloaded_and_followed_up(served, tab, axe):
    right = dict.fromkeys(CLASS.values(), (False, False))
    sit(build(served.folder, 9, CLASS), right)
    sit(build(served.folder, 10, CLASS), {"Ann": (True, False)})
    sit(build(served.folder, 11, CLASS), right)
    build(served.folder, 12, CLASS)
    build(served.folder, 9, CLASS | {"03": "Cy"})
    tab.goto("/term")
    expect(tab.locator("nav [aria-current]")).to_have_text("Term")
    expect(tab.locator("#join label")).to_have_text(["Week 9", "Week 10", "Week 11"])
    tab.get_by_label("Week 11").uncheck()
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download the gradebook").click()
    rows = table(download.value.path())
    assert [(row["Total"], row["Out of"]) for row in rows] == [("8", "10"), ("", ""), ("", "")]
    expect(tab.locator("#found")).to_contain_text("<i>Bob</i> 02: week10 is missing.")
    assert axe(tab) == []

    tab.get_by_role("link", name="한국어").click()
    expect(tab.get_by_label("Week 11")).not_to_be_checked()
    tab.get_by_role("button", name="학기 보고서 보기").click()
    expect(tab.locator("#open")).to_contain_text("<i>Bob</i> 02: week10 미제출.")

    tab.go_back()
    tab.get_by_label("문제 수").fill("1")
    tab.get_by_role("button", name="보충 퀴즈 만들기").click()
    tab.wait_for_url("**/builds/output/term-follow-up-1?*")
    assert "aim: gap-reversed" in (
        served.folder / "output/term-follow-up-1/follow-up.yaml"
    ).read_text("utf-8")
