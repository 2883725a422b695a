import time
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django_otp.plugins.otp_totp.models import TOTPDevice

from outfall.web.accounts import two_step
from outfall.web.accounts.models import RecoveryCode
from outfall.web.towns import recovery, staff
from outfall.web.towns.models import LogEntry, Membership, Role
from tests.accounts.people import NEW, PAGE, STAFF, App, about, is_in, sign_in, totp

CODE = "/sign-in/code/"
# RFC 6238, appendix B, SHA-1. A six-digit code is the end of the eight-digit one.
RFC_KEY = b"12345678901234567890"
RFC_CODES = {
    59: "94287082",
    1111111109: "07081804",
    1111111111: "14050471",
    1234567890: "89005924",
    2000000000: "69279037",
    20000000000: "65353130",
}


@pytest.fixture
def app(client_for, inspector, password):
    made = App(client_for(inspector), password)
    inspector.refresh_from_db()
    return made


def test_the_published_codes_are_taken_at_their_times_and_once(inspector, now, monkeypatch):
    two_step.offered(inspector, RFC_KEY.hex()).save()
    for at, code in RFC_CODES.items():
        assert totp(RFC_KEY, at) == code[2:]
        for clock, taken in ((at + 90, False), (at, True), (at, False)):
            monkeypatch.setattr(time, "time", lambda clock=clock: clock)
            assert two_step.accepts(inspector, code[2:], now) == taken


def test_turning_it_on_takes_a_right_code_and_the_password_and_ends_other_sessions(client_for, inspector, password):
    here, elsewhere = client_for(inspector), client_for(inspector)
    assert "not your current password" in App(here, "wrong").page.text
    assert "That code is wrong" in here.post("/two-step/", {"code": "abc", "password": password}).text
    assert not TOTPDevice.objects.exists()
    app = App(here, password, "/two-step/?next=//elsewhere.example/")
    assert len(set(app.recovery)) == 10 and "elsewhere.example" not in app.page.text
    assert is_in(here) and not is_in(elsewhere)
    assert app.recovery[0].replace("-", "") not in str([*RecoveryCode.objects.values(), dict(here.session)])


def test_the_password_alone_opens_nothing_and_a_kept_form_waits_for_the_code(app, client, inspector, password):
    kept = client.post(f"{PAGE}add/", {"name": "Pat Pine"}).url.removeprefix("/sign-in/?next=")
    assert sign_in(client, inspector, password, next=kept).url == CODE
    for page in (kept, "/", "/two-step/", "/password/", "/t/bolton-ct/field/", "/t/bolton-ct/settings/tokens/"):
        assert client.get(page).url.startswith("/sign-in/?"), page
    assert client.get("/t/bolton-ct/field/", headers={"Outfall-Account": str(inspector.pk)}).status_code == 401
    code = app.next_code
    assert "Pat Pine" in client.post(CODE, {"code": f" {code[:3]} {code[3:]}"}, follow=True).text
    sign_in(again := Client(), inspector, password)
    assert "already used" in again.post(CODE, {"code": code}).text


def test_a_code_is_no_use_without_a_recent_and_current_password(app, client, inspector, password, monkeypatch):
    assert client.post(CODE, {"code": app.recovery[0]}).url.startswith("/sign-in/?")
    sign_in(client, inspector, password)
    then = timezone.now() + timedelta(minutes=11)
    with monkeypatch.context() as later:
        later.setattr(timezone, "now", lambda: then)
        assert client.post(CODE, {"code": app.recovery[0]}).url.startswith("/sign-in/?")
    inspector.set_password("another one altogether")
    inspector.save()
    assert client.post(CODE, {"code": app.recovery[0]}).url.startswith("/sign-in/?")


def test_a_recovery_code_works_once_even_for_two_at_a_time(app, inspector, at_once, now):
    typed = app.recovery[0].upper().replace("-", " ")
    assert sorted(at_once(*[lambda: two_step.accepts(inspector, typed, now)] * 2)) == [False, True]
    assert LogEntry.objects.latest("number").summary == "Ines Ironwood signed in with a recovery code."
    code = app.next_code
    assert sorted(at_once(*[lambda: two_step.accepts(inspector, code, now)] * 2)) == [False, True]


