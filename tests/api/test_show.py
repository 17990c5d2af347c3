import fairquiz
from support import pages


def test_a_short_preview_is_one_page(tmp_path):
    fairquiz.show("rate-from-table", seed="one").save(tmp_path / "a.pdf")
    (page,) = pages(tmp_path / "a.pdf")
    assert "Solution" in page
