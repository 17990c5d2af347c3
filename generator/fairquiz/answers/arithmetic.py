"""The exact value of a number or of simple arithmetic. templates/web/reading.js does the same.

sum     = product {("+" | "-") product}     with no sign after the + or -
product = factor {("*" | "/") factor}       with no / straight after a /
factor  = ["+" | "-"] atom ["^" factor] ["%"]
atom    = digits | "(" sum ")" | "frac" atom atom
"""

import re
from fractions import Fraction
from typing import NamedTuple

from fairquiz import limits
from fairquiz.answers.grammar import grammar
from fairquiz.messages import Message

MOST_BRACKETS = 20
HIGHEST_POWER = 99
_LARGEST = 10**limits.RESPONSE_LENGTH
_CLOSING = {"(": ")", "[": "]", "{": "}"}


class UnreadableError(ValueError):
    """A response that is no answer of the kind asked for."""


class Term(NamedTuple):
    value: Fraction
    places: int | None = None
    """The decimal places of one that is written as a decimal or a percentage."""
    percent: bool = False


def evaluate(text: str, thousands: bool) -> Term:
    if sum(map(text.count, _CLOSING)) > MOST_BRACKETS:
        raise UnreadableError(Message("answers.brackets", n=MOST_BRACKETS))
    parser = _Parser(text, thousands)
    term = parser.sum()
    if parser.tokens:
        raise UnreadableError(Message("answers.no number"))
    return term


def _bounded(value: Fraction) -> Fraction:
    if max(abs(value.numerator), value.denominator) > _LARGEST:
        raise UnreadableError(Message("answers.digits"))
    return value


def _quotient(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise UnreadableError(Message("answers.over zero"))
    return _bounded(top / bottom)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or abs(exponent) > HIGHEST_POWER or (not base and exponent <= 0):
        raise UnreadableError(Message("answers.power"))
    return _bounded(base**exponent.numerator)


def decimal(token: str, thousands: bool) -> Term:
    digits, _, exponent = token.partition("e")
    commas = digits.count(",")
    may_group = commas and (thousands or "." in digits or commas > 1)
    grouped = may_group and grammar().grouped.search(digits)
    whole, _, decimals = digits.replace(",", "" if grouped else ".").partition(".")
    if "." in decimals:
        raise UnreadableError(Message("answers.decimal marks"))
    value = Fraction(int(whole + decimals), 10 ** len(decimals))
    if not exponent:
        return Term(value, len(decimals))
    value = _bounded(value * _power(Fraction(10), Fraction(exponent)))
    return Term(value, max(0, len(decimals) - int(exponent)))


class _Parser:
    def __init__(self, text: str, thousands: bool) -> None:
        self.tokens: list[str] = grammar().token.findall(text)[::-1]
        self._thousands = thousands

    def _take(self, *wanted: str) -> str:
        """The next token if it is one of these, and otherwise nothing."""
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self) -> Term:
        term = self._product()
        while sign := self._take("+", "-"):
            if self._take("+", "-"):
                raise UnreadableError(Message("answers.no number"))
            other = self._product().value
            term = Term(_bounded(term.value + other if sign == "+" else term.value - other))
        return term

    def _product(self) -> Term:
        term, last = self._factor(), ""
        while sign := self._take("*", "/"):
            if sign == last == "/":
                raise UnreadableError(Message("answers.two bars"))
            other, last = self._factor().value, sign
            term = Term(
                _bounded(term.value * other) if sign == "*" else _quotient(term.value, other)
            )
        return term

    def _factor(self) -> Term:
        sign = self._take("+", "-")
        value, places, percent = self._atom()
        if self._take("^"):
            value, places, percent = _power(value, self._factor().value), None, False
        if self._take("%"):
            value, places, percent = value / 100, None if places is None else places + 2, True
        return Term(-value if sign == "-" else value, places, percent)

    def _atom(self) -> Term:
        token = self.tokens.pop() if self.tokens else ""
        if token == "frac":
            return Term(_quotient(self._atom().value, self._atom().value))
        if token in _CLOSING:
            term = self.sum()
            if self._take(_CLOSING[token]):
                return term
        elif re.search("[0-9]", token):
            return decimal(token, self._thousands)
        raise UnreadableError(Message("answers.no number"))
