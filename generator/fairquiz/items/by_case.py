"""The names and texts that a case defines for itself."""

from collections.abc import Callable, Collection
from typing import Any, NoReturn

from jinja2 import nodes

from fairquiz.document.tree import Blocks
from fairquiz.errors import Place
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.functions.displays import Phrase
from fairquiz.items.language.scope import Named, Scope
from fairquiz.items.text import ItemText
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node

CaseFields = dict[str, dict[str, Node]]
"""Each case's keys, by its name."""


class Absent(Expression):
    """A name that only other cases define. To use it is an error at the line that does."""

    def __init__(self, name: str, place: Place) -> None:
        super().__init__(nodes.Const(None), place, (), "anywhere")
        self._name = name

    def __call__(self, scope: Scope, then: Callable[[Any], Any] | None = None) -> NoReturn:
        raise ValueError(Message("items.not in case", case=scope["case"], name=self._name))


class CaseText(Phrase):
    """An item's text or solution, for which a case can have its own."""

    def __init__(self, key: str, usual: Node, cases: CaseFields, known: Collection[str]) -> None:
        self.place = usual.place
        self._usual = ItemText(usual, known)
        self._own = {case: ItemText(own[key], known) for case, own in cases.items() if key in own}

    def of(self, case: str) -> ItemText:
        return self._own.get(case, self._usual)

    def has(self, language: str) -> bool:
        return all(text.has(language) for text in (self._usual, *self._own.values()))

    def render(self, scope: Scope) -> Blocks:
        return self.of(scope["case"]).render(scope)


class _CasePhrase(Phrase):
    def __init__(self, name: str, usual: Phrase | None, own: dict[str, ItemText]) -> None:
        self._name, self._usual, self._own = name, usual, own

    def render(self, scope: Scope) -> Blocks:
        text = self._own.get(scope["case"], self._usual)
        if text is None:
            name = f"phrases.{self._name}"
            raise ValueError(Message("items.not in case", case=scope["case"], name=name))
        return text.render(scope)


def with_case_phrases(usual: Named, cases: CaseFields, known: Collection[str]) -> Named:
    """The item's phrases, where a case's own takes the place of the one of that name."""
    own: dict[str, dict[str, ItemText]] = {}
    for case, fields in cases.items():
        for name, node in (fields["phrases"].mapping() if "phrases" in fields else {}).items():
            if isinstance(usual.get(name), Named):
                node.fail(Message("items.group of phrases", name=name))
            own.setdefault(name, {})[case] = ItemText(node, known)
    return Named(usual | {name: _CasePhrase(name, usual.get(name), own[name]) for name in own})
