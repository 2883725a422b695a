"""The public pages, as a browser with no script uses them."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from PIL import Image

from outfall.readers.errors import InputError
from outfall.web.complaints.models import Complaint
from outfall.web.files.models import StoredFile
from outfall.web.home import trusted_proxy
from outfall.web.public import actions
from outfall.web.public.models import Page, Report
from outfall.web.public.photos import cleaned
from outfall.web.reminders import outbox
from outfall.web.reminders.models import Message
from outfall.web.spills.models import Contact
from outfall.web.towns.models import Town
from tests.pages import hidden
from tests.public.photos import phone_photo

PAGE = "/report/bolton-ct/"
SAID = {"service": "oil", "address": "12 Mill Lane"}


@pytest.fixture
def client(town):
    return Client(enforce_csrf_checks=True)


def upload(content, name="IMG_1.jpg"):
    return SimpleUploadedFile(name, content)


def test_a_double_tap_is_one_report_and_a_changed_form_is_another(client, lot):
    page = client.get(PAGE)
    assert not page.cookies
    first, second = (client.post(PAGE, hidden(page) | SAID) for _ in range(2))
    assert first.url == second.url == Report.objects.get().path
    assert (Complaint.objects.get().lon, Complaint.objects.get().lat) == pytest.approx((-72.44, 41.77))
    assert client.post(PAGE, hidden(page) | SAID | {"service": "mud"}).url != first.url


def test_the_link_shows_a_status_and_nothing_that_was_typed(client, other_town):
    typed = {"description": "Gus did it", "name": "Pat Pine", "phone": "555-0142", "address": "12 Mill Lane"}
    link = client.post(PAGE, SAID | typed).url
    page = client.get(link)
    assert "Received" in page.text and not any(text in page.text for text in typed.values())
    assert page["Referrer-Policy"] == "no-referrer"
    assert client.get(link.replace("bolton-ct", "chicopee-ma")).status_code == 404
    assert client.get(f"{PAGE}r/R-1/").status_code == 404
    assert "R-1" not in client.get(f"{PAGE}recent/").text


def test_a_photo_keeps_only_its_pixels(client):
    client.post(PAGE, SAID | {"photos": [upload(phone_photo(), "Pat Pine's yard.jpg")]})
    file = StoredFile.objects.get()
    picture = Image.open(BytesIO(file.read()))
    assert (file.name, picture.size, dict(picture.getexif())) == ("R-1 photo 1.jpg", (1200, 1600), {})
    assert b"Pinephone" not in file.read()


def vast():
    Image.new("1", (6000, 6000)).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (lambda: {"photos": [upload(b"<svg onload='x'/>")]}, "could not be read"),
        (lambda: {"photos": [upload(phone_photo((400, 300))[:900])]}, "could not be read"),
        (lambda: {"photos": [upload(vast())]}, "too many pixels"),
        (lambda: {"photos": [upload(b"x") for _ in range(4)]}, "at most 3 photos"),
        (lambda: {"address": ""}, "Say where it is"),
        (lambda: {"service": ""}, "Choose the closest"),
        (lambda: {"lat": "nan", "lon": "x"}, "The pin could not be read"),
        (lambda: {"lat": "0", "lon": "0"}, "The pin is far from"),
        (lambda: {"trap": "https://example.org"}, "Clear this box"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(client, given, cause):
    page = client.post(PAGE, SAID | {"description": "A <b>sheen</b>"} | given())
    assert page.status_code == 400 and cause in page.text and "A &lt;b&gt;sheen" in page.text
    assert not Complaint.objects.exists() and not StoredFile.objects.exists()


@pytest.mark.parametrize(("named", "proxy"), [("", "127.0.0.1"), (" 192.168.1.5 ", "192.168.1.5")])
def test_behind_a_proxy_each_caller_has_their_own_limit(client, settings, named, proxy):
    settings.TRUSTED_PROXY = trusted_proxy(named)

    def post(forwarded):
        return client.post(PAGE, SAID, headers={"X-Forwarded-For": forwarded}, REMOTE_ADDR=proxy)

    # The first entry is the caller's own claim, and the last is what the proxy saw.
    assert {post(f"198.51.100.{n}, 192.0.2.1").status_code for n in range(10)} == {302}
    refused = post("192.0.2.1")
    assert refused.status_code == 429 and 3500 < int(refused["Retry-After"]) <= 3600
    assert "12 Mill Lane" in refused.text
    assert post("192.0.2.2").status_code == 302


def test_the_link_is_mailed_without_their_words_and_not_without_end(send, mailer, now, actor, monkeypatch):
    sent = []
    monkeypatch.setattr("outfall.web.reminders.smtp.send", lambda _, message: sent.append(message))
    report, *_ = [send(email="pat@example.org", description="Buy pills") for _ in range(7)]
    actions.reply(actor, report, text="We found the source.")
    outbox.deliver(mailer, lambda: now + timedelta(minutes=1))
    assert [one.to for one in sent] == ["pat@example.org"] * 6
    assert f"https://hall.example.org{report.path}" in sent[0].text and "pills" not in sent[0].text
    assert "We found the source." in sent[-1].text
    assert set(Message.objects.values_list("state", flat=True)) == {"sent"}


def test_the_numbers_are_the_call_lists_and_the_offices(client, other_town):
    Town.objects.update(phone="413-555-0100")
    Contact.objects.create(town=other_town, agency="fire", name="Fire", phone="413-555-0111", note="Ask for Lou")
    Contact.objects.create(town=other_town, name="Foreman at home", phone="413-555-0122")
    text = client.get("/report/chicopee-ma/").text
    assert all(f'href="tel:{number}"' in text for number in ("911", "4135550111", "4135550100"))
    assert "0122" not in text and "Lou" not in text
    assert text.index("tel:911") < text.index("<form")


def test_the_map_has_lots_without_owners(client, lot):
    lots = client.get(f"{PAGE}map/lots/?box=-72.45,41.76,-72.43,41.78&zoom=17")
    assert [one[0] for one in lots.json()["lots"]] == ["12 Mill Lane"] and "Olive" not in lots.text
    assert client.get(f"{PAGE}map/start/?address=12+mill+ln").json()["found"]
    assert client.get(f"{PAGE}map/lots/?box=x").status_code == 400


def test_switched_off_it_sends_people_to_the_phone(client, send, administrator, client_for, staff_client, settings):
    report, address = send(timezone.now()), "/t/bolton-ct/settings/public/"
    assert staff_client.post(address, {"version": 1}).status_code == 403
    assert client_for(administrator).post(address, {"version": 1}).status_code == 302
    for path in ("", "allowed/", "permit/", "recent/", "map/start/"):
        page = client.post(PAGE + path, SAID)
        assert page.status_code == 404 and "tel:911" in page.text
    assert client.get(report.path).status_code == 200 and Report.objects.count() == 1
    assert staff_client.get(f"{address}poster/").url == address
    settings.PUBLIC_URL = "https://drains.example.org"
    assert f"https://drains.example.org{PAGE}" in staff_client.get(f"{address}poster/").text


def test_the_rulebook_answers_the_public_as_guidance(client, other_town):
    for query in ("", "?source=not-known", "?source=firefighting&undocumented_connection=no"):
        theirs = client.get(f"{PAGE}allowed/{query}")
        assert "This is guidance" in theirs.text and "/t/bolton-ct" not in theirs.text
    assert "<h1>Allowed</h1>" in theirs.text
    assert "has no permit for building" in client.get(f"{PAGE}permit/").text
    page = client.get("/report/chicopee-ma/permit/?kind=new&land_use=commercial&disturbed_sqft=50,000")
    assert "A permit is required" in page.text and "This is guidance" in page.text and "/t/chicopee" not in page.text


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32896, "PNG", (128, 128, 128)),
        ("RGB", (0, 0, 255), "WEBP", (0, 0, 255)),
        ("RGB", (0, 0, 255), "GIF", (0, 0, 255)),
    ],
)
def test_a_photo_is_read_however_it_was_saved(mode, fill, kind, seen):
    Image.new(mode, (16, 16), fill).save(saved := BytesIO(), kind)
    picture = Image.open(BytesIO(cleaned(upload(saved.getvalue()))))
    assert picture.getpixel((8, 8)) == pytest.approx(seen, abs=4)


def test_a_proxy_is_named_by_one_address():
    with pytest.raises(InputError, match="OUTFALL_TRUSTED_PROXY"):
        trusted_proxy("*")


def test_a_town_is_told_that_its_pages_are_off_until_it_chooses(town, client_for, administrator):
    Page.objects.create(town=town, is_on=False)
    browser, told = client_for(administrator), "public pages are off"
    assert told in browser.get("/t/bolton-ct/").text
    browser.post(Page.of(town).get_absolute_url(), {"version": 1})
    assert told in browser.get("/t/bolton-ct/inbox/").text and told not in browser.get("/t/bolton-ct/").text
