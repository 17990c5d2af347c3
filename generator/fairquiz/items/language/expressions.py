"""The sandbox: Jinja expressions, run with exact numbers and a limit on their work.

Jinja parses, and each node of its tree that is allowed becomes a closure. No Python code is
generated and no Python attribute is looked up by a name from the file, so an item reaches the
vocabulary and nothing else.
"""

import operator
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, NoReturn, TypeAlias

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from fairquiz import limits
from fairquiz.core import (
    NOT_IDENTIFIABLE,
    UNDEFINED,
    Approximate,
    Cell,
    Formula,
    NoNumber,
    Step,
    Table,
)
from fairquiz.core.approximate import apply
from fairquiz.core.formulas import is_approximate
from fairquiz.errors import InputError, Place, sentence, unknown
from fairquiz.items.language import functions  # noqa: F401 (it fills the vocabulary)
from fairquiz.items.language.scope import Named, Scope, plain
from fairquiz.items.language.vocabulary import (
    ATTRIBUTES,
    CONSTANTS,
    FUNCTIONS,
    Use,
    bounded,
    describe,
)
from fairquiz.messages import Message, joined
from fairquiz.system.yamlfile import Node

Run: TypeAlias = Callable[[Scope], Any]


class _Parser(Parser):
    """Marks what stands in brackets, since Jinja's tree is the same for (-a)**b and -a**b."""

    def parse_primary(self, with_namespace: bool = False) -> nodes.Expr:
        bracketed = self.stream.current.type == "lparen"
        node = super().parse_primary(with_namespace)
        vars(node)["bracketed"] = bracketed
        return node


class _Environment(Environment):
    def parse(
        self, source: str, name: str | None = None, filename: str | None = None
    ) -> nodes.Template:
        return _Parser(self, source, name, filename).parse()


# "{#" is common in TeX, so comments get a delimiter that is not.
JINJA = _Environment(comment_start_string="{##", comment_end_string="##}")

_ARITHMETIC = {nodes.Add: "+", nodes.Sub: "-", nodes.Mul: "*", nodes.Div: "/", nodes.Pow: "**"}
# The functions that join the working of the arithmetic around them, by how many numbers they take.
_IN_FORMULAS = {
    **dict.fromkeys(("sqrt", "exp", "normal_cdf", "normal_quantile"), (1,)),
    "log": (1, 2),
    "comb": (2,),
}
_ORDER = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}
_TESTS: dict[str, Callable[[Any], bool]] = {
    "defined": lambda value: value is not UNDEFINED,
    "undefined": lambda value: value is UNDEFINED,
    "identifiable": lambda value: value is not NOT_IDENTIFIABLE,
}
_ATTRIBUTE_NAMES = {name for names in ATTRIBUTES.values() for name in names}
_CALL_WORK = 10
_NUMBERS = frozenset([Fraction, Approximate, Step, NoNumber])
# What an error may quote, and the message that then helps.
_HINTS = {
    "'^'": "expressions.hint power",
    "'}'": "expressions.hint brace",
    "'&'": "expressions.hint and or",
    "'='": "expressions.hint equality",
    "'×'": "expressions.hint times",
    "'.'": "expressions.hint leading zero",
    "'integer'": "expressions.hint integer",
    "end of template": "expressions.hint unclosed",  # not shown
    "'Mod'": "expressions.hint remainder",
    "'FloorDiv'": "expressions.hint floor division",
    "'range'": "expressions.hint range",
    "'loop'": "expressions.hint loop",
}


def _with_hint(message: Message) -> Message:
    for quoted, hint in _HINTS.items():
        if quoted in message:
            return joined([message, Message(hint)], " ")
    return message


def _unknown(what: str, name: str, known: Iterable[str]) -> Message:
    """For a name such as range, a hint helps more than the nearest known name."""
    if f"'{name}'" not in _HINTS:
        return unknown(what, name, known)
    return _with_hint(Message("expressions.unknown", what=Message(f"things.{what}"), name=name))


def truth(value: Any) -> bool:
    if type(value) is not bool:
        raise ValueError(Message("expressions.condition", got=describe(value)))
    return value


@contextmanager
def parsing(place: Place) -> Iterator[None]:
    """Turn the faults of parsing and compiling into errors at their own line."""
    try:
        yield
    except TemplateSyntaxError as error:
        said = (error.message or "").split(". ")[0]
        raise InputError(
            _with_hint(Message("expressions.syntax", reason=said.rstrip("."))),
            place._replace(line=(place.line or 1) + error.lineno - 1),
        ) from None
    except RecursionError:
        raise InputError(Message("expressions.too deep"), place) from None
    except (ValueError, SyntaxError):
        raise InputError(Message("expressions.bad number"), place) from None


