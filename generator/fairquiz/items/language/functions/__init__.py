"""The functions and attributes of the item language. Importing this fills the vocabulary."""

from fairquiz.items.language.functions import (
    audits,
    data,
    decisions,
    displays,
    draws,
    figures,
    general,
    scores,
    selection,
    statistics,
    tables,
)

__all__ = [
    "audits",
    "data",
    "decisions",
    "displays",
    "draws",
    "figures",
    "general",
    "scores",
    "selection",
    "statistics",
    "tables",
]
