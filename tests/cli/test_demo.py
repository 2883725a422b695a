import re
from datetime import timedelta

import pytest
from django.utils import timezone

from outfall.web.accounts.models import User
from tests.demo import opened
from tests.exports.walking import export_every_list


@pytest.fixture(scope="module")
def seen(tmp_path_factory, django_db_blocker):
    with opened(tmp_path_factory, django_db_blocker) as seen:
        yield seen


@pytest.fixture
def visitor(seen, client_for):
    return client_for(User.objects.get(email="demo@example.org"))


def test_the_printed_sign_in_works_and_nothing_is_left_behind_or_put_among_real_data(seen):
    assert "This is a demo" in seen["today"]
    assert seen["left"] == []


def test_each_town_has_work_overdue_and_every_case_opens(visitor):
    for town in ("exampleton", "mockbury", "fictionville"):
        today = visitor.get(f"/t/{town}/").text
        assert "status-overdue" in today and "Mine" in today
        cases = set(re.findall(rf'href="(/t/{town}/cases/\d+/)"', visitor.get(f"/t/{town}/cases/?show=all").text))
        assert len(cases) >= 6 and all("Timeline" in visitor.get(case).text for case in cases)
    july = timezone.now() - timedelta(190)
    assert "lb an acre" in visitor.get(f"/t/mockbury/reports/{july.year}/figures/phosphorus_ever/").text


def test_every_list_has_rows_and_exports_them(visitor):
    def fetch(path):
        response = visitor.get(path, follow=True)
        assert response.status_code in (200, 404), path
        return response.getvalue() if response.status_code == 200 else b""

    assert {route for route, rows in export_every_list(fetch).items() if not rows} <= {"maps:unplaced"}
