"""Rewrites the files that are generated from the code."""

import inspect
import json
from pathlib import Path
from typing import get_args

from fairquiz.answers.kinds import Measure
from fairquiz.core import NoNumber
from fairquiz.items import bank, loading, shared, story_limits, waivers
from fairquiz.items.kinds import KINDS
from fairquiz.items.language import expressions
from fairquiz.quizzes import quiz
from fairquiz.quizzes.record import schema
from fairquiz.system.wording import LANGUAGES

ROOT = Path(__file__).parents[1]
SECTIONS = {"draw": "Under `draw`", "anywhere": "Anywhere", "text": "In texts"}


def call(function):
    parameters = [
        each.replace(annotation=each.empty, default=each.empty)
        if each.default is each.empty
        else f"[{each.name}]"
        for each in function.signature.parameters.values()
    ]
    return f"{function.name}({', '.join(map(str, parameters))})"


def reference():
    lines = [
        "# Functions, attributes and misconceptions",
        "",
        "For [item files](items.md). `[x]` is optional.",
    ]
    for use, heading in SECTIONS.items():
        lines += ["", f"## {heading}", "", "| function | gives |", "|---|---|"]
        for function in expressions.FUNCTIONS.values():
            if function.use == use:
                lines.append(
                    f"| `{call(function)}` | {' '.join(inspect.getdoc(function.call).split())} |"
                )
    lines += ["", "## Attributes", "", "| of | attributes |", "|---|---|"]
    for kind, names in expressions.ATTRIBUTES.items():
        lines.append(f"| {kind.__name__} | {', '.join(f'`{name}`' for name in names)} |")
    lines += ["", "## Misconceptions", "", "| id | name |", "|---|---|"]
    for id, node in bank.shared_file("misconceptions").mapping().items():
        lines.append(f"| `{id}` | {bank.by_language(node.mapping()['name'])['en']} |")
    return "\n".join(lines) + "\n"


def either(*forms):
    return {"anyOf": list(forms)}


def one_or_more(form):
    return either(form, {"type": "array", "items": form})


def named(form):
    return {"type": "object", "additionalProperties": form}


def keyed(required, optional, forms):
    """An object with the keys that the loader takes, each in the form given for it."""
    properties = {key: forms[key] for key in (*required, *optional)}
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


SCALAR = {"type": ["string", "number", "boolean"]}
WHOLE, FLAG = {"type": "integer"}, {"type": "boolean"}
STRING = {"type": "string"}
LINE = either(SCALAR, keyed((), LANGUAGES, dict.fromkeys(LANGUAGES, SCALAR)))
TEXT = {"$ref": "#/$defs/text"}
EXPRESSION = {"$ref": "#/$defs/expression"}


