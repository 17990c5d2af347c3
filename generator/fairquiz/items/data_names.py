"""The names under an item's `data`, each as an expression that gives its table."""

from pathlib import Path

from jinja2 import nodes

from fairquiz.errors import sentence
from fairquiz.items.attachments import Attachments
from fairquiz.items.data import read_rows
from fairquiz.items.language.expressions import Expression
from fairquiz.system.yamlfile import Node


class _Table(Expression):
    def __init__(self, node: Node, files: Attachments) -> None:
        super().__init__(nodes.Const(None), node.place, (), "anywhere")
        try:
            content = files.read(node.text())
        except ValueError as error:
            node.fail(sentence(error))
        rows = read_rows(content, str(Path(node.place.file).parent / node.text()))
        self._run = lambda _: rows


def data_names(data: dict[str, Node], files: Attachments) -> dict[str, Expression]:
    return {name: _Table(node, files) for name, node in data.items()}
