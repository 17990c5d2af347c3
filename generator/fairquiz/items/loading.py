"""Reading an item file. docs/items.md describes the format."""

import re
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.items import attachments, bank, shared
from fairquiz.items.attachments import Attachments, read_attachments
from fairquiz.items.by_case import Absent, CaseText, with_case_phrases
from fairquiz.items.course import Course, course_of
from fairquiz.items.data_names import data_names
from fairquiz.items.item import (
    Case,
    Item,
)
from fairquiz.items.kinds import offers
from fairquiz.items.kinds.construct import RESPONSE
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.functions.displays import Phrase
from fairquiz.items.language.scope import Named
from fairquiz.items.repetition import expand
from fairquiz.items.rules import PartReader
from fairquiz.items.story_limits import read_facts
from fairquiz.items.translations import parse_bundle
from fairquiz.items.waivers import read_waivers
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node, listed

REQUIRED = ("id", "topic", "title", "text", "parts", "solution")
OPTIONAL = (
    *("level", "minutes", "variants", "stories", "decimals", "phrases", "misconceptions"),
    *("draw", "cases", "let", "require", "data", "each", "facts", "terms", "waive"),
)
CASE_KEYS = (
    *("title", "weight", "short", "coincide", "draw", "require"),
    *("let", "phrases", "text", "solution"),
)
_GIVEN = ("case", "story", "phrases", RESPONSE, *shared.FEEDBACK_NAMES)


def load_item(path: Path, course: Course | None = None) -> Item:
    """With the words of `course`, or else of the course that the file belongs to."""
    source, files = bank.read_source(path), attachments.NONE
    if not bank.holds(path):
        files = read_attachments(expand(parse_bundle(source, str(path))), path.parent)
    return parse_item(source, str(path), files, course or course_of(path))


@lru_cache(maxsize=128)
def parse_item(source: str, file: str, files: Attachments, course: Course) -> Item:
    root = expand(parse_bundle(source, file))
    fields = root.fields(REQUIRED, OPTIONAL)
    identifier = _identifier(fields["id"])

    draws, lets, data = (
        fields[key].mapping() if key in fields else {} for key in ("draw", "let", "data")
    )
    parts = _at_most(fields["parts"], fields["parts"].sequence(), limits.PARTS, "parts")
    answers = _named_answers(parts)
    case_nodes = {"ordinary": Node("", root.place, root.place)}
    if "cases" in fields:
        case_nodes = fields["cases"].mapping()
        _at_most(fields["cases"], list(case_nodes.values()), limits.CASES, "cases")
    case_fields = {name: node.fields((), CASE_KEYS) for name, node in case_nodes.items()}
    case_draws = {
        name: draws | (each["draw"].mapping() if "draw" in each else {})
        for name, each in case_fields.items()
    }
    case_lets = {
        name: each["let"].mapping() if "let" in each else {} for name, each in case_fields.items()
    }
    any_lets = {name: node for each in case_lets.values() for name, node in each.items()}
    offered = _offers(parts)
    parameters = (*_parameters(case_draws, case_nodes), *offered)
    for drawn in case_draws.values():
        _check_names(
            [*offered.items(), *data.items(), *drawn.items(), *(lets | any_lets).items(), *answers]
        )

    known = {*parameters, *data, *lets, *any_lets, *dict(answers), "case"}
    derived = {name: Expression.read(node, known) for name, node in [*lets.items(), *answers]}
    derived |= data_names(data, files)
    derived |= {
        name: Absent(name, node.place) for name, node in any_lets.items() if name not in lets
    }
    in_text = {*known, "story", "phrases"}
    phrases, misconceptions = course.phrases, course.misconceptions
    if "phrases" in fields:
        phrases = Named(phrases | shared.read_phrases(fields["phrases"], in_text))
    if "misconceptions" in fields:
        misconceptions = misconceptions | shared.read_misconceptions(fields["misconceptions"])
    reader = PartReader(known, in_text, derived, misconceptions)
    rules = tuple(reader.read(index, node) for index, node in enumerate(parts))
    part_draws = {name: draw for rule in rules for name, draw in rule.draws.items()}

    common = listed(fields, "require")
    compiled: dict[int, Expression] = {}
    cases = {}
    for name, node in case_nodes.items():
        own = derived | {key: Expression.read(each, known) for key, each in case_lets[name].items()}
        cases[name] = _case(
            name, node, case_fields[name], case_draws[name], part_draws, common, own, compiled
        )
    if not any(case.weight for case in cases.values()):
        fields["cases"].fail(Message("items.no weight"))
    chosen = tuple(node.one_of("story", course.stories) for node in listed(fields, "stories"))
    stories = chosen or tuple(shared.stories())
    return Item(
        id=identifier,
        entry=bank.entry(root),
        place=root.place,
        source=source,
        attachments=files,
        course=course,
        stories=stories,
        phrases=with_case_phrases(phrases, case_fields, in_text),
        decimals="decimals" in fields and fields["decimals"].flag(),
        parameters=parameters,
        derived=derived,
        cases=cases,
        text=CaseText("text", fields["text"], case_fields, in_text),
        terms=tuple(_term(node, phrases) for node in listed(fields, "terms")),
        parts=rules,
        solution=CaseText("solution", fields["solution"], case_fields, in_text),
        misconceptions=misconceptions,
        facts=read_facts(fields["facts"], known, stories, course) if "facts" in fields else None,
        waivers=read_waivers(fields["waive"]) if "waive" in fields else {},
    )


