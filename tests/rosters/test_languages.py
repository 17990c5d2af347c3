"""A roster's language column gives each student their paper and feedback in that language."""

from marking.sitting import command, save
from support import pages, questions_of, record, write

ROSTER = "id,name,Language\n0011,Ann,en\n0012,Bo,한국어\n0013,Cy,\n0014,Di,Spanish\n"
QUIZ = "title: {en: Week 3, ko: 3주차}\nseed: a\nquestions: [rate-from-table]\n"


def korean(folder):
    return ["3주차" in pages(path)[0] for path in sorted(folder.iterdir())]


def test_one_build_has_both_languages_and_the_same_numbers(tmp_path, out):
    quiz, roster = write(tmp_path / "q.yaml", QUIZ), write(tmp_path / "class.csv", ROSTER)
    assert "Spanish" in command("build", quiz, "--roster", roster, "--out", out, "--split")
    command("build", quiz, "--out", out, "--reissue", "Ann")
    assert korean(out / "worksheets-by-student") == [False, True, False, False]
    data = record(out)
    rows = [
        {"code": paper["code"], "1a": questions_of(data, paper)[0]["parts"][0]["answer"]}
        for paper in data["papers"][:4]
    ]
    command("grade", out, save(tmp_path / "answers.csv", rows))
    assert korean(out / "marks/feedback") == [False, True, False, False]
    assert "정답" in pages(sorted(out.glob("marks/feedback/*"))[1])[0]
    assert 'lang="en"' in (out / "marks/report.html").read_text("utf-8")
