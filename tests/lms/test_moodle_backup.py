"""What the Moodle backup sets up beyond its questions."""

import pytest

from lms.banks import HOSTILE, build, write_quiz
from lms.readers.moodle_backup import Backup
from lms.readers.shape import visible
from lms.student import plain
from support import SHARED

FORMAT = "moodle-backup"
MOODLES_OWN = SHARED / "lms/moodle-5.0/quiz-trimmed.mbz"
# The bits of a review option, from mod_quiz\question\display_options.
DURING = 0x10000


def backup(folder, quiz, **texts):
    folder.mkdir(exist_ok=True)
    path = write_quiz(folder, quiz, **texts)
    return Backup(build(path, folder / "out", [FORMAT], variants=2)[FORMAT].path)


def test_the_maximum_grade_is_the_quizs_points(tmp_path):
    made = backup(tmp_path, {"questions": ["unequal", {"item": "share", "points": 20}]})
    assert [pool.points for pool in made.pools()] == [2.5, 20]
    assert made.quiz.findtext("grade") == made.activity("grades").findtext(".//grademax") == "22.5"


def test_students_get_one_attempt_and_see_no_results_until_the_teacher_says(banks):
    made = Backup(banks("mixed")[FORMAT].path)
    assert made.activity("module").findtext("visible") == "0"
    assert made.quiz.findtext("attempts_number") == "1"
    assert made.quiz.findtext("preferredbehaviour") == "deferredfeedback"
    assert int(made.quiz.findtext("reviewattempt")) == DURING
    for name in ("correctness", "marks", "specificfeedback", "generalfeedback", "rightanswer"):
        assert made.quiz.findtext(f"review{name}") == "0"


def test_the_title_and_the_instructions_stay_text(banks):
    quiz = Backup(banks("hostile")[FORMAT].path).quiz
    assert visible(quiz.findtext("name")) == plain(visible(quiz.findtext("intro"))) == HOSTILE


def test_text_that_looks_like_a_backups_own_codes_stays_text(tmp_path):
    quiz = {"title": "$@NULL@$", "questions": ["share"]}
    made = backup(tmp_path, quiz, stem=r"{{ a }} \$@COURSEVIEWBYID\*2@\$")
    assert made.quiz.findtext("name") != plain(made.quiz.findtext("name")) == "$@NULL@$"
    assert "$@COURSEVIEWBYID*2@$" in plain(made.pools()[0].questions[0].text)


def test_a_corrected_bank_cannot_be_merged_with_the_one_before(tmp_path):
    stamps = []
    for name in ("Wrong", "Right"):
        made = backup(tmp_path / name, {"questions": ["share"]}, solution=name)
        stamps += [category.findtext("stamp") for category in made.categories.values()]
    assert len(set(stamps)) == len(stamps) == 6


def test_spellings_add_no_ids_for_a_restore_to_keep_track_of(tmp_path):
    ids = backup(tmp_path, {"questions": ["share"]}).xml("questions.xml").xpath("//answer/@id")
    assert len(ids) > 100
    assert len(set(ids)) == 2


def test_a_thousand_questions_fit_a_common_upload_limit(tmp_path):
    """What each further question adds, so that a bank of 1,000 need not be built."""
    sizes, counts = [], []
    for variants in (1, 6):
        bank = build("calibration", tmp_path / str(variants), [FORMAT], variants=variants, seed="s")
        sizes.append(bank[FORMAT].path.stat().st_size)
        counts.append(len(list(bank[FORMAT])))
    assert (sizes[1] - sizes[0]) / (counts[1] - counts[0]) < 8_000_000 / 1_000


@pytest.mark.skipif(not MOODLES_OWN.exists(), reason="needs a backup that Moodle wrote")
def test_the_reader_reads_moodles_own_backup_and_ours_has_no_element_that_it_lacks(banks):
    theirs, ours = Backup(MOODLES_OWN), Backup(banks("kinds")[FORMAT].path)
    assert [pool.points for pool in theirs.pools()] == [1, 3, 2, 2, 2, 2, 3]

    def paths(made):
        roots = [made.xml(name) for name in made.files if name.endswith(".xml")]
        nodes = (node for root in roots for node in root.iter())
        return {(*(up.tag for up in node.iterancestors()), node.tag) for node in nodes}

    assert paths(ours) <= paths(theirs)
