"""Finding a scanned page, and cutting a box out of it."""

from functools import lru_cache
from math import ceil, floor
from pathlib import Path

from PIL import Image

from fairquiz.marking.log import SCANS, Cutout
from fairquiz.system.folder import EDITIONS, MARKS, Folder

MARGIN = 0.008


def page_path(folder: Path, page: str) -> Path | None:
    """The page's picture: staged by a running marking, in the folder, or in an earlier edition."""
    name = f"{page}.jpg"
    if Path(name).name != name:
        return None
    roots = (Folder(folder).staging, folder, *sorted(folder.glob(f"{EDITIONS}/*")))
    return next(filter(Path.is_file, (root / MARKS / SCANS / name for root in roots)), None)


def cut(path: Path, cutout: Cutout, margin: float = MARGIN) -> Image.Image:
    """The box in grey, with a margin that is a share of the page's width.

    A damaged picture raises OSError.
    """
    page = _page(path, path.stat().st_mtime_ns)
    left, top, width, height = cutout.box
    around = margin * page.width
    return page.crop(
        (
            max(floor(left * page.width - around), 0),
            max(floor(top * page.height - around), 0),
            min(ceil((left + width) * page.width + around), page.width),
            min(ceil((top + height) * page.height + around), page.height),
        )
    )


@lru_cache(maxsize=4)
def _page(path: Path, _modified: int) -> Image.Image:
    """A page holds many boxes, and is decoded once for them all."""
    with Image.open(path, formats=("JPEG",)) as image:
        return image.convert("L")
