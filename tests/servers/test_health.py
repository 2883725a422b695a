from io import BytesIO
from threading import Thread
from zipfile import ZipFile

import pytest
from django.db import OperationalError, connection

from outfall.web.reminders import worker
from outfall.web.servers import health
from outfall.web.towns.models import Membership, Role, Town


@pytest.fixture(autouse=True)
def unasked(monkeypatch):
    health._known_migrations.cache_clear()  # The demo's database has migrations, and the tests' may have none.
    monkeypatch.setattr(health, "_latest", health._Latest())
    monkeypatch.setattr(health, "LEAST_FREE_BYTES", 1)


def test_anyone_is_answered_at_any_host_and_asking_again_is_free(db, client, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(health, "FRESH_SECONDS", 600)
    assert client.get("/health").status_code == 200
    with django_assert_num_queries(0):
        for path in ("/health", "/health/", "/healthz"):
            answer = client.get(path, headers={"Host": "not a host"})
            assert (answer.status_code, answer.json(), answer.cookies) == (200, {"status": "ok", "down": []}, {})
    assert (client.head("/health").status_code, client.post("/health").status_code) == (200, 405)


def test_each_part_that_is_down_is_named_and_no_more(db, client, monkeypatch, settings, tmp_path):
    def away(*_):
        raise OperationalError("No answer from db.example")

    ended = Thread()
    ended.came_round_at = 1.0
    monkeypatch.setattr(worker, "_worker", ended)
    monkeypatch.setattr(health, "FRESH_SECONDS", 0)
    monkeypatch.setattr(health, "LEAST_FREE_BYTES", 2**70)
    monkeypatch.setattr(health, "_known_migrations", lambda: frozenset({("towns", "9999_later")}))
    settings.MEDIA_ROOT = tmp_path / "unmounted/files"
    answer = client.get("/health")
    assert answer.status_code == 503
    assert answer.json() == {"status": "down", "down": ["migrations", "storage", "disk", "worker"]}
    with connection.execute_wrapper(away):
        assert client.get("/health").json() == {"status": "down", "down": ["database", "storage", "disk", "worker"]}


@pytest.mark.same_queries
def test_an_administrator_reads_it_in_words_and_takes_the_log_unless_it_covers_another_town(
    administrator, client_for, staff_client, make_town, monkeypatch
):
    monkeypatch.setattr(health, "LEAST_FREE_BYTES", 2**70)
    client, page = client_for(administrator), "/t/bolton-ct/settings/server/"
    shown = client.get(page)
    assert shown.text.count("Needs attention") == 1 and "It is nearly full" in shown.text
    assert "no reminders go out" in shown.text and "No check has been run" in shown.text
    client.post("/t/bolton-ct/settings/check/")
    assert "Nothing was missing or altered on" in client.get(page).text
    with ZipFile(BytesIO(client.get(f"{page}log/").getvalue())) as zipped:
        assert any(f"{shown['X-Request-ID']} GET {page} 200".encode() in zipped.read(one) for one in zipped.namelist())
    assert staff_client.get(f"{page}log/").status_code == 403
    other = make_town("chicopee-ma")
    assert client.get(f"{page}log/").status_code == 403 and "Download the" not in client.get(page).text
    Membership.objects.create(town=other, user=administrator, role=Role.ADMINISTRATOR)
    assert client.get(f"{page}log/").status_code == 200
    Town.objects.filter(pk=other.pk).update(requires_two_step=True)
    assert "Turn yours on first" in client.get(f"{page}log/").text
