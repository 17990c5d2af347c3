"""Asking the teacher before the composer's build sets issued papers aside."""

from dataclasses import replace
from pathlib import Path

from fairquiz.errors import some
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.opening import BuildOptions, open_edition, seats
from fairquiz.quizzes.quiz import Quiz
from fairquiz.rosters.changes import Match, UnclearRosterError, match_roster
from fairquiz.system.folder import whole
from fairquiz.web.confirm import ask, choose
from fairquiz.web.workspace import named
from fairquiz.writers.plan import has_answers


def agreed_options(quiz: Quiz, folder: Path, asked: BuildOptions) -> BuildOptions:
    """Asks if the build would start a new edition or withdraw a paper, and adds the answers.

    No `versions` means that everyone has their own numbers, whatever the record says.
    """
    if not (folder / record.FILE).is_file():
        return asked
    with whole(folder):
        earlier, answered = record.read_record(folder / record.FILE), has_answers(folder)
    reason = open_edition(quiz, asked, earlier, earlier.edition + 1).break_reason
    if earlier.versions and not asked.versions:
        reason = reason or Message("record.versions")
    everyone, by, answered = seats(asked, earlier, False), None, answered and not reason
    try:
        found = match_roster(everyone, earlier.papers, None, asked.same, answered)
    except UnclearRosterError as error:
        ways: dict[Match, Message] = {way: Message(f"class.by {way}") for way in ("name", "id")}
        by = choose("match", error.message, ways)
        found = match_roster(everyone, earlier.papers, by, asked.same, answered)
    kept = {paper.code for paper in found.values()}
    if reason:
        title, name = earlier.title, named(folder)
        ask(Message("pages.really new edition", title=title, folder=name, reason=reason))
    elif leaving := [p for p in earlier.papers if p.status == "current" and p.code not in kept]:
        papers = some([paper.label for paper in leaving])
        ask(Message("pages.really withdraw", n=len(leaving), papers=papers))
    return replace(asked, match=by, fresh=reason)