def test_wrong_codes_pause_the_account_whatever_comes_between(app, admin, client, client_for, inspector, password):
    for _ in range(8):
        sign_in(client, inspector, password)
        client.post(CODE, {"code": "no\N{EM DASH}\N{ARABIC-INDIC DIGIT ONE}"})
    assert client.post(CODE, {"code": app.recovery[0]}).status_code == 429
    client.post(recovery.reset_link(admin, inspector.memberships.get()).link, NEW)
    assert client.post(CODE, {"code": app.recovery[0]}).status_code == 429
    office = client_for(admin.user)
    assert "Sign-in paused" in office.get(STAFF).text
    assert "Sign-in paused" not in office.post(about(inspector, "end-pause/"), follow=True).text
    client.post(CODE, {"code": app.recovery[0]})
    assert is_in(client)


def test_no_link_goes_round_it(app, admin, inspector, client):
    assert client.post(recovery.reset_link(admin, inspector.memberships.get()).link, NEW).url == CODE
    assert not is_in(client)
    staff.remove(admin, inspector.memberships.get())
    link = staff.invite(admin, email=inspector.email, name="Ines", role=Role.INSPECTOR).link
    assert client.post(link, NEW).url == CODE and not is_in(client)
    client.post(CODE, {"code": app.next_code})
    assert is_in(client)


def test_new_codes_and_turning_it_off_take_the_password(app, client_for, inspector, password, now):
    client = client_for(inspector)
    for do in ("renew", "off"):
        assert "not your current password" in client.post("/two-step/", {"do": do, "password": "wrong"}).text
    assert "Your recovery codes" in client.post("/two-step/", {"do": "renew", "password": password}).text
    assert not two_step.accepts(inspector, app.recovery[0], now)
    client.post("/two-step/", {"do": "off", "password": password})
    assert is_in(client) and not RecoveryCode.objects.exists() and not TOTPDevice.objects.exists()
    assert sign_in(Client(), inspector, password).url == "/"


def test_a_town_that_requires_it_shows_nothing_until_it_is_set_up(
    client_for, administrator, inspector, other_town, password
):
    Membership.objects.create(town=other_town, user=inspector, role=Role.INSPECTOR)
    office, client = client_for(administrator), client_for(inspector)
    assert "your own two-step" in office.post(f"{STAFF}two-step/", {"required": "yes"}, follow=True).text
    App(office, password)
    assert "sign-in is required" in office.post(f"{STAFF}two-step/", {"required": "yes"}, follow=True).text
    for page in (PAGE, "/t/bolton-ct/field/", "/t/bolton-ct/settings/tokens/"):
        assert client.get(page).url == f"/two-step/?next={page}"
    assert is_in(client, "/t/chicopee-ma/people/")
    inspector.memberships.update(role=Role.ADMINISTRATOR)
    assert (
        "requires two-step sign-in. Turn yours on"
        in client.post(reverse("backups:download", args=["chicopee-ma"])).text
    )
    phone = {"Outfall-Account": str(inspector.pk)}
    assert client.post(f"{PAGE}add/", {"name": "Pat Pine"}, headers=phone).status_code == 401
    setting_up = client.post(f"{PAGE}add/", {"name": "Pat Pine"}).url
    kept = setting_up.removeprefix("/two-step/?next=")
    assert f'href="{kept}"' in App(client, password, setting_up).page.text
    assert "Pat Pine" in client.get(kept).text


def test_an_administrator_resets_it_only_for_an_account_of_that_town_alone(
    app, client_for, administrator, inspector, other_town, password
):
    office, lost_phone = client_for(administrator), client_for(inspector)
    elsewhere = Membership.objects.create(town=other_town, user=inspector, role=Role.READ_ONLY)
    for what in ("reset-two-step/", "end-pause/"):
        assert "also belongs to another town" in office.post(about(inspector, what), follow=True).text
    assert sign_in(Client(), inspector, password).url == CODE
    elsewhere.delete()
    office.post(about(inspector, "reset-two-step/"))
    assert sign_in(Client(), inspector, password).url == "/" and not is_in(lost_phone)
    assert LogEntry.objects.latest("number").summary == "Turned off the two-step sign-in of Ines Ironwood."
