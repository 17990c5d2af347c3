"""Printing one paper again from a build's record, without its quiz file."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import structs

from fairquiz import writers
from fairquiz.errors import InputError
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.assignment import Dealer
from fairquiz.quizzes.codes import new_code
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.from_record import reopen
from fairquiz.quizzes.issuing import set_print_sizes
from fairquiz.quizzes.page_layouts import add_layouts, read_layouts
from fairquiz.quizzes.questions import Draw
from fairquiz.quizzes.slots import Recorded, Slot, with_pins
from fairquiz.quizzes.used_variants import Avoided
from fairquiz.rosters.identity import find_papers
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.folder import Change, open_folder
from fairquiz.system.progress import Progress, silent
from fairquiz.writers import LAYOUTS, RECORD, REPRINTS, RESPONSES, WORKBOOK
from fairquiz.writers.naming import file_name
from fairquiz.writers.record import RecordWriter
from fairquiz.writers.responses import stage_responses
from fairquiz.writers.unlisted_files import adopt

How: TypeAlias = Literal["reprint", "reissue", "large_print", "normal_print"]


def reprint(folder: Path, who: str, how: How, progress: Progress = silent) -> list[Message]:
    """Writes the paper into reprints/, and returns notes. No other paper or key changes."""
    with open_folder(folder) as opened:
        adopt(opened)
        kept = record.read_record(path := record.require_record(folder))
        edition = replace(reopen(kept, str(path)), drills=kept.drills)
        (old,) = find_papers(edition.papers, [who])
        if old.status != "current":
            raise InputError(Message("issuing.not current", code=old.code))
        at, questions = edition.papers.index(old), kept.questions
        notes = [Message("issuing.from the record")]
        if how == "reissue":
            new = _reissue(edition, old, folder)
            questions = sorted([*questions, *_recorded(edition, new)], key=lambda q: (q.slot, q.id))
            notes += [Message("issuing.reissued", papers=new.label), Message("issuing.not in key")]
            notes += stage_responses(edition, folder, opened.staging)
        elif how == "large_print":
            notes += set_print_sizes(edition, [old.code], [])
        elif how == "normal_print":
            notes += set_print_sizes(edition, [], [old.code])
        if edition.papers != kept.papers:
            changed = structs.replace(kept, papers=edition.papers, questions=questions)
            (opened.staging / RECORD.name).write_bytes(msgspec.json.encode(changed) + b"\n")
        add_layouts(opened.staging, read_layouts(folder))
        notes += writers.write(edition, {REPRINTS: [edition.papers[at]]}, opened.staging, progress)
        change = Change(
            "build",
            last=RECORD.name,
            outdated=[f"{REPRINTS.name}/{file_name(old, REPRINTS.suffix)}"],
            taken_up=[each.name for each in (RECORD, LAYOUTS, RESPONSES, WORKBOOK)],
            public=[REPRINTS.name],
        )
        return notes + opened.commit(change)


def _reissue(edition: Edition, old: Paper, folder: Path) -> Paper:
    """Puts a paper with new numbers in the old one's place.

    It has the same teaching cases, and the values that all the class has, since the quiz may
    allow no others.
    """
    before, hands = edition.hand(old), edition.hands()
    slots = [_like(draw, [hand[at] for hand in hands]) for at, draw in enumerate(before)]
    stream = (*edition.stream, "reissue", len(edition.papers))
    used = Avoided(edition.variants_of(edition.draws), folder)
    dealer = Dealer(slots, stream, avoided=used, barred=edition.drilled(), taken=edition.draws)
    hand = dealer.deal(before)
    edition.draws.update((draw.id, draw) for draw in hand)
    taken = {*edition.earlier_codes, *(paper.code for paper in edition.papers)}
    code, ids = new_code(RandomStream(*stream), taken), tuple(draw.id for draw in hand)
    new = structs.replace(old, code=code, questions=ids, version=None, person=old.identity)
    edition.papers = [new if paper is old else paper for paper in edition.papers]
    edition.papers.append(structs.replace(old, status="replaced"))
    return new


def _like(draw: Draw, of_class: list[Draw]) -> Slot:
    item = draw.slot.item
    others = [each.variant.parameters for each in of_class if each.slot.item is item]
    shared = {
        name: Recorded(value, item.place)
        for name, value in draw.variant.parameters.items()
        if len(others) > 1 and all(each[name] == value for each in others)
    }
    (case,) = item.chosen_cases([draw.variant.case])
    return replace(draw.slot, cases=(with_pins(case, shared, item),))


def _recorded(edition: Edition, paper: Paper) -> list[record.Question]:
    lines = RecordWriter(edition, Path(RECORD.name)).prepare(paper)
    return [msgspec.json.decode(line, type=record.Question) for line in lines]
