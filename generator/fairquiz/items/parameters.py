"""Drawn values as JSON, and back without loss."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from fairquiz.core import Approximate, Cell, Criterion, NoNumber, Rate, Table, exact
from fairquiz.core.approximate import SIGN
from fairquiz.items.data import Rows
from fairquiz.items.language.vocabulary import CONSTANTS, describe
from fairquiz.messages import Message

_NAME_OF = {value: name for name, value in CONSTANTS.items()}
_CELLS = ("tp", "fp", "fn", "tn")


def to_json(value: Any) -> Any:
    """Numbers are 3 or "1/8", built-in names "TPR", and text is {"text": ...}."""
    if type(value) is Fraction:
        # Readers of JSON are sure to keep only the whole numbers that a double can hold.
        return int(value) if value.denominator == 1 and abs(value) < 2**53 else str(value)
    if type(value) is Approximate:
        return SIGN + value.digits()
    if isinstance(value, Table):
        return {name: to_json(cell) for name, cell in zip(_CELLS, value, strict=True)}
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return {"text": value}
    if type(value) is tuple:
        return [to_json(each) for each in value]
    if isinstance(value, Rows):
        value.check_size()
        value.charge()
        return {"columns": list(value.columns), "rows": to_json(value.rows)}
    if isinstance(value, Rate | Cell | Criterion | NoNumber) and value in _NAME_OF:
        return _NAME_OF[value]
    raise ValueError(Message("items.cannot keep", value=describe(value)))


def from_json(data: Any) -> Any:
    if data is None or isinstance(data, bool):
        return data
    if isinstance(data, list):
        return tuple(from_json(each) for each in data)
    if isinstance(data, dict) and "rows" in data:
        return Rows(tuple(data["columns"]), from_json(data["rows"]))
    if isinstance(data, dict):
        return data["text"] if "text" in data else Table(*[_scalar(data[n]) for n in _CELLS])
    return _scalar(data)


@lru_cache(maxsize=4096, typed=True)
def _scalar(data: Any) -> Any:
    if isinstance(data, str) and data.startswith(SIGN):
        return Approximate(exact(data.removeprefix(SIGN)))
    return CONSTANTS[data] if data in CONSTANTS else exact(data)
