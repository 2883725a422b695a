"""A form that is sent after its sign-in has ended."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from outfall.web.places.models import Person
from outfall.web.towns import unsaved
from tests.pages import hidden

ADD = "/t/bolton-ct/people/add/"
TYPED = {"name": 'Pat "<b>" Pine', "kind": "individual", "mailing_address": "1 Mill Lane\r\nExampleton", "key": "k1"}


def kept_at(response):
    return parse_qs(urlsplit(response.url).query)["next"][0]


@pytest.fixture
def come_back(coordinator, password):
    def come_back(client, sent, user=coordinator):
        form = hidden(client.get(sent.url)) | {"username": user.email, "password": password}
        return client.post("/sign-in/", form, follow=True)

    return come_back


def test_what_was_typed_is_shown_after_signing_in_and_saved_only_when_sent(come_back):
    client = Client(enforce_csrf_checks=True)
    old = hidden(client.get("/sign-in/"))["csrfmiddlewaretoken"]
    sent = client.post(f"{ADD}?from=here", TYPED | {"csrfmiddlewaretoken": old})
    page = come_back(client, sent)
    assert "This is not saved yet" in page.text
    assert "Pat &quot;&lt;b&gt;&quot; Pine</dd>" in page.text
    assert f'action="{ADD}?from=here"' in page.text
    assert hidden(page).items() >= TYPED.items()
    assert not Person.objects.exists()
    assert [client.post(ADD, hidden(page)).status_code for _ in range(2)] == [302, 302]
    assert Person.objects.get().name == TYPED["name"]
    assert "no longer kept" in client.get(kept_at(sent), follow=True).text


def test_it_can_be_discarded(client, come_back):
    sent = client.post(ADD, TYPED)
    come_back(client, sent)
    assert "is discarded" in client.post(kept_at(sent), follow=True).text
    assert "Mill Lane" not in str(dict(client.session))
    assert not Person.objects.exists()


def test_passwords_and_files_are_not_kept(client, come_back):
    sent = client.post(ADD, TYPED | {"new_password1": "marsh wren", "files": SimpleUploadedFile("basin.jpg", b"x")})
    assert "marsh wren" not in str(dict(client.session))
    assert "Choose again: basin.jpg" in come_back(client, sent).text


def test_only_so_much_is_kept(client, db):
    sent = client.post(ADD, {"name": "x" * 100_001})
    assert kept_at(sent) == ADD
    assert "too long to keep" in client.get(sent.url).text
    for number in range(7):
        client.post(ADD, {"name": f"Form {number}\0"})
    assert re.findall(r"Form (\d)", str(dict(client.session))) == list("23456")


def test_it_is_kept_for_twelve_hours(client, come_back, set_clock):
    sent = client.post(ADD, TYPED)
    set_clock("2026-05-20 23:59")
    assert "Mill Lane" in come_back(client, sent).text
    set_clock("2026-05-21 00:01")
    assert "no longer kept" in client.get(kept_at(sent), follow=True).text


def test_another_browser_or_another_town_does_not_see_it(client, come_back, staff_client, outsider):
    sent = client.post(ADD, TYPED)
    assert "Mill Lane" not in staff_client.get(kept_at(sent), follow=True).text
    assert come_back(client, sent, outsider).status_code == 404
    assert "Mill Lane" not in client.get(kept_at(sent).replace("bolton-ct", "chicopee-ma"), follow=True).text


def test_a_steps_day_and_hour_are_named_in_plain_words():
    kept = unsaved.Unsaved("bolton-ct", "/", {"at": ["2026-05-04"], "at_time": ["10:00"]}, {}, 0)
    assert kept.typed == [("Date", "2026-05-04"), ("Time", "10:00")]
