"""The Jinja templates of outputs. All that goes into one is escaped, unless marked safe."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template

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


@cache
def template(name: str) -> Template:
    return ENVIRONMENT.get_template(f"{name}.jinja")