class Expression:
    """A compiled expression. Call it with a scope."""

    def __init__(self, tree: nodes.Node, place: Place, known: Collection[str], use: Use) -> None:
        self.place = place
        compiler = _Compiler(place, known, use)
        self._run = compiler.compile(tree)
        self._work = compiler.work
        self.names = compiler.names

    @staticmethod
    def read(node: Node, known: Collection[str], use: Use = "anywhere") -> "Expression":
        if isinstance(node.value, list):
            node.fail(Message("expressions.unquoted list"))
        source = node.text()
        if len(source) > limits.EXPRESSION_LENGTH:
            node.fail(Message("expressions.long expression", most=limits.EXPRESSION_LENGTH))
        if "{{" in source:
            node.fail(Message("expressions.braces"))
        if re.search(r"\.\d{16}", source):
            node.fail(Message("expressions.long decimal"))
        with parsing(node.place):
            parser = _Parser(JINJA, source, state="variable")
            tree = parser.parse_expression()
            if not parser.stream.eos:
                said = Message("expressions.unread rest", token=parser.stream.current)
                node.fail(_with_hint(said))
            return Expression(tree, node.place, known, use)

    def __call__(self, scope: Scope, then: Callable[[Any], Any] | None = None) -> Any:
        """The value, passed through `then` if given. A ValueError becomes an error at this line."""
        try:
            scope.spend(self._work)
            value = self._run(scope)
            return value if then is None else then(value)
        except ValueError as error:
            raise InputError(sentence(error), self.place) from None
        except RecursionError:
            raise InputError(Message("expressions.long chain"), self.place) from None

    def holds(self, scope: Scope) -> bool:
        return bool(self(scope, truth))


