"""The core's errors can be said in Korean, with the names of their quantities."""

import pytest

from fairquiz import core
from fairquiz.messages import worded

TABLE = core.Table(1, 2, 3, 4)


@pytest.mark.parametrize(
    ("call", "korean"),
    [
        (lambda: core.Table(1, -2, 3, 4), "FP의 값은 음수일 수 없습니다. 현재 값: -2"),
        (lambda: core.implied_fpr(2, 1, 1), "기저율의 값은 0 이상 1 이하"),
        (lambda: core.select(TABLE, [1, 1, 1, "3/2"]), "포함 확률의 값은"),
        (lambda: core.Observation(TABLE, total=9), "셀의 합은 10 이상인데 전체 질량은 9"),
        (lambda: core.Observation(TABLE, [1] * 4, 11), "셀의 합은 10인데 전체 질량은 11"),
        (lambda: core.NOT_IDENTIFIABLE + 1, "미식별인 값"),
    ],
)
def test_an_error_is_worded_in_korean(call, korean):
    with pytest.raises(ValueError) as caught:
        call()
    assert korean in worded(caught.value, "ko", "page")