def _term(node: Node, phrases: Named) -> Phrase:
    texts = {name: each for name, each in phrases.items() if isinstance(each, Phrase)}
    return texts[node.one_of("phrase", texts)]


def _identifier(node: Node) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,59}", node.text()):
        node.fail(Message("items.bad id"))
    return node.text()


def _at_most(node: Node, entries: list[Node], limit: int, what: str) -> list[Node]:
    if not 1 <= len(entries) <= limit:
        node.fail(Message(f"items.number of {what}", most=limit, n=len(entries)))
    return entries


def _named_answers(parts: list[Node]) -> list[tuple[str, Node]]:
    """A part with a name lends its answer to later parts and to the solution."""
    named = []
    for part in parts:
        fields = part.lowered()
        if "name" in fields and "answer" in fields:
            answer, name = fields["answer"], fields["name"]
            named.append((name.text(), Node(answer.value, answer.place, name.place)))
    return named


def _offers(parts: list[Node]) -> dict[str, Node]:
    """A part with an offer adds a parameter: the names of the options that were drawn."""
    given = (part.lowered().get("offer") for part in parts)
    return {
        offers.parameter_name(at): node
        for at, node in enumerate(given)
        if node and node.value != ""
    }


def _parameters(draws: dict[str, dict[str, Node]], cases: dict[str, Node]) -> tuple[str, ...]:
    kept = dict.fromkeys(name for each in draws.values() for name in each if name[:1] != "_")
    for case, drawn in draws.items():
        for name in kept:
            if name not in drawn:
                raise InputError(
                    Message("items.not drawn", case=case, name=name),
                    cases[case].key_place,
                )
    return tuple(kept)


def _check_names(definitions: list[tuple[str, Node]]) -> None:
    taken = set(_GIVEN)
    for count, (name, node) in enumerate(definitions, 1):
        if not name.isidentifier() or name.lower() in ("true", "false", "none"):
            problem = Message("items.bad name", name=name)
        elif name in taken:
            problem = Message("items.taken name", name=name)
        elif count > limits.NAMES:
            problem = Message("items.many names", most=limits.NAMES)
        else:
            taken.add(name)
            continue
        raise InputError(problem, node.key_place)


def _case(
    name: str,
    node: Node,
    fields: dict[str, Node],
    draws: dict[str, Node],
    part_draws: dict[str, Expression],
    common: list[Node],
    derived: dict[str, Expression],
    compiled: dict[int, Expression],
) -> Case:
    known = {*draws, *part_draws, *derived, "case"}

    def read(node: Node, is_draw: bool) -> Expression:
        # What the cases share is compiled once, unless it names something that this case lacks.
        if id(node) not in compiled or not compiled[id(node)].names <= known:
            compiled[id(node)] = Expression.read(node, known, "draw" if is_draw else "anywhere")
        return compiled[id(node)]

    definitions = {key: read(each, True) for key, each in draws.items()} | part_draws | derived
    try:
        TopologicalSorter({key: sorted(each.names) for key, each in definitions.items()}).prepare()
    except CycleError as error:
        circle = error.args[1]
        message = Message("items.circle", names=" → ".join(circle))
        raise InputError(message, definitions[circle[0]].place) from None
    own = listed(fields, "require")
    weight = 1
    if "weight" in fields:
        weight = fields["weight"].whole(Message("quantities.weight"), 0, 100)
    return Case(
        name=name,
        place=node.key_place,
        weight=weight,
        short="short" in fields and fields["short"].flag(),
        coincide="coincide" in fields and fields["coincide"].flag(),
        definitions=definitions,
        derived=derived,
        requirements=tuple(read(each, False) for each in [*own, *common]),
    )
