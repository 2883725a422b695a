import re
import shlex
from dataclasses import replace
from io import BytesIO
from urllib.parse import urlsplit
from xml.etree.ElementTree import fromstring

from PIL import Image

from outfall.web.api import tokens
from outfall.web.api.models import Token
from outfall.web.assets.models import Parcel
from outfall.web.complaints.models import Complaint
from outfall.web.open311 import posting
from outfall.web.portal.codes import code_for
from outfall.web.public import actions
from outfall.web.public.models import Page, Report
from outfall.web.towns.models import LogEntry
from tests.manual.pages import commands

REQUESTS = "/open311/v2/requests"
PRIVATE = {
    "first_name": "Zo\xeb",
    "last_name": "Pine",
    "email": "zoe@example.org",
    "phone": "555-0142",
    "description": "My neighbor\r\npoured oil",
    "media_url": "https://photos.example.org/1.jpg",
    "lat": "41.76899",
    "long": "-72.43351",
}


def test_a_request_becomes_a_complaint(post, staff_client):
    response = post("xml", **PRIVATE, **{"attribute[ongoing]": "yes", "device_id": "7", "address_id": ""})
    answer = fromstring(response.content)
    assert (response.status_code, answer.tag) == (200, "service_requests")
    assert [one.tag for one in answer.find("request")] == ["service_request_id", "service_notice", "account_id"]
    report = Report.objects.get()
    assert (report.via, report.ongoing, report.media_url) == ("Curb App", True, PRIVATE["media_url"])
    assert Complaint.objects.values_list("reporter", "email", "phone", "description", "address", "lat", "lon")[0] == (
        *("Zo\xeb Pine", "zoe@example.org", "555-0142", "My neighbor\npoured oil", "12 Mill Lane"),
        *(41.76899, -72.43351),
    )
    assert "Curb App" in LogEntry.objects.get(action="report.received").who
    assert PRIVATE["media_url"] in staff_client.get(report.get_absolute_url()).text


def test_its_id_gives_its_status_and_nothing_private(post, client, actor):
    posted = post(**PRIVATE)
    given = posted.json()[0]["service_request_id"]
    assert re.fullmatch("R-1-[0-9A-F]{20}", given)
    report = Report.objects.get()
    response = client.get(f"{REQUESTS}/{given}.json")
    [request] = response.json()
    assert (request["service_request_id"], request["status"], request["service_code"]) == (given, "open", "oil")
    assert client.get(f"{REQUESTS}.json?service_request_id={given}").json() == [request]
    for secret in (*PRIVATE.values(), "neighbor", "Mill", "41.7", report.seed, code_for(report.seed)):
        assert secret not in response.text + posted.text
    assert client.get(f"{REQUESTS}.json").json() == []
    for guess in ("R-1", "R-1-" + "0" * 20, given[:-1]):
        assert client.get(f"{REQUESTS}/{guess}.json").status_code == 404

    actions.publish(actor, report, version=1, public_words="A sheen", public_outcome="Cleaned", public_pin=True)
    [request] = client.get(f"{REQUESTS}.json").json()
    assert (request["service_request_id"], request["description"]) == (given, "A sheen")
    assert client.get(f"{REQUESTS}/R-1.json").json() == client.get(f"{REQUESTS}/{given}.json").json() == [request]

    actions.withdraw(actor, report)
    Complaint.objects.update(set_aside=True)
    [request] = client.get(f"{REQUESTS}/{given}.json").json()
    assert (request["status"], request["description"], request["lat"]) == ("closed", None, None)
    assert "Cleaned" not in request["status_notes"]


def test_each_way_of_saying_where(post, town):
    Parcel.objects.create(town=town, number="7-12", address="4 Quarry Road", lon=-72.44, lat=41.77)
    for form, expected in (
        ({"lat": "41.7689912345678", "long": "-72.43"}, ("", 41.7689912345678)),
        ({"lat": "37.76", "long": "-122.42"}, ("Place unknown", None)),
        ({"address_id": "7-12"}, ("4 Quarry Road", 41.77)),
        ({"address_id": "545483"}, ("Address ID 545483", None)),
        ({"address_string": "The green", "lat": "0.0", "long": "0.0"}, ("The green", None)),
    ):
        assert post(**{"address_string": "", **form}).status_code == 200
        assert Complaint.objects.values_list("address", "lat").latest("pk") == expected
    far = Complaint.objects.get(address="Place unknown")
    assert far.description == "[The pin is far from Town of Bolton, at latitude 37.76, longitude -122.42.]"


