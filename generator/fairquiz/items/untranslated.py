"""Telling that an item is not written in a paper's language.

A plain text serves every language, so only its script shows which it is in.
"""

import re
import unicodedata

from fairquiz.items import bank
from fairquiz.items.item import Item
from fairquiz.items.translations import parse_bundle, versions
from fairquiz.messages import Message
from fairquiz.system.wording import wording

_NOT_WORDS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\$\$.*?\$\$|\$.*?\$", re.DOTALL)


def language_notes(item: Item, language: str) -> list[Message]:
    """A note if the item's text and prompts have words, but none in the language's script."""
    if item.id in bank.items() and item.source == bank.read_source(bank.items()[item.id]):
        return []
    fields = parse_bundle(item.source, item.place.file).lowered()
    asks = [part.lowered().get("ask") for part in fields["parts"].sequence()]
    scripts = set()
    for text in filter(None, [fields["text"], *asks]):
        for given in map(versions, text.sequence()):
            if used := given.get(language, given.get("")):
                scripts |= _scripts(_NOT_WORDS.sub("", used.text()))
    if not scripts or scripts & _scripts(wording(language)("solution")):
        return []
    return [Message("course.untranslated", item=item.id, language=language)]


def _scripts(text: str) -> set[str]:
    """Such as LATIN or HANGUL."""
    return {unicodedata.name(c, "").partition(" ")[0] for c in set(text) if c.isalpha()}
