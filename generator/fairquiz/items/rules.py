"""Reading the parts of an item file."""

from fractions import Fraction

from fairquiz.items import bank
from fairquiz.items.kinds import KINDS, implied_kind
from fairquiz.items.kinds.fields import FieldReader
from fairquiz.items.kinds.rule import Rule
from fairquiz.system.yamlfile import Node


class PartReader(FieldReader):
    def read(self, index: int, node: Node) -> Rule:
        self.part = index
        given = node.lowered()
        kind = implied_kind("options" in given)
        if "kind" in given:
            kind = KINDS[given["kind"].one_of("kind", KINDS)]
        fields = node.fields(("ask", *kind.required), ("kind", "points", *kind.optional))
        points = bank.points(fields["points"]) if "points" in fields else Fraction(1)
        return kind.read((self.text(fields["ask"]), points, node.place), fields, self)