def file_schema(title, body):
    definitions = {
        "text": one_or_more(LINE)
        | {"description": "Markdown with $maths$ and {{ values }}, for all languages or for each."},
        "expression": SCALAR | {"description": "An exact expression, without {{ }}."},
    }
    return (
        {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
        | body
        | {"$defs": definitions}
    )


def item_schema():
    forms = dict.fromkeys(("id", "topic", "name", "mistake"), SCALAR) | {"title": LINE}
    forms |= dict.fromkeys(("level", "minutes", "variants", "weight"), WHOLE) | {"points": SCALAR}
    forms["tolerance"] = SCALAR
    forms |= dict.fromkeys(("decimals", "short", "coincide", "shuffle"), FLAG)
    forms |= dict.fromkeys(
        ("text", "solution", "ask", "feedback", "model", "remedy", "rubric"), TEXT
    )
    forms |= dict.fromkeys(("answer", "example", "value", "when", "right"), EXPRESSION)
    forms |= dict.fromkeys(("draw", "let"), named(EXPRESSION))
    forms |= dict.fromkeys(("require", "conditions"), one_or_more(EXPRESSION))
    forms["stories"] = one_or_more({"type": "string", "examples": list(shared.stories())})
    forms["terms"] = one_or_more(STRING)
    forms["phrases"] = {"type": "object"}
    forms["data"] = named({"type": "string"})
    forms["measure"] = {"enum": list(get_args(Measure))}
    forms["may_be"] = one_or_more({"enum": [special.value for special in NoNumber]})
    forms["kind"] = {"enum": list(KINDS)}
    forms["misconceptions"] = named(
        keyed(("name", "remedy"), ("feedback",), forms | {"name": TEXT})
    )
    forms["mistakes"] = named(
        one_or_more(either(EXPRESSION, keyed(("value",), ("when", "feedback"), forms)))
    )
    forms["reason"] = TEXT
    forms["options"] = named(
        keyed(("text",), ("right", "when", "mistake", "feedback", "reason"), forms)
    )
    forms["wrong"] = named(keyed(("text",), ("when", "mistake", "feedback"), forms))
    pool = keyed(("count", "from"), (), {"count": WHOLE, "from": one_or_more(SCALAR)})
    forms["offer"], forms["right_options"] = one_or_more(either(WHOLE, pool)), one_or_more(WHOLE)
    forms["each"] = named(one_or_more(SCALAR))
    forms["facts"] = keyed((), story_limits.KEYS, dict.fromkeys(story_limits.KEYS, EXPRESSION))
    forms["waive"] = keyed((), waivers.SUBJECTS, dict.fromkeys(waivers.SUBJECTS, STRING))
    forms["cases"] = named(either({"type": "null"}, keyed((), loading.CASE_KEYS, forms)))
    part_keys = dict.fromkeys(
        key for kind in KINDS.values() for key in kind.required + kind.optional
    )
    forms["parts"] = {
        "type": "array",
        "items": keyed(("ask",), ("kind", "points", *part_keys), forms),
    }
    return file_schema("A fairquiz item file", keyed(loading.REQUIRED, loading.OPTIONAL, forms))


def quiz_schema():
    forms = dict.fromkeys(("title", "date", "instructions", "cover", "course", "section"), LINE)
    forms |= dict.fromkeys(("seed", "tolerance", "points"), SCALAR) | {"count": WHOLE}
    forms |= dict.fromkeys(("avoid", "case", "exclude"), one_or_more(SCALAR))
    forms["item"] = {"type": "string", "examples": list(bank.items())}
    forms["topic"] = {"enum": sorted(bank.topics())}
    forms |= dict.fromkeys(("follow_through", "answer_sheet", "page_break"), FLAG)
    forms["layout"], forms["logo"] = {"enum": list(quiz.LAYOUTS)}, {"type": "string"}
    forms["level"] = one_or_more(WHOLE)
    forms["parameters"] = named(EXPRESSION)
    forms["language"], forms["page"] = {"enum": list(LANGUAGES)}, {"enum": list(quiz.PAGE_SIZES)}
    forms["numbers"] = {"enum": ["written", "choice"]}
    forms["aim"] = {"type": "string", "examples": list(shared.misconceptions())}
    forms["for"] = one_or_more(SCALAR)
    forms["instead"] = one_or_more(keyed(("item", "for"), quiz.INSTEAD_KEYS, forms))
    forms["questions"] = {
        "type": "array",
        "items": either(
            forms["item"], keyed((), quiz.REQUEST_KEYS, forms), keyed((), quiz.DIVIDER_KEYS, forms)
        ),
    }
    return file_schema("A fairquiz quiz file", keyed(("questions",), quiz.KEYS, forms))


def generated():
    schemas = {"quiz": schema(), "item-file": item_schema(), "quiz-file": quiz_schema()}
    return {
        ROOT / "docs" / "functions.md": reference(),
    } | {
        ROOT / "generator" / "fairquiz" / f"{name}.schema.json": json.dumps(each, indent=1) + "\n"
        for name, each in schemas.items()
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
