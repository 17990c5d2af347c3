"""Who is who across classes. A person is written id:name, after any former id and a >."""

from itertools import permutations

import pytest

from fairquiz.rosters.identity import Enrolment, Person
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Student


def person(text):
    ids, name = text.split(":")
    *former, now = (Student(id or None, name or None) for id in ids.split(">"))
    return Person(now, None, [Paper(text, now, (), former=tuple(former))])


@pytest.mark.parametrize(
    ("classes", "students", "unclear"),
    [
        ("007:Ann | 7:ann", "007:Ann 7:ann", 0),
        ("1:Ann | 1>2:Ann | 2:Ann", "1:Ann 1>2:Ann 2:Ann", 0),
        ("1:Ann | 1:Anne | 1:", "1:Ann 1:Anne 1:", 0),
        (":Ann | 1:Ann", ":Ann 1:Ann", 0),
        ("3>1:Ann | 1:Ann 3:Cy", "3>1:Ann 1:Ann | 3:Cy", 0),
        ("1:Ann 2:Bob | 1>2:Ann 2>1:Bob", "1:Ann 1>2:Ann | 2:Bob 2>1:Bob", 0),
        ("1:Kim | 01:Kim 2:Kim", "1:Kim 01:Kim | 2:Kim", 0),
        ("1:Ann | 2:Ann", "1:Ann | 2:Ann", 2),
        ("1:Ann 2:Bob | 2:Ann 1:Bob", "1:Ann | 2:Bob | 2:Ann | 1:Bob", 4),
        ("1:Kim 2:Kim | :Kim", "1:Kim | 2:Kim | :Kim", 3),
        ("1:Kim | :Kim | 2:Kim", "1:Kim | :Kim | 2:Kim", 3),
    ],
)
def test_students_are_joined_only_where_there_is_one_reading(classes, students, unclear):
    expected = sorted(sorted(each.split()) for each in students.split("|"))
    for order in permutations(classes.split("|")):
        found = Enrolment([[*map(person, each.split())] for each in order])
        codes = (sorted(p.papers[0].code for p in each.values()) for each in found.students)
        assert (sorted(codes), len(found.unclear)) == (expected, unclear)


def test_a_follow_up_knows_a_student_with_no_id_by_a_papers_code():
    ann = Student(None, "Ann")
    weeks = [[Person(ann, None, [Paper(code, ann, ())])] for code in ("AAA", "BBB")]
    found = Enrolment([*weeks, [person("AAA:Ann")], [person("BBB:Ann")]])
    assert ([len(each) for each in found.students], found.unclear) == ([4], {})
