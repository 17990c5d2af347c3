"""The Jinja templates of outputs. All that goes into one is escaped, unless marked safe."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import count

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from fairquiz.document import numerals


def source(name: str) -> str:
    return (files("fairquiz.templates") / name).read_text(encoding="utf-8")


ENVIRONMENT = Environment(
    loader=FunctionLoader(source),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    optimized=False,  # Folding constants takes longer than it saves.
)
ENVIRONMENT.globals["source"] = source
ENVIRONMENT.filters["decimal"] = numerals.decimal_digits


def _escaped(texts: Sequence[str]) -> list[str]:
    """A box lists hundreds of spellings, for which a loop in a template is ten times as slow."""
    return str(escape("\0".join(texts))).split("\0")


def _each_between(texts: Sequence[str], before: Markup, after: Markup) -> Markup:
    return Markup(f"{before}{f'{after}{before}'.join(_escaped(texts))}{after}")


def _numbered(texts: Sequence[str], line: str, first: int) -> Markup:
    """The line for each text, with its number for the first {} and itself for the second."""
    return Markup("".join(map(line.format, count(first), _escaped(texts))))


ENVIRONMENT.filters.update(each_between=_each_between, numbered=_numbered)


@cache
def template(name: str) -> Template:
    return ENVIRONMENT.get_template(f"{name}.jinja")
