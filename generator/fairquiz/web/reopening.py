"""A build as the composer shows it: its quiz, from the file or the record, and its options."""

import html
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from fairquiz import writers
from fairquiz.api.follow_up import FILE as FOLLOW_UP
from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.items.translations import parse_bundle
from fairquiz.messages import Message, worded
from fairquiz.quizzes import record
from fairquiz.quizzes.from_record import reopen
from fairquiz.quizzes.quiz import load_quiz
from fairquiz.quizzes.record import Record
from fairquiz.rosters.student import Student
from fairquiz.system.folder import EDITIONS, whole
from fairquiz.system.privacy import create_private
from fairquiz.system.wording import LANGUAGES
from fairquiz.web import drafts
from fairquiz.web.drafts import Draft
from fairquiz.web.workspace import is_inside, named, root


class Built(Struct):
    """The options with which a folder was built."""

    folder: str
    formats: list[str]
    split: bool
    counts: dict[str, str]
    students: list[Student]
    """Empty if no paper has a name or an id."""


class Opened(Struct):
    draft: Draft
    built: Built | None = None
    notes: dict[str, list[str]] = {}
    """By language, because the page keeps them when its language changes."""


def open_file(path: Path) -> Opened:
    """With the options of its build, if it has one."""
    draft = drafts.opened(path)
    folder = drafts.output_folder(path)
    if not (is_inside(folder) and (folder / record.FILE).is_file()):
        return Opened(draft)
    return _with_options(Opened(draft), folder, _read(folder))


def open_build(folder: Path) -> Opened:
    """An edition that was set aside gives its quiz alone, as a new one."""
    kept = _read(folder)
    if folder.parent.name == EDITIONS:
        opened = _recovered(folder.parent.parent, kept)
        opened.draft.overrides = _overrides(opened.draft.quiz, kept)
        return opened
    path = _quiz_file(folder, kept)
    opened = Opened(drafts.opened(path)) if path else _recovered(folder, kept)
    return _with_options(opened, folder, kept)


def _read(folder: Path) -> Record:
    with whole(folder):
        return record.read_record(folder / record.FILE)


def _with_options(opened: Opened, folder: Path, kept: Record) -> Opened:
    opened.draft.folder = named(folder)
    opened.draft.overrides = _overrides(opened.draft.quiz, kept)
    current = [paper for paper in kept.papers if paper.status == "current"]
    students = [paper.student for paper in current if not paper.spare]
    counts = {
        "students": len(students),
        "spare": len(current) - len(students),
        "versions": kept.versions,
        "variants": kept.variants,
    }
    opened.built = Built(
        folder=named(folder),
        formats=[
            name
            for name, outputs in writers.FORMATS.items()
            if name != "json" and any((folder / each.name).exists() for each in outputs)
        ],
        split=any((folder / each.name).exists() for each in writers.SPLIT),
        counts={name: str(count) for name, count in counts.items() if count},
        students=students if any(each.id or each.name for each in students) else [],
    )
    return opened


def _overrides(quiz: dict[str, Any], kept: Record) -> dict[str, str]:
    """The build's options stand in place of the file's settings, until those change."""
    settings = {
        "language": (kept.language, kept.language_in_file, "en"),
        "page": (kept.page, kept.page_in_file, "a4"),
        "layout": (kept.layout, kept.layout_in_file, "spacious"),
    }
    found = {}
    for key, (built, in_file, default) in settings.items():
        now = str(quiz.get(key, default)).lower()
        if now != built and in_file in (now, None):
            found[key] = built
    sheet = str(quiz.get("answer_sheet")).lower() in ("true", "yes", "on")
    if sheet == kept.answer_sheet_in_file != kept.answer_sheet:
        found["answer_sheet"] = str(kept.answer_sheet).lower()
    return found


