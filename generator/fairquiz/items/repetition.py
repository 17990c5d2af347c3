"""An item's `each`: with `each: {g: [0, 1]}`, what holds <g> is written out for 0 and for 1.

The copies keep the line of their original, and its translations.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.items.translations import translated
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node


def expand(root: Node) -> Node:
    """The item with all its repetitions written out."""
    fields = root.lowered()
    if "each" not in fields:
        return root
    markers = fields["each"].mapping()
    if len(markers) > limits.EACH_NAMES:
        fields["each"].fail(Message("repetition.many markers", most=limits.EACH_NAMES))
    for name, node in markers.items():
        marker, values = f"<{name}>", _values(name, node)
        # The catalogue lists an item's cases from the file as it is written.
        for case, entry in (fields["cases"].mapping() if "cases" in fields else {}).items():
            if marker in case:
                raise InputError(Message("repetition.case", marker=marker), entry.key_place)
        root = _repeated(root, marker, values)
        if _size(root) > limits.YAML_BYTES:
            node.fail(Message("repetition.too long", most=limits.YAML_BYTES))
    return root


def _values(name: str, node: Node) -> list[str]:
    values = [each.text() for each in node.sequence()]
    are_words = all(re.fullmatch(r"[\w.-]{1,30}", each) for each in values)
    if not (name.isidentifier() and are_words and 1 <= len(values) <= limits.EACH_VALUES):
        raise InputError(Message("repetition.values", most=limits.EACH_VALUES), node.key_place)
    return values


def _repeated(node: Node, marker: str, values: list[str]) -> Node:
    """Repeats each key that holds the marker, and each entry of a list that does."""
    if isinstance(node.value, str):
        if marker in node.value:
            node.fail(Message("repetition.not repeated", marker=marker))
        return node
    if isinstance(node.value, list):
        entries = []
        for entry in node.value:
            if _holds(entry, marker):
                entries += [_filled(entry, marker, value) for value in values]
            else:
                entries.append(_repeated(entry, marker, values))
        return replace(node, value=entries)
    pairs = []
    for key, entry in node.value.items():
        if marker in key:
            pairs += [(key.replace(marker, v), _filled(entry, marker, v)) for v in values]
        else:
            pairs.append((key, _repeated(entry, marker, values)))
    return replace(node, value=_mapping(pairs))


def _holds(node: Node, marker: str) -> bool:
    """Whether it holds the marker outside the lists and keys that can repeat by themselves."""
    if isinstance(node.value, dict):
        return any(_holds(each, marker) for key, each in node.value.items() if marker not in key)
    return isinstance(node.value, str) and marker in node.value


def _filled(node: Node, marker: str, value: str) -> Node:
    if isinstance(node.value, str):
        lines = node.lines
        if marker in node.value:
            lines = tuple(line.replace(marker, value) for line in lines)
        copy = replace(node, value=node.value.replace(marker, value), lines=lines)
    elif isinstance(node.value, list):
        copy = replace(node, value=[_filled(each, marker, value) for each in node.value])
    else:
        pairs = node.value.items()
        filled = [(key.replace(marker, value), _filled(v, marker, value)) for key, v in pairs]
        copy = replace(node, value=_mapping(filled))
    if texts := translated(node):
        changes = {"translations": {k: _filled(text, marker, value) for k, text in texts.items()}}
        return replace(copy, **changes)  # type: ignore[arg-type]
    return copy


def _mapping(pairs: list[tuple[str, Node]]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for key, node in pairs:
        if key in found:
            raise InputError(Message("yaml.key twice", name=key), node.key_place)
        found[key] = node
    return found


def _size(node: Node) -> int:
    """About as many characters as it would take in a file."""
    return 1 + sum(_sizes(node)) + sum(map(_size, translated(node).values()))


def _sizes(node: Node) -> Iterator[int]:
    if isinstance(node.value, dict):
        yield from (len(key) + _size(each) for key, each in node.value.items())
    elif isinstance(node.value, list):
        yield from map(_size, node.value)
    else:
        yield len(node.value)
