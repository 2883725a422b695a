from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import F

from outfall.web.towns.models import LogEntry


def sign_in(client, email, password):
    return client.post("/sign-in/", {"username": email, "password": password})


def test_the_case_of_the_address_does_not_matter(client, coordinator, password):
    assert sign_in(client, " Cole.CEDAR@Example.org ", password).url == "/"
    client.post("/sign-out/")
    assert client.get("/").url.startswith("/sign-in/")


@pytest.mark.parametrize("email", ["cole.cedar@example.org", "nobody@example.org", "a\0b", "x" * 5000, ""])
def test_a_wrong_sign_in_comes_back_with_a_message(client, coordinator, email):
    assert "Please check this form" in sign_in(client, email, "wrong").text


def test_many_failures_pause_one_account_for_a_while(client, coordinator, inspector, password):
    for attempt in range(8):
        sign_in(client, coordinator.email.upper() if attempt % 2 else coordinator.email, "wrong")
    refused = sign_in(client, coordinator.email, password)
    assert refused.status_code == 429
    assert "15 minutes" in refused.text
    assert sign_in(client, inspector.email, password).status_code == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in(client, coordinator.email, password).status_code == 302


def test_changing_the_password_ends_other_sessions_and_is_logged(client_for, coordinator, password):
    here, elsewhere = client_for(coordinator), client_for(coordinator)
    new = {"new_password1": "marsh wren gravel", "new_password2": "marsh wren gravel"}
    assert "not your current password" in here.post("/password/", {"old_password": "wrong", **new}).text
    here.post("/password/", {"old_password": password, **new})
    assert here.get("/t/bolton-ct/people/").status_code == 200
    assert elsewhere.get("/t/bolton-ct/people/").status_code == 302
    assert LogEntry.objects.latest("number").summary == "Cole Cedar changed their password."


def test_a_session_of_djangos_own_is_read_until_it_expires(staff_client, town):
    stored = SessionStore(staff_client.session.session_key)
    stored["written"] = "by the last release"
    stored.save()
    assert staff_client.get(town.get_absolute_url()).status_code == 200
    Session.objects.update(expire_date="2020-01-01T00:00Z")
    assert staff_client.get(town.get_absolute_url()).url.startswith("/sign-in/")
