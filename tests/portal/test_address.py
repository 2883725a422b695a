from django.test import Client

from outfall.web.portal.models import Link
from outfall.web.towns.address import public_address
from outfall.web.towns.models import LogEntry, Membership, Role
from tests.letters.desk import Desk, read

PAGE = "/t/bolton-ct/settings/links/"
PROXIED = {"Host": "drains.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": "10.0.0.1, 203.0.113.9"}


def test_an_address_entered_in_settings_is_printed_and_answered(actor, staff_client, settings, set_clock):
    def save(typed):
        actor.town.refresh_from_db()
        answer = staff_client.post(PAGE, {"version": actor.town.version, "public_address": typed})
        actor.town.refresh_from_db()
        return answer

    Membership.objects.update(role=Role.COORDINATOR)
    assert save("drains.example.org").status_code == 403
    Membership.objects.update(role=Role.ADMINISTRATOR)
    assert Client().get("/r/", headers=PROXIED).status_code == 400
    for wrong in ("http://drains.example.org", "https://example.org/drains", "our drains"):
        page = save(wrong).text
        assert "with no path" in page and f'value="{wrong}"' in page and not public_address(actor.town)
    save(" Drains.Example.org/ ")
    assert LogEntry.objects.latest("number").summary == "Set the public address to https://drains.example.org."
    letter, link = Desk(actor).issue(), Link.objects.get()
    assert f"https://drains.example.org/r/{link.code}" in read(letter)

    seen = Client().get(link.path, headers=PROXIED)
    assert seen.status_code == 200 and seen.wsgi_request.is_secure()
    assert seen.wsgi_request.META["REMOTE_ADDR"] == "203.0.113.9"
    direct = Client(REMOTE_ADDR="192.168.1.7").get(link.path, headers=PROXIED).wsgi_request
    assert not direct.is_secure() and direct.META["REMOTE_ADDR"] == "192.168.1.7"
    assert Client().get(link.path, headers={"Host": "other.example.org"}).status_code == 400
    settings.TRUSTED_PROXY = "192.168.1.7"
    named = Client(REMOTE_ADDR="192.168.1.7").get(link.path, headers=PROXIED).wsgi_request
    assert named.is_secure() and named.META["REMOTE_ADDR"] == "203.0.113.9"

    settings.PUBLIC_URL = "https://storm.example.org"
    assert public_address(actor.town) == "https://storm.example.org"
    assert "cannot be changed here" in staff_client.get(PAGE).text
    settings.PUBLIC_URL = ""
    save("")
    assert Client().get(link.path, headers=PROXIED).status_code == 400


def test_the_code_can_be_typed(desk, client):
    assert "The code from your letter" in client.get("/r/").text
    for typed in (desk.link.code.lower().replace("-", " "), f"{desk.link.address}/ "):
        assert client.post("/r/", {"code": typed}).url == desk.link.path
    wrong = client.post("/r/", {"code": "ABCD-1234"})
    assert wrong.status_code == 404 and 'value="ABCD-1234"' in wrong.text
