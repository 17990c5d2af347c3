import pytest

from marking.weeks import Week


@pytest.fixture
def week(tmp_path):
    week = Week(tmp_path)
    week.build()
    return week


@pytest.fixture
def rows(week):
    return week.rows()
