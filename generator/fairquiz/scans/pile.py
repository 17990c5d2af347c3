"""Reading a pile of scans into a submission for each paper, and one for each stray page."""

from collections import defaultdict
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

import cv2
from msgspec.structs import replace

from fairquiz.errors import InputError, Place, some
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import PAGE, UNSEEN, Answer, Cutout
from fairquiz.marking.readers.submission import Reading, Submission
from fairquiz.messages import Message
from fairquiz.quizzes.page_layouts import NAME, PageCode, PageLayout, Region, read_layouts
from fairquiz.scans import pages
from fairquiz.scans.blanks import Blanks
from fairquiz.scans.boxes import Sheet
from fairquiz.scans.parts import read_part
from fairquiz.scans.sources import Grey, ScanFile, list_files, picture
from fairquiz.system.progress import Progress
from fairquiz.system.workers import cores, mapped

_SAVED_SIDE = 1520  # pixels along a saved page, which is 130 dpi for A4
_MARGIN = 3  # points around the regions of a cutout
_ONE_AT_A_TIME = Lock()  # PDFium must not run in two threads at once


class _Page(NamedTuple):
    """A page of a paper."""

    paper: str
    number: int
    file: str
    cutouts: dict[str, Cutout]


def read_pile(pile: Path, editions: Editions, pictures: Path, progress: Progress) -> Reading:
    """Saves the picture of each page in the folder `pictures`."""
    cv2.setNumThreads(0)  # The workers use the cores.
    papers: dict[str, list[_Page]] = defaultdict(list)
    with _ONE_AT_A_TIME, TemporaryDirectory() as scratch:
        files = list_files(pile, editions.current.folder, Path(scratch))
        strays = [_stray("damaged", file, 0) for file in files if file.kind and not file.pages]
        tasks = [(file, index) for file in files for index in range(file.pages)]
        pictures.mkdir(parents=True, exist_ok=True)
        stage = Message("scans.reading")
        with closing(_Reader(pile, editions, pictures)) as reader:
            for done, found in enumerate(mapped(reader.read, tasks, cores()), 1):
                for each in found:
                    if isinstance(each, _Page):
                        papers[each.paper].append(each)
                    else:
                        strays.append(each)
                progress(stage, done, len(tasks))
    if not (papers or strays):
        raise InputError(Message("scans.no pages"), Place(str(pile)))
    others = [file.name for file in files if not file.kind]
    notes = [Message("scans.other files", files=some(others), n=len(others))] if others else []
    is_one_file = files[0].path == pile
    submissions = [_submission(papers[code], is_one_file) for code in sorted(papers)]
    return Reading([*submissions, *strays], notes)


class _Reader:
    """Reads one picture at a time, in any worker."""

    def __init__(self, pile: Path, editions: Editions, pictures: Path) -> None:
        self._pile, self._editions, self._pictures = pile, editions, pictures
        self._layouts: dict[str, PageLayout] = {}
        for recorded in (editions.current, *editions.earlier):
            self._layouts |= read_layouts(recorded.folder)
        self._blanks: dict[int, Blanks] = {}

    def close(self) -> None:
        for blanks in self._blanks.values():
            blanks.close()

    def read(self, task: tuple[ScanFile, int]) -> list[_Page] | list[Submission]:
        """The pages that a picture shows, or else why it shows none."""
        if (image := picture(*task, self._pile)) is None:
            return [_stray("damaged", *task)]
        marks, why = pages.find_marks(image), "without code"
        found = []
        for code in pages.find_codes(image, marks):
            layout = self._layouts.get(code.says.layout)
            if not self._editions.with_paper(code.says.paper):
                why = "foreign"
            elif layout is None:
                why = "unknown layout"
            elif (page := pages.straighten(image, code, marks, layout)) is None:
                why = "without marks"
            else:
                cutouts = self._cutouts(page, code.says, layout)
                found.append(_Page(code.says.paper, layout.number, task[0].name, cutouts))
        if found or (why == "without code" and pages.is_blank(image)):
            return found
        return [_stray(why, *task, self._save(image))]

    def _cutouts(self, page: Grey, code: PageCode, layout: PageLayout) -> dict[str, Cutout]:
        recorded = self._editions.with_paper(code.paper)
        if not (recorded and layout.regions):
            return {}
        if recorded.number not in self._blanks:
            self._blanks[recorded.number] = Blanks(recorded)
        sheet = Sheet(page, layout, self._blanks[recorded.number].page(code, layout))
        name, cutouts = self._save(page), {}
        if regions := [each for each in layout.regions if each.part == NAME]:
            cutouts[NAME] = Cutout(name, _around(regions, layout))
        for id in recorded.papers[code.paper].questions:
            question = recorded.questions[id]
            for index, part in enumerate(question.parts):
                if spots := [sheet.locate(r) for r in layout.regions if r.part == part.name]:
                    finding = read_part(sheet, spots, recorded.key(question, index))
                    box = _around([each.region for each in spots], layout)
                    cutouts[part.name] = Cutout(name, box, *finding)
        return cutouts

    def _save(self, image: Grey) -> str:
        """Returns the picture's name."""
        zoom = min(1, _SAVED_SIDE / max(image.shape))
        small = cv2.resize(image, [max(1, round(each * zoom)) for each in image.shape[::-1]])
        data = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 60])[1].tobytes()
        name = sha256(data).hexdigest()[:20]
        (self._pictures / f"{name}.jpg").write_bytes(data)
        return name


def _around(regions: list[Region], layout: PageLayout) -> tuple[float, float, float, float]:
    width, height = layout.size
    left = max(0, min(each.x for each in regions) - _MARGIN) / width
    top = max(0, min(each.y for each in regions) - _MARGIN) / height
    right = min(width, max(each.x + each.width for each in regions) + _MARGIN) / width
    bottom = min(height, max(each.y + each.height for each in regions) + _MARGIN) / height
    return round(left, 4), round(top, 4), round(right - left, 4), round(bottom - top, 4)


def _stray(why: str, file: ScanFile, index: int, name: str | None = None) -> Submission:
    """`name` is that of its picture. A damaged page has none."""
    return Submission(
        stray=Message(f"ledger.page {why}", file=file.name, page=index + 1),
        answers={PAGE: Answer(name or UNSEEN)},
        cutouts={PAGE: Cutout(name, (0.0, 0.0, 1.0, 1.0))} if name else {},
    )


def _submission(found: list[_Page], is_one_file: bool) -> Submission:
    """A part on which two pictures disagree is left to the teacher."""
    found = sorted(found, key=lambda page: page.number)
    cutouts: dict[str, Cutout] = {}
    repeated = set()
    for page in found:
        for part, cutout in page.cutouts.items():
            first = cutouts.setdefault(part, cutout)
            if first.page != cutout.page:
                repeated.add(page.number)
            if (first.proposal, first.sure) != (cutout.proposal, cutout.sure):
                shown = first if first.proposal else cutout
                cutouts[part] = replace(shown, sure="no", flag="unclear")
    return Submission(
        code=found[0].paper,
        answers={
            part: Answer(UNSEEN if cutout.sure == "no" else cutout.proposal)
            for part, cutout in cutouts.items()
            if part != NAME
        },
        cutouts=cutouts,
        upload="" if is_one_file else found[0].file,
        doubts=[Message("ledger.page twice", page=number) for number in sorted(repeated)],
    )
