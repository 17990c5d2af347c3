"""The fixed words of the outputs. A language is one file in each folder of templates/wording."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from fairquiz.errors import InputError, unknown

_FOLDER = files("fairquiz.templates") / "wording"
LANGUAGES = tuple(
    sorted(file.name.removesuffix(".yaml") for file in _FOLDER.iterdir() if file.is_file())
)


def read_wording(*path: str) -> Any:
    return yaml.load(_FOLDER.joinpath(*path).read_bytes(), yaml.CBaseLoader)


class Wording:
    """Call it with a key, and with values for that phrase's {fields}."""

    def __init__(self, language: str, area: str = "") -> None:
        self.language = language
        sections = read_wording(f"{language}.yaml")
        self.phrases: dict[str, str] = sections["phrases"]
        self.symbols: dict[str, str] = sections["symbols"]
        if area:
            self.phrases |= read_wording(area, f"{language}.yaml")

    def __call__(self, key: str, **values: object) -> str:
        return self.phrases[key].format(**values)


@cache
def wording(language: str, area: str = "") -> Wording:
    """The common phrases, and those of the folder `area`."""
    if language not in LANGUAGES:
        raise InputError(unknown("language", language, LANGUAGES))
    return Wording(language, area)
