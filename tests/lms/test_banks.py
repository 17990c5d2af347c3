"""What a bank holds, what it must not give away, and what is refused."""

import re
import zipfile
from itertools import chain

import pytest

import fairquiz
from fairquiz.errors import InputError
from lms.banks import FORMATS, HOSTILE, MOODLE, build, write_quiz
from lms.readers import canvas
from lms.readers.shape import BOX, visible
from lms.student import NUMBER, WORDS, offered, passage_of, plain, shows
from support import CLASS, contents, roster

RUBRIC = r"<p>(Each of these earns|다음 항목).*?</ul>"
INSTRUCTION = (
    r"(?:Type|If an answer|Where there|To select"
    r"|수는 \S+처럼|개수는 숫자만|답이 “|선택지가 있는|모두 고르는).*?\. "
)


def test_each_slot_has_a_pool_that_draws_one_of_its_variants(bank):
    by_id = {question["id"]: question for question in bank.record["questions"]}
    assert [question["id"] for question, _ in bank] == list(chain(*bank.record["pools"]))
    assert {len(ids) for ids in bank.record["pools"]} == {bank.record["variants"]}
    for slot, (pool, ids) in enumerate(zip(bank.pools, bank.record["pools"], strict=True), 1):
        assert all(id in shown.name for id, shown in zip(ids, pool.questions, strict=True))
        points = round(sum(part["points"] for part in by_id[ids[0]]["parts"]), 2)
        assert re.search(rf"{slot:02} {by_id[ids[0]]['item']} \({points:g}( point|점)", pool.name)
        if bank.format.startswith(("canvas", "moodle-backup")):
            assert (pool.draws, pool.points) == (1, points)
        if bank.format not in ("moodle", "brightspace"):
            assert {shown.points for shown in pool.questions} == {points}


def test_sections_take_no_slot_and_fixed_numbers_make_one_variant(tmp_path, out):
    fixed = {"item": "share", "parameters": {"a": 12, "b": 60, "n": 0}}
    quiz = write_quiz(tmp_path, {"questions": [{"section": "A"}, "gap", {"section": "B"}, fixed]})
    for bank in build(quiz, out, list(FORMATS)).values():
        assert [len(pool.questions) for pool in bank.pools] == [5, 1]


def test_a_question_has_its_stem_its_prompts_and_its_solution(bank):
    for question, shown in bank:
        assert shows(shown.text, question["stem"])
        assert shows(shown.solution, re.sub(RUBRIC, "", question["solution"]))
        passages = shown.text.split(BOX)[:-1] or [shown.text] * len(shown.inputs)
        for part, passage in zip(question["parts"], passages, strict=True):
            # The last line, on how to write a table or how near a number must be, goes if
            # the answer is chosen.
            chosen = part["kind"] == "construct" or (
                "tolerance" in part and bank.says(part["name"], "becomes a choice")
            )
            prompt, _, how = part["prompt"].rpartition("<p>")
            assert shows(passage, prompt)
            assert shows(passage, how) != chosen


def test_the_inputs_do_not_hint_at_the_answer(bank):
    def look(question, shown):
        for index, (part, box) in enumerate(zip(question["parts"], shown.inputs, strict=True)):
            yield box.kind, box.width, box.weight
            if part["kind"] in ("number", "construct") or is_number_choice(part):
                letters = bank.says(part["name"], "types the letter")
                picks = offered(box, passage_of(shown, index)) if box.options or letters else {}
                yield len(picks), *sorted(picks.keys() & {*WORDS, *WORDS.values()})
        yield from re.findall(INSTRUCTION, shown.text)

    def is_number_choice(part):
        values = (option["value"] for option in part.get("options", []))
        return part["kind"] == "choice" and all(map(NUMBER.fullmatch, values))

    looks = {(question["slot"], *look(question, shown)) for question, shown in bank}
    assert len(looks) == len(bank.pools)


@pytest.mark.parametrize("format", FORMATS)
def test_text_that_looks_like_markup_stays_text(banks, format):
    bank = banks("hostile")[format]
    for question, shown in bank:
        texts, listed = [shown.solution], 0
        for index, (part, box) in enumerate(zip(question["parts"], shown.inputs, strict=True)):
            if part["kind"] == "number":
                wrong = part["mistakes"][0]["answer"]
                texts += [box.feedback(wrong)] * (format in MOODLE)
                continue
            picks = offered(box, "" if box.options else shown.text.split(BOX)[index])
            texts += [text for text in picks if text != "None of these"]
            listed += 0 if box.options else len(picks)
            feedback = [box.feedback(text) for text in box.options]
            texts += filter(None, feedback)
            assert (
                any(feedback) or bank.says(part["name"], "no feedback") or part["kind"] == "select"
            )
        assert plain(shown.text).count(HOSTILE) == 1 + len(shown.inputs) + listed
        assert all(plain(text).endswith(HOSTILE) for text in texts), texts


def test_a_title_that_looks_like_markup_stays_text(banks):
    hostile = banks("hostile")
    category, _ = hostile["moodle"].pools[0].name.split("\n")
    assert visible(category).startswith(HOSTILE)
    assert hostile["blackboard"].pools[0].name.startswith(HOSTILE)
    for format in ("canvas", "canvas-json"):
        title, description = FORMATS[format][2].heading(hostile[format].path)
        assert title == plain(visible(description)) == HOSTILE