class _Compiler:
    def __init__(self, place: Place, known: Collection[str], use: Use) -> None:
        self._place = place
        self._known = known
        self._use = use
        self._depth = 0
        self._varying = 0
        """How many names, draws and texts it has met. What holds none has one value."""
        self.work = 0
        self.names: set[str] = set()

    def _fail(self, message: Message) -> NoReturn:
        raise InputError(message, self._place)

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self.work += 1
        self._depth += 1
        if self._depth > limits.EXPRESSION_DEPTH:
            self._fail(Message("expressions.deep expression", most=limits.EXPRESSION_DEPTH))
        yield
        self._depth -= 1

    def compile(self, node: nodes.Node) -> Run:
        with self._deeper():
            if (constant := self._constant(node)) is not None:
                value = constant[0]
                return lambda _: value
            before = self._varying
            run = self._arithmetic(node) if _operation(node, self._known) else self._other(node)
            return _once(run) if self._varying == before else run

    def _constant(self, node: nodes.Node) -> tuple[Any] | None:
        """The value of a literal or of a built-in name, in a tuple."""
        match node:
            case nodes.Const(value=bool() | str() | None as value):
                return (value,)
            case nodes.Const(value=number):
                if not abs(number) < 10**limits.DIGITS:
                    self._fail(Message("expressions.long literal", most=limits.DIGITS))
                return (Fraction(repr(number)),)
            case nodes.Neg(node=nodes.Const() as inner) if type(inner.value) in (int, float):
                return (-self.compile(inner)(Scope({})),)
            case nodes.Name(name=name) if name not in self._known:
                if name.startswith("_") and self._use == "text":
                    self._fail(Message("expressions.not kept", name=name))
                if name not in CONSTANTS:
                    self._fail(_unknown("name", name, [*self._known, *CONSTANTS]))
                return (CONSTANTS[name],)
        return None

    def _other(self, node: nodes.Node) -> Run:
        match node:
            case nodes.Name(name=name):
                self.names.add(name)
                self._varying += 1
                return operator.itemgetter(name)
            case nodes.List(items=items) | nodes.Tuple(items=items):
                entries = [self.compile(item) for item in items]
                return lambda scope: _metered(scope, tuple([entry(scope) for entry in entries]))
            case nodes.Getattr(node=inner, attr=name):
                owner = self.compile(inner)
                # In a text it may be a phrase's. Elsewhere it may run only for some wrong answer.
                if self._use != "text" and name not in _ATTRIBUTE_NAMES:
                    self._fail(_unknown("attribute", name, _ATTRIBUTE_NAMES))
                return lambda scope: _attribute(plain(owner(scope)), name)
            case nodes.Getitem(node=inner, arg=arg):
                owner, key = self.compile(inner), self.compile(arg)
                return lambda scope: _entry(owner(scope), plain(key(scope)))
            case nodes.Compare():
                return self._comparison(node)
            case nodes.And(left=a, right=b):
                left, right = self.compile(a), self.compile(b)
                return lambda scope: truth(left(scope)) and truth(right(scope))
            case nodes.Or(left=a, right=b):
                left, right = self.compile(a), self.compile(b)
                return lambda scope: truth(left(scope)) or truth(right(scope))
            case nodes.Not(node=inner):
                only = self.compile(inner)
                return lambda scope: not truth(only(scope))
            case nodes.CondExpr(test=condition, expr1=a, expr2=b):
                test, yes = self.compile(condition), self.compile(a)
                no = self.compile(b or nodes.Const(""))
                return lambda scope: yes(scope) if truth(test(scope)) else no(scope)
            case nodes.Test(node=inner, name=name, args=[]):
                if name not in _TESTS:
                    self._fail(_unknown("test", name, _TESTS))
                tested, passes = self.compile(inner), _TESTS[name]
                return lambda scope: passes(plain(tested(scope)))
            case nodes.Filter(node=nodes.Node() as first, name=name):
                return self._call(name, [first, *node.args], node)
            case nodes.Call(node=nodes.Name(name=name)) if (
                name in FUNCTIONS and FUNCTIONS[name].reserved
            ) or (name not in self._known and name not in CONSTANTS):
                return self._call(name, node.args, node)
            case nodes.Call(node=nodes.Const() | nodes.BinExpr()):
                self._fail(Message("expressions.no times"))
            case nodes.Call(node=rate):
                return self._call("rate_of", [rate, *node.args], node)
        self._fail(_with_hint(Message("expressions.unsupported", name=type(node).__name__)))

    def _comparison(self, node: nodes.Compare) -> Run:
        first = self.compile(node.expr)
        chain = [(each.op, self.compile(each.expr)) for each in node.ops]

        def compare(scope: Scope) -> bool:
            left = plain(first(scope))
            for relation, operand in chain:
                right = plain(operand(scope))
                if isinstance(right, tuple):
                    _metered(scope, right)
                if not _related(left, relation, right):
                    return False
                left = right
            return True

        return compare

    def _arithmetic(self, root: nodes.Node) -> Run:
        """A run of arithmetic is one formula of the core, so that it can show its working."""
        leaves: list[Run] = []

        def formula(node: nodes.Node) -> Formula:
            operation = _operation(node, self._known)
            if operation is None:
                leaves.append(self.compile(node))
                return Formula("input", leaf=len(leaves) - 1)
            name, operands = operation
            if (
                name == "**"
                and isinstance(operands[0], nodes.Neg | nodes.Pow)
                and not vars(operands[0]).get("bracketed")
            ):
                self._fail(Message("expressions.power order"))
            if isinstance(node, nodes.BinExpr | nodes.Neg) and isinstance(
                operands[-1], nodes.Filter
            ):
                self._fail(Message("expressions.filter"))
            if name == "abs" and len(operands) != 1:
                self._fail(Message("expressions.one number", name=name))
            with self._deeper():
                return Formula(name, *map(formula, operands))

        whole = formula(root)

        def calculate(scope: Scope) -> Step:
            inputs = []
            for leaf in leaves:
                if type(each := leaf(scope)) not in _NUMBERS:
                    raise ValueError(Message("expressions.arithmetic", got=describe(each)))
                inputs.append(each)
            step = Step(None, whole, inputs)
            bounded(step)
            _charge(scope, step)
            return step

        return calculate

    def _call(self, name: str, args: list[nodes.Expr], node: nodes.Call | nodes.Filter) -> Run:
        if name not in FUNCTIONS:
            self._fail(_unknown("function", name, [*FUNCTIONS, "abs", *CONSTANTS]))
        function = FUNCTIONS[name]
        if function.use not in ("anywhere", self._use):
            self._fail(Message(f"expressions.only in {function.use}", name=name))
        keywords = {str(each.key): each.value for each in node.kwargs}
        for key in keywords.keys() - function.signature.parameters.keys():
            self._fail(
                unknown(Message("things.argument", name=name), key, function.signature.parameters)
            )
        if node.dyn_args or node.dyn_kwargs:
            self._fail(Message("expressions.spread"))
        try:
            bound = function.signature.bind(*args, **keywords).arguments
        except TypeError as error:
            names = list(function.signature.parameters)
            self._fail(Message("expressions.arguments", name=name, parameters=names, reason=error))
        spread = [
            (function.reader(parameter), self.compile(each))
            for parameter, given in bound.items()
            if parameter not in keywords
            for each in (given if isinstance(given, tuple) else [given])
        ]
        named = [(key, function.reader(key), self.compile(each)) for key, each in keywords.items()]
        self.work += _CALL_WORK
        call, needs_scope = function.call, function.use != "anywhere"

        if needs_scope:
            self._varying += 1

        def run(scope: Scope) -> Any:
            given = [scope] if needs_scope else []
            for read, argument in spread:
                given.append(read(argument(scope)))
            if named:
                value = call(*given, **{key: read(each(scope)) for key, read, each in named})
            else:
                value = call(*given)
            scope.spend(bounded(value))
            if type(value) is Step:
                _charge(scope, value)
            return value

        return run


