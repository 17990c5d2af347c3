"""The language that the command line speaks."""

import os
import re
import sys

from fairquiz.errors import InputError, Place, unknown
from fairquiz.messages import ENGLISH, worded
from fairquiz.system.wording import LANGUAGES

VARIABLE = "FAIRQUIZ_LANG"
_VARIABLES = (VARIABLE, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def user_language() -> str:
    """The first of these variables that is set decides. English stands in if it is not here."""
    setting = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    return _installed(setting or _windows_locale()) or ENGLISH


def check_language() -> None:
    """Refuses a FAIRQUIZ_LANG that names no installed language."""
    if (setting := os.environ.get(VARIABLE)) and not _installed(setting):
        raise InputError(unknown("language", setting, LANGUAGES), Place(VARIABLE))


def said(value: object, language: str | None = None) -> str:
    """A message or an error in this language, or else in the user's."""
    return str(worded(value, language or user_language(), "command"))


def _installed(locales: str) -> str | None:
    """The first installed language of a setting such as ko_KR.UTF-8 or pt_BR:ko."""
    codes = {code.lower().replace("-", "_"): code for code in LANGUAGES}
    for locale in locales.lower().replace("-", "_").split(":"):
        with_region = re.split("[.@]", locale)[0]
        if code := codes.get(with_region) or codes.get(with_region.partition("_")[0]):
            return code
    return None


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