@pytest.mark.parametrize("format", ["moodle", "blackboard", "brightspace"])
def test_the_build_says_when_students_would_miss_the_instructions(banks, format):
    for name, lost in (("hostile", True), ("options", False)):
        assert any("instructions" in note for note in banks(name)[format].notes) == lost


@pytest.mark.parametrize(
    ("item", "formats", "why"),
    [
        ("eleven-parts", ["blackboard"], "more than 10 parts"),
        ("essay", list(FORMATS), "'wrong' explanations"),
        ("rarely-wrong", list(FORMATS), "'wrong' explanations for every variant"),
    ],
)
def test_what_would_be_marked_wrongly_is_refused_by_name(tmp_path, out, item, formats, why):
    quiz = write_quiz(tmp_path, {"questions": ["share", item]})
    for format in formats:
        lms, file, _ = FORMATS[format]
        with pytest.raises(InputError, match=rf"{lms} cannot mark question 2 \({item}\).*{why}"):
            build(quiz, out, [format])
        assert not (out / file).exists()
    if others := [format for format in FORMATS if format not in formats]:
        assert build(quiz, out, others)


@pytest.mark.parametrize("format", ["canvas", "canvas-json"])
def test_canvas_refuses_a_text_that_it_would_replace(tmp_path, out, format):
    quiz = write_quiz(tmp_path, {"questions": ["share"]}, stem="{{ a }} " + "a < b. " * 1700)
    with pytest.raises(InputError, match=r"Canvas cannot hold question 1.*16,384"):
        build(quiz, out, [format])


def test_a_solution_too_long_for_the_canvas_api_is_cut_and_listed(tmp_path, out):
    quiz = write_quiz(tmp_path, {"questions": ["share"]}, solution="Go on. " * 800)
    built = build(quiz, out, ["canvas", "canvas-json"])
    assert built["canvas-json"].says(1, "cut to its answers")
    for (question, whole), (_, cut) in zip(*built.values(), strict=True):
        assert shows(whole.solution, question["solution"])
        assert cut.solution.startswith(f"Answer: {question['parts'][0]['answer']}")


def test_new_quizzes_is_told_how_to_mark_select_all_and_canvas_shows_no_list_of_keys(banks):
    assessment, meta = canvas.unpack(banks("options")["canvas"].path)
    assert meta.findtext("show_correct_answers") == "false"
    fields = [{f[0].text: f[1].text for f in each} for each in assessment.iter("qtimetadata")]
    assert {(each.get("question_type"), each.get("scoring_algorithm")) for each in fields} >= {
        ("multiple_answers_question", "PartialScore"),
        ("multiple_choice_question", None),
    }


@pytest.mark.parametrize("stem", ["{{ a }} in [0.2, 0.5).", r"{{ a }} in $\left[0, 1\right)$."])
def test_an_open_bracket_does_not_swallow_a_blank_in_canvas(tmp_path, out, stem):
    bank = build(write_quiz(tmp_path, {"questions": ["large"]}, stem), out, ["canvas"])["canvas"]
    text = canvas.stored(next(canvas.unpack(bank.path)[0].iter("item")))["question_text"]
    assert re.findall(r"\[[^\]]+\]", text) == ["[parta]", "[partb]"]
    assert re.search(r"［0.2, 0.5\)|\\left\\lbrack 0", text)


def test_one_language_does_not_replace_another_in_canvas(tmp_path, out):
    quiz, idents = write_quiz(tmp_path, {"questions": ["share"]}), []
    for language in ("en", "ko"):
        assessment, _ = canvas.unpack(
            build(quiz, out, ["canvas"], language=language)["canvas"].path
        )
        idents += assessment.xpath("@ident | section/section/@ident | .//item/@ident")
    assert len(set(idents)) == len(idents) == 14


def test_a_bank_holds_no_names_and_no_seed_and_has_the_same_bytes_twice(tmp_path):
    options = {"roster": roster(tmp_path, CLASS), "seed": "hush-hush", "variants": 3}
    for folder in ("first", "second"):
        fairquiz.build("review", out=tmp_path / folder, formats=list(FORMATS), **options)
    assert contents(tmp_path / "first") == contents(tmp_path / "second")
    secrets = {"hush-hush", *CLASS, *CLASS.values()}

    def leaks(file):
        path = tmp_path / "first" / file
        data = path.read_bytes()
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as package:
                data += b"".join(map(package.read, package.namelist()))
        return {secret for secret in secrets if secret.encode() in data}

    assert leaks("quiz.json") == secrets
    assert not any(leaks(file) for _, file, _ in FORMATS.values())


@pytest.mark.parametrize("format", ["qti21", "qti30"])
def test_qti_lists_how_it_adapts_each_kind_and_refuses_an_essay(tmp_path, out, format):
    options = {"out": out, "formats": [format], "variants": 1}
    with pytest.raises(InputError, match=r"QTI cannot mark question 1 \(essay\).*'wrong'"):
        fairquiz.build(write_quiz(tmp_path, {"questions": ["essay"]}), **options)
    assert set(fairquiz.build(write_quiz(tmp_path, {"questions": ["kinds"]}), **options).notes) >= {
        "QTI: in 1a, the student picks a letter for each place in the order.",
        "QTI: do not import this zip into Canvas, which drops or mismarks its questions. "
        "Use the Canvas format there.",
        "QTI: in 1b, the student chooses among tables.",
        "QTI: in 1c, the student chooses among explanations.",
    }
