import fairquiz
from support import KINDS, SUM, edited, run, write


def test_each_kind_has_an_input_and_only_the_solutions_have_answers(tmp_path, out):
    write(tmp_path / "kinds.yaml", KINDS)
    fairquiz.build(write(tmp_path / "q.yaml", "questions: [kinds]"), out=out, formats=["html"])
    sheet, solution = (
        next(out.glob(f"html-{name}/*")).read_text(encoding="utf-8")
        for name in ("worksheets", "solutions")
    )
    for each in ('type="text" name="1a"', 'type="text" name="1b"', '<textarea name="1c"', "Divide"):
        assert each in sheet
    assert 'role="img" aria-label="Plot of the seven signed gaps.' in sheet
    assert (sheet.count("Answer:"), solution.count("Answer:")) == (0, 3)


def test_a_formula_that_fails_only_with_its_values_is_an_error_and_no_crash(quiz, out, tmp_path):
    write(tmp_path / "sum.yaml", edited(SUM, "Take {{ a }}", r"Take $\operatorname{{ a / 101 }}$"))
    done = run("build", quiz, "--format", "html", "--out", out)
    assert (done.returncode, "not valid TeX" in done.stderr) == (2, True), done.stderr
