"""What the writers of question banks share."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from hashlib import sha256
from html import escape
from itertools import chain
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, TypeVar

from fairquiz.document.svg import SCALE
from fairquiz.document.tree import Image, Picture
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.system import workers
from fairquiz.writers.archive import Content, write_zip
from fairquiz.writers.lms.forms import Form, figures_in, make_form
from fairquiz.writers.lms.widgets import Target, plan
from fairquiz.writers.naming import points_text
from fairquiz.writers.writer import Writer

Spelled = TypeVar("Spelled")

BORDERED = (
    ' border="1" cellpadding="6" style="border-collapse:collapse;text-align:center;'
    'display:inline-table;margin:0 2em 1em 0"'
)
"""A table's attributes where the LMS has no style for it."""


def image_name(figure: Picture) -> str:
    if isinstance(figure, Image):
        return f"image-{sha256(figure.data).hexdigest()[:16]}.{figure.format}"
    return f"figure-{sha256(repr(figure).encode()).hexdigest()[:16]}.png"


def image(folder: str, fit: str = 'style="max-width:100%"') -> Callable[[Picture], str]:
    """How HTML shows a figure that is packaged as a file."""
    return lambda figure: (
        f'<img src="{folder}{image_name(figure)}" alt="{escape(figure.alt)}" '
        f'width="{round(SCALE * figure.width)}" {fit}/>'
    )


def described(figure: Picture) -> str:
    """How HTML shows a figure where no image can go."""
    return escape(figure.alt, quote=False)


class Pool(NamedTuple, Generic[Spelled]):
    number: int
    name: str
    points: Fraction
    questions: dict[str, Spelled]
    """By id."""


class Export(Writer[Batch, tuple[list[Spelled], set[Picture]]]):
    target: ClassVar[Target]
    remarks: ClassVar[tuple[str, ...]] = ()
    """The keys of the messages on adaptations that hold for every question."""
    solution_images: ClassVar[bool] = True
    """False where students could open the package's images, and so see solutions."""

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self._plans = [plan(slot, self.target, edition.quiz.tolerance) for slot in edition.slots]
        self.mark = edition.mark
        self.pools: list[Pool[Spelled]] = []
        for slot in edition.slots:
            points = sum(slot.points, Fraction(0))
            name = f"{slot.number:02} {slot.item.id} ({points_text(points, edition.wording)})"
            self.pools.append(Pool(slot.number, name, points, {}))
        self.figures: set[Picture] = set()
        changed = defaultdict(list)
        for name, change in (each for made in self._plans for each in made.adaptations):
            changed[change].append(name)
        for change, names in changed.items():
            self.adapted(Message("lms.in parts", parts=names, change=Message(change)))
        for remark in self.remarks:
            self.adapted(Message(remark))

    def adapted(self, change: Message) -> None:
        if (note := Message("lms.note", lms=self.target.name, change=change)) not in self.notes:
            self.notes.append(note)

    @abstractmethod
    def spell(self, form: Form) -> Spelled:
        """One question in the target's own terms."""

    def prepare(self, unit: Batch) -> tuple[list[Spelled], set[Picture]]:
        widgets = self._plans[unit.slot - 1].widgets
        forms = [
            make_form(self.edition, id, widgets, self.target)._replace(place=place)
            for place, id in enumerate(unit.questions, unit.start)
        ]
        figures = {each for form in forms for each in form.figures}
        if self.solution_images:
            figures.update(each for form in forms for each in figures_in(form.solution))
        return [self.spell(form) for form in forms], figures

    def add(self, unit: Batch, piece: tuple[list[Spelled], set[Picture]]) -> None:
        spelled, figures = piece
        self.pools[unit.slot - 1].questions.update(zip(unit.questions, spelled, strict=True))
        self.figures |= figures
        if figures and not self.target.images:
            self.adapted(Message("lms.figure in words", slot=unit.slot, file=self.path.name))

    def images(self) -> dict[str, Picture]:
        return {image_name(figure): figure for figure in sorted(self.figures, key=image_name)}

    def pngs(self) -> Iterator[tuple[str, bytes]]:
        """Each figure's name and image."""
        if images := self.images():
            from fairquiz.writers.png import to_file

            drawn = workers.mapped(to_file, list(images.values()), len(images) // 8)
            yield from zip(images, drawn, strict=True)

    def write_zip(self, files: Iterable[tuple[str, Content]], images: str = "") -> None:
        """The figures go into the folder `images`, if the target takes them."""
        pngs = ((images + name, png) for name, png in self.pngs()) if self.target.images else ()
        entries: Iterable[tuple[str, Content]] = chain(files, pngs)
        write_zip(self.path, entries)
