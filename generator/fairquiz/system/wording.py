"""The fixed words of papers and pages. A language is a folder of templates/wording."""

import re
from functools import cache, lru_cache

from fairquiz.errors import InputError, unknown
from fairquiz.messages import ENGLISH, read_wording, wording_folder

LANGUAGES = tuple(sorted(path.parent.name for path in wording_folder().glob("*/common.yaml")))


class Wording:
    """Call it with a key, and with values for that phrase's {fields}."""

    def __init__(self, language: str, area: str = "") -> None:
        self.language = language
        self.phrases: dict[str, str] = {}
        self.symbols: dict[str, str] = {}
        for each in dict.fromkeys([ENGLISH, language]):
            common = read_wording(each, "common")
            self.phrases |= common.get("phrases", {}) | (read_wording(each, area) if area else {})
            self.symbols |= common.get("symbols", {})

    def __call__(self, key: str, **values: object) -> str:
        return self.phrases[key].format(**values)


@cache
def wording(language: str, area: str = "") -> Wording:
    """The common phrases, and those of the file `area`."""
    if language not in LANGUAGES:
        raise InputError(unknown("language", language, LANGUAGES))
    return Wording(language, area)


@lru_cache(maxsize=256)
def language_named(name: str) -> str | None:
    """The language with this code, such as ko or ko-KR, or this name, such as Korean."""
    wanted = re.split(r"[-_ ]", name.casefold())[0]
    for code in LANGUAGES if wanted else ():
        if wanted in (code, *read_wording(code, "web").get("language names", "").split()):
            return code
    return None