def test_a_multipart_form_with_a_photo_and_its_key_in_the_address(client, key):
    form = {"service_code": "mud", "address_string": "Quarry Road", "description": "\xe9" * 4000}
    address, photo = f"{REQUESTS}.json?api_key={key}&jurisdiction_id=bolton-ct", BytesIO()
    assert "could not be read" in client.post(address, {**form, "media": BytesIO(b"<svg/>")}).text
    assert "at most 3" in client.post(address, {**form, "media": [BytesIO(b"x") for _ in range(4)]}).text
    Image.new("RGB", (8, 8)).save(photo, "PNG")
    assert client.post(address, {**form, "media": BytesIO(photo.getvalue())}).status_code == 200
    assert Report.objects.get().photos.count() == 1
    assert Complaint.objects.get().description == "\xe9" * 4000


def test_a_bad_request_names_its_cause_and_saves_nothing(post, client):
    for form, status, cause in (
        ({"service_code": ""}, 400, "service_code"),
        ({"service_code": "pothole"}, 404, "service_code"),
        ({"jurisdiction_id": "no\0where"}, 404, "jurisdiction_id"),
        ({"address_string": " "}, 400, "lat with long, address_string or address_id"),
        ({"address_string": "x" * 301}, 400, "address_string: "),
        ({"address_id": "\0"}, 400, "address_id: "),
        ({"lat": "41.77"}, 400, "both or neither"),
        ({"lat": "nan", "long": "-72.43"}, 400, "lat: "),
        ({"lat": "91", "long": "-72.43"}, 400, "not a latitude"),
        ({"description": "x" * 4001}, 400, "4,000"),
        ({"description": "x" * 3_000_000}, 400, "4,000"),
        ({"email": "zoe"}, 400, "email: "),
        ({"media_url": "javascript:alert(1)"}, 400, "media_url: "),
        ({"attribute[ongoing]": "perhaps"}, 400, "attribute[ongoing]: "),
    ):
        response = post(**form)
        [error] = response.json()
        assert (response.status_code, error["code"]) == (status, status), cause
        assert cause in error["description"]
    for kind in ("application/json", "multipart/form-data", "application/x-www-form-urlencoded; charset=latin-1"):
        assert "form" in client.generic("POST", f"{REQUESTS}.json", "{}", kind).json()[0]["description"]
    assert not Complaint.objects.exists()


def test_only_a_live_key_of_the_town_may_post(post, make_key, actor, outsider, actor_for):
    revoked = make_key()
    tokens.revoke_token(actor, Token.objects.first())
    for key in ("", "wrong", revoked, make_key(["read", "cases"]), make_key(actor=actor_for(outsider))):
        response = post(api_key=key, jurisdiction_id="bolton-ct")
        assert (response.status_code, response.json()[0]["code"]) == (403, 403)
    assert post().status_code == 400
    assert not Complaint.objects.exists()


def test_a_repeat_is_saved_once_and_a_key_has_a_limit(post, monkeypatch):
    monkeypatch.setattr(posting, "FROM_A_KEY", replace(posting.FROM_A_KEY, most=2))
    once = {"Idempotency-Key": "ticket 81"}
    assert post(headers=once).json() == post(headers=once).json()
    assert "different request" in post(headers=once, description="More").text
    assert [post(email="zoe").status_code, post().status_code] == [400, 200]
    refused = post()
    assert (refused.status_code, refused["Retry-After"]) == (400, "86400")
    assert Complaint.objects.count() == 2


def test_settings_give_what_a_vendor_needs(staff_client, town, settings):
    Page.objects.create(town=town, is_on=False)
    text = staff_client.get("/t/bolton-ct/settings/tokens/").text
    assert all(part in text for part in ("http://testserver/open311/v2<", "pages are off", "may not reach"))
    settings.PUBLIC_URL = "https://drains.example.org"
    assert "https://drains.example.org/open311/v2<" in staff_client.get("/t/bolton-ct/settings/tokens/").text


def test_the_manuals_request(client, key):
    (line,) = commands("docs/reference/api.md")
    _, address, *options = shlex.split(line.replace("$KEY", key))
    response = client.post(urlsplit(address).path, "&".join(options[1::2]), "application/x-www-form-urlencoded")
    assert response.status_code == 200
    assert Complaint.objects.get().description == "A sheen in the gutter"
