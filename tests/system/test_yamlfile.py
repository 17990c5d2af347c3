"""A syntax error gives its likely cause, in each language."""

import pytest

from fairquiz.errors import InputError
from fairquiz.messages import worded
from fairquiz.system.yamlfile import parse


@pytest.mark.parametrize(
    ("text", "line", "english", "korean"),
    [
        ("a: 1\nb: Week 3: gaps\n", 2, "starts with '{{'", "들여쓰기를 확인"),
        ("a: 1\nb: 'open\nc: 3\n", 2, "never closed", "따옴표가 닫히지"),
        ("a: 1\nb: [1, 2\nc: 3\n", 2, "closing bracket", "닫는 괄호"),
        ('a: 1\nb: "\\q"\n', 2, "backslash", "역슬래시"),
        ("a:\n  b: 1\n\tc: 2\n", 3, "tabs", "탭으로"),
        ("[" * 50_000, 1, "20 levels", "20단계"),
    ],
    ids=["colon", "quote", "bracket", "backslash", "tab", "depth"],
)
def test_a_syntax_error_gives_its_cause_and_line(text, line, english, korean):
    with pytest.raises(InputError) as caught:
        parse(text, "q.yaml")
    assert caught.value.place == ("q.yaml", line)
    assert english in str(caught.value)
    assert korean in worded(caught.value, "ko", "page")
