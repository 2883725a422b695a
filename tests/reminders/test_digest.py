"""The morning digest, sent to a real SMTP server."""

import pytest

from outfall.web.matters.actions import plan_case
from outfall.web.reminders import actions, smtp, worker
from outfall.web.reminders.models import Message
from outfall.web.towns import staff
from tests.matters.clerk import moment

COLE, ADA = "cole.cedar@example.org", "ada.alder@example.org"


@pytest.fixture
def admin(administrator, actor_for, post, clerk):
    """Has set up the mail, and wants no digest."""
    admin = actor_for(administrator)
    actions.set_up_mail(admin, **post.settings)
    actions.choose_digest(admin, "")
    return admin


def run(*times):
    for time in times:
        assert worker.run_once(lambda time=time: moment(time))


def test_it_goes_once_at_its_hour_and_says_what_is_due(admin, post):
    post.open()
    run("2026-05-07 06:59")
    assert post.mail == []
    run("2026-05-07 07:00", "2026-05-07 07:01", "2026-05-07 23:59")
    (mail,) = post.mail
    assert mail["To"] == COLE
    assert mail["Subject"] == "Bolton stormwater, Thu, May 7, 2026: 1 overdue, 1 due today, 1 coming"
    text, html = (mail.get_body([kind]).get_content() for kind in ("plain", "html"))
    assert "Thu, May 7, 2026, 10:00 a.m." in text and "Mon, May 11, 2026" in text
    assert "1 <Example> Way, Unit 2; rear, Smith & Søns" in text and "https://outfall.example.org/t/bolton-ct/" in text
    assert "File the annual report" in text and "Wed, Apr 1, 2026" in text
    assert "1 &lt;Example&gt; Way" in html and "Smith &amp; Søns" in html
    assert not any(secret in text + html for secret in ("Whistler", "neighbor"))


def test_an_inspector_hears_only_of_their_own_cases_and_a_reader_of_none(admin, post, clerk, inspector, reader):
    post.open()
    run("2026-05-06 07:00")
    assert post.recipients == [COLE]
    plan_case(clerk.actor, clerk.matter, assignee=inspector, follow_up_on=None)
    run("2026-05-07 07:00")
    assert post.recipients == [COLE, COLE, inspector.email]


def test_a_closed_day_has_a_digest_only_if_something_is_due_on_it(admin, post, clerk):
    post.open()
    plan_case(clerk.actor, clerk.matter, assignee=None, follow_up_on=moment("2026-05-10"))
    run("2026-05-09 07:00", "2026-05-10 07:00")
    assert [mail["Subject"].split(": ")[0].strip() for mail in post.mail] == ["Bolton stormwater, Sun, May 10, 2026"]


def test_a_failed_send_is_tried_again_ever_less_often_until_it_goes(admin, post):
    post.open().replies += ["451 Try later"] * 2
    run("2026-05-07 07:00", "2026-05-07 07:00:30", "2026-05-07 07:01", "2026-05-07 07:02")
    message = Message.objects.get()
    assert (message.attempts, message.state, post.mail) == (2, "waiting", [])
    assert "451 Try later" in message.trouble
    run("2026-05-07 07:03", "2026-05-07 07:04", "2026-05-07 09:00")
    assert post.recipients == [COLE]
    assert Message.objects.values_list("state", "attempts", "trouble").get() == ("sent", 3, "")


def test_after_days_without_a_mail_server_only_the_latest_goes(admin, post, staff_client, set_clock):
    run("2026-05-05 07:00", "2026-05-06 07:00", "2026-05-07 07:00")
    set_clock("2026-05-07 08:00")
    assert "digest is not going out" in staff_client.get("/t/bolton-ct/").text
    post.open()
    run("2026-05-07 08:00")
    assert ["Thu, May 7" in mail["Subject"] for mail in post.mail] == [True]
    assert "digest is not going out" not in staff_client.get("/t/bolton-ct/").text


def test_fridays_digest_is_not_lost_when_the_server_comes_back_on_saturday(admin, post):
    run("2026-05-08 07:00")
    post.open()
    run("2026-05-09 09:00")
    assert ["Fri, May 8" in mail["Subject"] for mail in post.mail] == [True]


def test_a_site_that_was_off_for_a_week_sends_one_digest_when_it_starts(admin, post):
    post.open()
    run("2026-05-05 07:00", "2026-05-13 15:00", "2026-05-13 15:01")
    assert [mail["Subject"].split(", ")[2] for mail in post.mail] == ["May 5", "May 13"]


@pytest.mark.parametrize("taken", [False, True])
def test_a_process_that_dies_while_sending_loses_nothing(admin, post, monkeypatch, taken):
    post.open()
    send = smtp.send

    def die(*message):
        if taken:
            send(*message)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(smtp, "send", die)
        run("2026-05-07 07:00")
    run("2026-05-07 07:01", "2026-05-07 07:05", "2026-05-07 07:30")
    assert len(post.mail) == 1 + taken and len({mail["Message-ID"] for mail in post.mail}) == 1


def test_two_processes_send_it_once(transactional_db, admin, post, at_once):
    post.open()
    assert at_once(*[lambda: run("2026-05-07 07:00")] * 3) == [None] * 3
    assert post.recipients == [COLE]


def test_an_unknown_mailbox_is_given_up_and_holds_up_nobody(admin, post):
    actions.choose_digest(admin, "all")
    post.open().unknown.add(COLE)
    run("2026-05-07 07:00", "2026-05-07 09:00")
    refused = Message.objects.get(state="refused")
    assert (post.recipients, refused.attempts) == ([ADA], 1) and "550 No such mailbox" in refused.trouble


def test_nothing_goes_to_someone_who_left_while_it_waited(admin, post, coordinator):
    run("2026-05-07 07:00")
    staff.remove(admin, coordinator.memberships.get())
    post.open()
    run("2026-05-07 08:00")
    assert (post.mail, Message.objects.get().state) == ([], "dropped")


def test_a_paused_town_sends_nothing(admin, post):
    actions.set_up_mail(admin, version=actions.mailer_of(admin).version, paused=True)
    post.open()
    run("2026-05-07 07:00")
    assert post.mail == [] and not Message.objects.exists()