def _charge(scope: Scope, step: Step) -> None:
    if not step.formula.is_rational or any(map(is_approximate, step.inputs)):
        scope.spend(step.formula.approximate_work)


def _operation(node: nodes.Node, known: Collection[str]) -> tuple[str, list[nodes.Expr]] | None:
    match node:
        case nodes.BinExpr(left=left, right=right) if type(node) in _ARITHMETIC:
            return _ARITHMETIC[type(node)], [left, right]
        case nodes.Neg(node=inner):
            return "neg", [inner]
        case nodes.Call(
            node=nodes.Name(name=name), args=args, kwargs=[], dyn_args=None, dyn_kwargs=None
        ) if (
            name == "abs"
            or (name in ("max", "min") and len(args) > 1)
            or (len(args) in _IN_FORMULAS.get(name, ()) and name not in known)
        ):
            return name, args
        case nodes.Filter(node=nodes.Expr() as inner, name="abs"):
            return "abs", [inner, *node.args]
    return None


def _once(run: Run) -> Run:
    """Computes a constant once. Its work counts at every use, so the limit does not move."""
    kept: list[tuple[Any, int]] = []

    def recall(scope: Scope) -> Any:
        if kept:
            scope.spend(kept[0][1])
        else:
            before = scope.work
            kept.append((run(scope), scope.work - before))
        return kept[0][0]

    return recall


def _metered(scope: Scope, value: Any) -> Any:
    scope.spend(bounded(value))
    return value


def _related(left: Any, relation: str, right: Any) -> bool:
    kinds = {type(left), type(right)}
    if Approximate in kinds and kinds <= {Approximate, Fraction} and "in" not in relation:
        # Their last digits may differ though they are equal, as those of √8 and 2√2 do.
        left, right = Fraction(apply("-", left, right)), Fraction(0)
    if relation in ("eq", "ne"):
        return bool(left == right) == (relation == "eq")
    if relation in ("in", "notin"):
        if not isinstance(right, tuple | Table):
            raise ValueError(Message("expressions.membership", got=describe(right)))
        return (left in right) == (relation == "in")
    if type(left) is Fraction and type(right) is Fraction:
        return bool(_ORDER[relation](left, right))
    if kinds <= {Fraction, Approximate, NoNumber}:
        return False
    raise ValueError(Message("expressions.comparison", left=describe(left), right=describe(right)))


def _attribute(owner: Any, name: str) -> Any:
    getters = ATTRIBUTES.get(type(owner), {})
    if name in getters:
        return getters[name](owner)
    named = owner if isinstance(owner, Named) else {}
    if name not in named:
        raise ValueError(unknown("attribute", name, [*getters, *named]))
    return named[name]


def _entry(owner: Any, key: Any) -> Any:
    if isinstance(owner, Table) and isinstance(key, Cell):
        return owner[key]
    if isinstance(owner, Named) and isinstance(key, str):
        return _attribute(owner, key)
    if isinstance(owner, tuple) and isinstance(key, Fraction):
        if key.denominator != 1 or not -len(owner) <= key < len(owner):
            raise ValueError(Message("expressions.no entry", length=len(owner), index=key))
        return owner[int(key)]
    raise ValueError(Message("expressions.lookup", key=describe(key), owner=describe(owner)))
