"""Which roles in a roster are those of staff, and which those of students."""

import re

from fairquiz.rosters.columns import heading

# As `heading` leaves them.
_STAFF = (
    "ta gta uta gsi teachingassistant teachingfellow courseassistant assistant headta leadta "
    "instructor coinstructor primaryinstructor teacher coteacher editingteacher noneditingteacher "
    "professor lecturer faculty staff tutor grader marker reader designer coursedesigner "
    "coursebuilder coursecreator facilitator manager admin administrator observer "
    "교수 교수자 담당교수 부교수 조교수 공동교수 강사 시간강사 교사 교원 선생님 편집권한이없는교사 "
    "조교 수업조교 교육조교 채점조교 채점자 튜터 직원 교직원 관리자 운영자 설계자 참관인 관찰자"
)
_STUDENTS = (
    "student learner participant auditor audit undergraduate graduate "
    "학생 수강생 학습자 청강생 학부생 대학원생 재학생 재학 수강 청강"
)


def is_staff(cell: str) -> bool:
    """Whether the cell lists a role, and only roles of staff."""
    return _lists_only(cell, _STAFF)


def is_student(cell: str) -> bool:
    """Whether the cell lists a role, and only roles of students."""
    return _lists_only(cell, _STUDENTS)


def _lists_only(cell: str, known: str) -> bool:
    # Canvas writes TaEnrollment and StudentEnrollment.
    roles = {heading(role).removesuffix("enrollment") for role in re.split("[,;/|]", cell)} - {""}
    return bool(roles) and roles.issubset(known.split())