def _quiz_file(folder: Path, kept: Record) -> Path | None:
    """The file of the name on record that has its text, or else its folder or its title."""
    names = [FOLLOW_UP, *(folder.name + suffix for suffix in bank.SUFFIXES)]
    if kept.quiz_file:
        names = [kept.quiz_file.name] if kept.quiz_file.name else []
    places = [folder, root(), *sorted(root().glob("*/")), *sorted(root().glob("*/*/"))]
    paths = (place / name for place in places for name in names)
    edited = []
    for path in (each for each in paths if is_inside(each) and each.is_file()):
        with suppress(InputError):
            if kept.quiz_file and bank.read_source(path) == kept.quiz_file.text:
                return path
            if bank.is_quiz(path) and (
                drafts.output_folder(path) == folder
                or load_quiz(path, kept.language).title == kept.title
            ):
                edited.append(path)
    return edited[0] if edited else None


def _recovered(folder: Path, kept: Record) -> Opened:
    if kept.quiz_file:
        quiz = drafts.plain(parse_bundle(kept.quiz_file.text, record.FILE))
        notes = [Message("pages.recovered")]
    else:
        quiz, notes = _from_slots(kept), [Message("pages.recovered from slots")]
    quiz.setdefault("title", kept.title)
    if "logo" in quiz and not _is_file(root() / str(quiz["logo"])):
        notes.append(Message("pages.logo not recovered", name=quiz.pop("logo")))
    if kept.course_file and not bank.is_course(root() / bank.COURSE_FILE):
        notes.append(Message("pages.course not recovered", name=bank.COURSE_FILE))
    notes += _restore_items(quiz["questions"], kept)
    stem = drafts.file_stem(folder.name)
    name = drafts.free_name(stem, own=folder)
    texts = {code: [str(worded(note, code, "page")) for note in notes] for code in LANGUAGES}
    return Opened(Draft(quiz, name), notes=texts)


def _from_slots(kept: Record) -> dict[str, Any]:
    """The quiz of a record that does not keep its file."""
    questions = []
    for slot in reopen(kept, record.FILE).slots:
        question: dict[str, Any] = {"item": slot.item.id}
        if slot.points != tuple(part.points for part in slot.item.parts):
            question["points"] = f"{float(sum(slot.points)):g}"
        if slot.as_choice:
            question["numbers"] = "choice"
        asked = (each for each in kept.questions if each.slot == slot.number)
        cases = {each.case for each in asked if each.item == slot.item.id}
        if cases - {case.name for case in slot.cases}:
            question["case"] = sorted(cases)
        questions.append(question)
    settings = {
        "title": kept.title,
        "language": kept.language,
        "page": kept.page,
        "date": kept.date,
        "course": kept.course,
        "instructions": _as_text(kept.instructions),
        "seed": kept.seed_in_file,
        "tolerance": kept.tolerance,
        "follow_through": "true" if kept.follow_through else "",
    }
    return {key: value for key, value in settings.items() if value} | {"questions": questions}


def _as_text(markup: str) -> str:
    """A record's HTML as paragraphs, with its formulas between dollar signs."""
    text = html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(p|li|tr)>\s*", "\n\n", markup)))
    text = re.sub(r"\\[()]", "$", text.replace("$", r"\$"))
    return re.sub(r"\\[][]", "$$", text).strip()


def _restore_items(questions: list[dict[str, Any]], kept: Record) -> list[Message]:
    """Writes the teacher's own items that the working folder lacks, and names them by id."""
    ids, at = set(kept.items), 0
    for question in (each for each in questions if "item" in each or "topic" in each):
        if "item" in question and at < len(kept.slots) and not _is_found(question["item"]):
            question["item"] = kept.slots[at]
        elif "item" in question:
            ids -= {*kept.slots[at : at + 1]}
        at += int(float(question.get("count", 1)))
    notes = []
    for id in sorted(id for id in ids if not _is_found(id)):
        files = {f"{id}.yaml": kept.items[id].encode()} | (kept.attachments or {}).get(id, {})
        for name, data in files.items():
            if is_inside(path := root() / name) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                with create_private(path) as file:
                    file.write(data)
                notes.append(Message("pages.file recovered", name=name))
    return notes


def _is_found(item: str) -> bool:
    try:
        path = bank.find_item(item.strip(), root())
    except InputError:
        return False
    return path in bank.items().values() or _is_file(path)


def _is_file(path: Path) -> bool:
    return is_inside(path) and path.is_file()
