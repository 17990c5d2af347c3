"""The item language's functions on rows of data."""

from collections import Counter
from fractions import Fraction

from fairquiz import limits
from fairquiz.core import UNDEFINED, Table
from fairquiz.document import numerals
from fairquiz.document.tree import Block, Grid, Inlines, Math, Tables, Text
from fairquiz.errors import quoted
from fairquiz.items.data import Entry, Rows
from fairquiz.items.language.functions.displays import Phrase, caption_line
from fairquiz.items.language.scope import RejectedDrawError, Scope
from fairquiz.items.language.vocabulary import NOUNS, List, describe, function
from fairquiz.messages import Message

NOUNS[Rows] = "rows"
_YES, _NO = Fraction(1), Fraction(0)


def _listed(values: object) -> List:
    return values if isinstance(values, tuple) else (values,)


def _said(entry: Entry) -> str:
    return Message("data.missing entry") if entry is UNDEFINED else quoted(str(entry))


def _numbers(rows: Rows, column: str) -> list[Fraction]:
    numbers = []
    for entry in rows.column(column):
        if not isinstance(entry, Fraction):
            raise ValueError(Message("data.no number", column=column, entry=_said(entry)))
        numbers.append(entry)
    return numbers


@function()
def row_count(rows: Rows) -> Fraction:
    """The number of rows."""
    return Fraction(len(rows.rows))


@function()
def column_of(rows: Rows, column: str) -> tuple[Entry, ...]:
    """A column's entries, as a list."""
    return tuple(rows.column(column))


@function()
def values_of(rows: Rows, column: str) -> tuple[Entry, ...]:
    """A column's different entries: its numbers, then its texts, each in order. None is missing."""
    entries = set(rows.column(column))
    numbers = sorted(each for each in entries if isinstance(each, Fraction))
    return (*numbers, *sorted(each for each in entries if isinstance(each, str)))


@function()
def keep_columns(rows: Rows, columns: List) -> Rows:
    """The rows with only these columns, in this order."""
    if not columns or any(not isinstance(c, str) or columns.count(c) > 1 for c in columns):
        raise ValueError(Message("data.column names"))
    return Rows(columns, tuple(zip(*map(rows.column, columns), strict=True)), rows.spend)


@function()
def complete_rows(rows: Rows) -> Rows:
    """The rows in which no entry is missing."""
    columns = zip(*map(rows.column, rows.columns), strict=True)
    return rows.where(all(entry is not UNDEFINED for entry in row) for row in columns)


@function()
def rows_where(rows: Rows, column: str, values: Fraction | str | List) -> Rows:
    """The rows whose entry in a column is this value, or one of a list."""
    wanted = set(_entries(values))
    return rows.where(entry in wanted for entry in rows.column(column))


def _entries(values: object) -> List:
    for value in _listed(values):
        if not isinstance(value, Fraction | str):
            raise ValueError(Message("data.no entry", got=describe(value)))
    return _listed(values)


@function()
def rows_between(rows: Rows, column: str, low: Fraction, high: Fraction) -> Rows:
    """The rows whose number in a column is from `low` to `high`, both included."""
    return rows.where(low <= number <= high for number in _numbers(rows, column))


@function()
def group_rows(rows: Rows, column: str, values: List | None = None) -> tuple[Rows, ...]:
    """A list with the rows of each of these values, or else of each of the column's `values_of`."""
    names = values_of(rows, column) if values is None else _entries(values)
    groups: dict[Entry, list[tuple[Entry, ...]]] = {name: [] for name in names}
    for entry, row in zip(rows.column(column), rows.rows, strict=True):
        if entry in groups:
            groups[entry].append(row)
    made = {name: Rows(rows.columns, tuple(own), rows.spend) for name, own in groups.items()}
    return tuple(made[name] for name in names)


@function("draw")
def sample_rows(scope: Scope, rows: Rows, count: int) -> Rows:
    """So many different rows, in the file's order. If there are fewer, the draw is thrown away."""
    if not 1 <= count <= limits.DRAWN_ROWS:
        raise ValueError(Message("data.drawn rows", most=limits.DRAWN_ROWS))
    if count > len(rows.rows):
        raise RejectedDrawError
    rows.charge()
    scope.spend(count)
    left = list(range(len(rows.rows)))
    chosen = sorted(left.pop(scope.rng.below(len(left))) for _ in range(count))
    return Rows(rows.columns, tuple(rows.rows[at] for at in chosen), rows.spend)


def _outcomes(rows: Rows, column: str, yes: object, no: object) -> list[bool]:
    """An entry of neither kind is refused, as counting it either way could give a wrong key."""
    if set(_entries(yes)) & set(_entries(no)):
        raise ValueError(Message("data.yes and no"))
    meaning = dict.fromkeys(_listed(yes), True) | dict.fromkeys(_listed(no), False)
    try:
        return [meaning[entry] for entry in rows.column(column)]
    except KeyError as error:
        entry = _said(error.args[0])
        raise ValueError(Message("data.neither", column=column, entry=entry)) from None


@function()
def count_table(
    rows: Rows | List,
    actual: str,
    decision: str,
    yes: Fraction | str | List = _YES,
    no: Fraction | str | List = _NO,
    threshold: Fraction | None = None,
) -> Table | List:
    """The table counted from two columns of 1 and 0, or of the values `yes` and `no`. With a
    `threshold`, the decision is 1 where its column is at least that. A list of groups of rows
    gives a list of tables."""
    if isinstance(rows, tuple):
        for group in rows:
            if not isinstance(group, Rows):
                raise ValueError(Message("data.groups of rows", got=describe(group)))
        return tuple(count_table(each, actual, decision, yes, no, threshold) for each in rows)
    if threshold is None:
        decided = _outcomes(rows, decision, yes, no)
    else:
        decided = [score >= threshold for score in _numbers(rows, decision)]
    n = Counter(zip(_outcomes(rows, actual, yes, no), decided, strict=True))
    return Table(tp=n[True, True], fp=n[False, True], fn=n[True, False], tn=n[False, False])


def _cell(scope: Scope, entry: Entry) -> Inlines:
    scope.spend(1 + (len(entry) // 5 if isinstance(entry, str) else 0))
    if isinstance(entry, Fraction):
        return (Math(numerals.as_tex(entry, True, slash=True)),)
    return (Text(entry if isinstance(entry, str) else "–"),)


@function("text")
def show_rows(
    scope: Scope, rows: Rows, headings: List | None = None, caption: Phrase | str | None = None
) -> list[Block]:
    """The rows, numbered from 1, under their columns' names or a list of texts or phrases."""
    names = rows.columns if headings is None else headings
    if len(names) != len(rows.columns):
        raise ValueError(Message("data.headings", n=len(rows.columns)))
    rows.check_size()
    scope.shown.append(rows.unmetered())
    lines = [((), *(caption_line(scope, name) for name in names))]
    for number, row in enumerate(rows.rows, 1):
        lines.append(((Text(str(number)),), *(_cell(scope, entry) for entry in row)))
    return [Tables((Grid(tuple(lines), caption_line(scope, caption)),))]
