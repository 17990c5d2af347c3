"""The choice kind: one right option among several."""

from fairquiz.answers.kinds import ChoiceKey, Input, Key
from fairquiz.errors import InputError
from fairquiz.items.kinds.options import OptionsRule
from fairquiz.items.kinds.rule import Recorded
from fairquiz.items.language.scope import Scope
from fairquiz.messages import Message


class ChoiceRule(OptionsRule):
    kind = ChoiceKey.kind
    input = Input("one")
    optional = ("shuffle", "offer")
    right_count = 1

    def right(self, scope: Scope) -> list[str]:
        right = super().right(scope)
        if not right:
            raise InputError(Message("parts.no right option"), self.place)
        if len(right) > 1:
            raise InputError(Message("parts.right options", n=len(right), names=right), self.place)
        return right

    @classmethod
    def recorded_key(cls, recorded: Recorded) -> Key:
        return ChoiceKey(recorded.labels, "".join(recorded.answer), recorded.mistakes)
