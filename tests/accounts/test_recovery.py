import re
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone

from outfall import cli
from outfall.web.reminders.actions import set_up_mail
from outfall.web.reminders.models import Message
from outfall.web.towns import recovery, staff
from outfall.web.towns.access import Actor
from outfall.web.towns.links import find_link
from outfall.web.towns.models import Invitation, LogEntry, Membership, Role
from tests.accounts.people import NEW, STAFF, App, is_in, sign_in

FORGOT = "/password/forgot/"


def ask(email, **headers):
    return Client().post(FORGOT, {"email": email}, follow=True, headers=headers)


def test_an_invitation_is_mailed_unless_it_was_canceled_first(admin, client_for, client, post, mailed):
    staff.cancel_link(admin, staff.invite(admin, email="slip@example.org", name="Slip", role=Role.INSPECTOR))
    office = client_for(admin.user)
    form = {"name": "Nell", "email": "nell@example.org", "role": Role.INSPECTOR.value}
    assert "on its way to nell@example.org" in office.post(f"{STAFF}add/", form, follow=True).text
    (link,) = mailed()
    assert post.recipients == ["nell@example.org"]
    assert "E-mail to nell@example.org: sent" in office.get(STAFF).text
    client.post(link, {**NEW, "name": "Nell"})
    assert is_in(client)


def test_a_forgotten_password_is_replaced_by_mail(admin, inspector, client, client_for, post, mailed, settings):
    settings.ALLOWED_HOSTS = ["*"]
    elsewhere = client_for(inspector)
    assert ask("nobody@example.org").text == ask(inspector.email.upper(), host="other.example").text
    ask(inspector.email)
    first, second = mailed()
    assert post.recipients == [inspector.email] * 2 and "other.example" not in post.mail[0].get_content()
    office = client_for(admin.user)
    seen = [office.get(STAFF).text, office.get("/t/bolton-ct/settings/log/").text, *Message.objects.values()]
    assert "/join/" not in str(seen)
    token = first.split("/")[2]
    assert find_link(token, timezone.now() + timedelta(minutes=59))
    assert not find_link(token, timezone.now() + timedelta(minutes=61))
    assert "too short" in client.post(first, {"password": "wren", "again": "wren"}).text
    client.post(first, NEW)
    assert is_in(client) and not is_in(elsewhere)
    assert Client().get(first).status_code == Client().get(second).status_code == 404


def test_asking_is_limited_in_silence_and_ends_no_other_link(admin, inspector, post):
    handed = recovery.reset_link(admin, inspector.memberships.get())
    asked = Invitation.objects.filter(source="asked")
    assert len({ask(inspector.email).text for _ in range(5)}) == 1
    assert asked.count() == 3 and Client().get(handed.link).status_code == 200
    for hours in range(2, 7):
        recovery.ask_for_links(inspector.email, "192.0.2.1", timezone.now() + timedelta(hours=hours))
    assert asked.count() == 6


def test_without_mail_the_page_says_whom_to_ask(client, inspector):
    assert FORGOT in client.get("/sign-in/").text
    page = ask(inspector.email).text
    assert "not set up to send e-mail" in page and "outfall admin restore" in page
    assert not Invitation.objects.exists()
    assert "Please check" not in client.post(FORGOT, {"email": "a\0b"}).text


def test_an_account_in_two_towns_needs_a_link_from_each(
    admin, inspector, outsider, other_town, post, mailed, client, password
):
    Membership.objects.create(town=other_town, user=inspector, role=Role.ADMINISTRATOR)
    ask(inspector.email)
    ask(inspector.email)
    ours, ours_too = mailed()
    there = Actor.local(other_town, timezone.now())
    for_another = recovery.reset_link(there, outsider.memberships.get()).link
    for others in ("", ours, ours_too, for_another):
        page = client.post(ours, {**NEW, "others": others})
        assert page.status_code == 200 and other_town.name not in page.text
    assert sign_in(Client(), inspector, password).status_code == 302
    set_up_mail(there, **post.settings)
    ask(inspector.email)
    client.post(ours, {**NEW, "others": f"<https://outfall.example.org{mailed()[-1]}>\n"})
    assert is_in(client, "/t/chicopee-ma/people/")
    assert LogEntry.objects.filter(action="staff.password_reset").count() == 2


def test_guessing_at_the_current_password_pauses_the_account_and_keeps_no_password(client_for, inspector):
    client, new = client_for(inspector), {"new_password1": "marsh wren gravel", "new_password2": "marsh wren gravel"}
    statuses = [client.post("/password/", {"old_password": "heron guess", **new}).status_code for _ in range(8)]
    assert statuses == [200] * 7 + [429]
    assert not re.search("wren|heron", str(list(AccessAttempt.objects.values())))


@pytest.fixture
def restore(capsys, monkeypatch):
    monkeypatch.setattr("outfall.web.site.start", lambda: None)

    def run(*options):
        cli.main(["admin", "restore", "--town", "bolton-ct", *options])
        return re.search(r"http://127.0.0.1:8000(/join/\S+)", capsys.readouterr().out)[1]

    return run


def test_the_command_restores_a_paused_administrator_of_two_towns_with_no_password_or_phone(
    restore, administrator, other_town, client, client_for, password, post, mailed
):
    Membership.objects.create(town=other_town, user=administrator, role=Role.READ_ONLY)
    App(lost_phone := client_for(administrator), password)
    for _ in range(8):
        sign_in(client, administrator, "wrong")
    link = restore("--user", administrator.email.upper())
    entry = LogEntry.objects.latest("pk")
    assert (entry.who, entry.action) == ("A command on the server", "staff.restored") and not mailed()
    client.post(link, NEW)
    assert is_in(client, STAFF) and not is_in(lost_phone) and client.get(link).status_code == 404
    assert sign_in(Client(), administrator, NEW["password"]).url == "/"
    assert administrator.memberships.get(town=other_town).role == Role.READ_ONLY


def test_the_command_replaces_one_who_is_gone(restore, administrator, inspector, coordinator, capsys):
    for options, administers in (
        (["--user", "new@example.org", "--name", "Nell"], True),
        (["--user", coordinator.email], True),
        (["--user", inspector.email, "--keep-role"], False),
    ):
        (client := Client()).post(restore(*options), {**NEW, "name": "Nell"})
        assert is_in(client) and is_in(client, STAFF) == administers
    for options in (["--user", "nobody@example.org", "--keep-role"], ["--user", "not an address"], ["--user", " "]):
        with pytest.raises(SystemExit):
            restore(*options)
        assert "--user" in capsys.readouterr().err
