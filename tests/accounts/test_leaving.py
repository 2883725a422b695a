from datetime import date

import pytest
from django.apps import apps
from django.test import Client

from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.api import tokens
from outfall.web.construction.inspectors import save_inspector
from outfall.web.fieldwork.models import Foreman, Task
from outfall.web.fieldwork.tasks import add_task, end_task, reopen_task
from outfall.web.matters.actions import close_case, open_case, reopen_case
from outfall.web.matters.models import Entry, Matter
from outfall.web.places.actions import add_property
from outfall.web.reminders.actions import choose_digest, make_feed
from outfall.web.reports.actions import set_measure
from outfall.web.reports.drafts import Draft, Years
from outfall.web.towns import recovery, staff
from outfall.web.towns.models import Membership, Role
from tests.accounts.people import NEW, about, is_in

WORK = {"matters.Matter.assignee", "fieldwork.Task.assignee", "fieldwork.Foreman.user"}
ENDS = {
    *("towns.Membership.user", "towns.Invitation.resets", "towns.Invitation.made_by", "construction.Inspector.user"),
    *("reminders.Subscription.member", "reminders.Feed.member", "reminders.Message.member", "api.Token.member"),
    "starting.Choice.member",
}
THE_ACCOUNTS_OWN = {"accounts.RecoveryCode.user", "otp_totp.TOTPDevice.user"}
HISTORY = {
    *("files.Sealing.sealed_by", "places.PriorOffense.struck_by", "matters.Entry.recorded_by", "api.Token.user"),
    *("letters.Letter.changed_by", "records.Record.made_by", "records.Release.released_by", "tracing.Look.by"),
    *("reviews.IssuedLetter.issued_by", "reviews.TableChange.changed_by", "noncompliance.Publication.approved_by"),
    *("imports.Run.by", "fieldwork.Visit.by", "fieldwork.Visit.recorded_by", "fieldwork.Task.ended_by"),
    "reports.Filing.filed_by",
}


def test_every_reference_to_a_person_is_classed():
    found = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.concrete_fields
        if field.related_model in (User, Membership)
    }
    assert found == WORK | ENDS | THE_ACCOUNTS_OWN | HISTORY, "If it is work, towns/work.py must hand it over."


@pytest.fixture
def leaver(admin, coordinator, actor_for):
    """With one of each kind of work, and a task that is done."""
    own = actor_for(coordinator).at(admin.now)
    place = add_property(own, address="1 Mill Lane")
    open_case(own, place=place, summary="Suds", source=Matter.Source.STAFF, assignee=coordinator)
    add_task(own, title="Clear the grate", due_on=own.today, assignee=coordinator)
    end_task(own, add_task(own, title="Paint the stencil", due_on=own.today, assignee=coordinator))
    Foreman.objects.create(town=own.town, checklist="catch-basin", user=coordinator)
    for measure, who in (("Sweep", "Highway, cole cedar"), ("Teach", "Nicole Cedar")):
        set_measure(own, Years(own).current - 1, None, measure=measure, goal="Yearly", text="Done", responsible=who)
    return own


def measures(actor, back=0):
    rows = Draft(actor, Years(actor).current - back).narratives.values()
    return {one.ask: one.responsible for one in rows if one.ask in ("Sweep", "Teach")}


def test_their_work_is_shown_and_goes_to_a_colleague_as_they_leave(leaver, admin, inspector, outsider, client_for):
    office, page = client_for(admin.user), about(leaver.user, "remove/")
    shown = office.get(page).text
    assert all(words in shown for words in ("1 Mill Lane", "Clear the grate", "Checklists whose", ">Sweep<"))
    assert "Paint the stencil" not in shown and ">Teach<" not in shown
    for nobody_fit in ("", leaver.user.pk, outsider.pk):
        assert "Please check this form" in office.post(page, {"successor": nobody_fit}).text
    assert "now goes to Ines Ironwood" in office.post(page, {"successor": inspector.pk}, follow=True).text
    for reference in WORK:
        label, field = reference.rsplit(".", 1)
        assert apps.get_model(label).objects.filter(**{field: inspector}).count() == 1, reference
    assert measures(admin) == {"Sweep": "Highway, Ines Ironwood", "Teach": "Nicole Cedar"}
    assert measures(admin, back=1)["Sweep"] == "Highway, cole cedar"
    assert Task.objects.get(state="done").assignee == leaver.user
    assert Entry.objects.filter(recorded_by=leaver.user).exists()
    case = office.get(Matter.objects.get().get_absolute_url()).text
    assert "Assigned to Ines Ironwood" in case and "Cole Cedar" in case
    assert reopen_task(admin, Task.objects.get(state="done")).assignee is None


def test_a_closed_case_keeps_their_name_until_it_is_reopened(leaver, admin, inspector):
    close_case(leaver, Matter.objects.get(), outcome=Matter.Outcome.OTHER, note="Rain")
    staff.remove(admin, leaver.user.memberships.get(), inspector)
    assert Matter.objects.get().assignee == leaver.user
    reopen_case(admin, Matter.objects.get(), reason="Suds again")
    assert Matter.objects.get().assignee is None


def test_the_only_administrator_cannot_leave_and_keeps_their_work(admin, inspector):
    add_task(admin, title="Sign", due_on=admin.today, assignee=admin.user)
    with pytest.raises(InputError, match="only administrator"):
        staff.remove(admin, admin.user.memberships.get(), inspector)
    assert Task.objects.get().assignee == admin.user


def test_nothing_of_theirs_comes_back_with_a_new_invitation(leaver, admin, client_for):
    user, old_laptop, client = leaver.user, client_for(leaver.user), Client()
    feed, link = make_feed(leaver, "all").link, recovery.reset_link(admin, user.memberships.get()).link
    choose_digest(leaver, "mine")
    tokens.make_token(leaver, secret := tokens.new_secret(), name="GIS", scopes=["read"])
    listed = save_inspector(leaver, user=user, ground="A course", since=date(2020, 1, 1))

    def working():
        api = client.get("/api/v1/cases", headers={"Authorization": f"Bearer {secret}"})
        return [is_in(client, feed), is_in(client, link), api.status_code == 200]

    assert working() == [True] * 3
    office, page = client_for(admin.user), about(user, "remove/")
    assert all(words in office.get(page).text for words in ("1 calendar address", "“GIS”", "qualified to inspect"))
    office.post(page, {"successor": "nobody"})
    assert working() == [False] * 3 and not is_in(client_for(user))
    assert Matter.objects.get().assignee is None and not Foreman.objects.exists()
    (new_laptop := client_for(user)).post(staff.invite(admin, email=user.email, name="C", role=30).link, {"key": "k"})
    assert is_in(new_laptop) and not is_in(old_laptop) and working() == [False] * 3
    listed.refresh_from_db()
    assert listed.until == admin.today and not hasattr(user.memberships.get(), "subscription")


def test_someone_who_returns_without_their_password_keeps_their_name(admin, inspector, client):
    staff.remove(admin, inspector.memberships.get())
    client.post(staff.invite(admin, email=inspector.email, name="Other", role=20).link, {**NEW, "name": "Other"})
    assert is_in(client) and User.objects.get(pk=inspector.pk).name == "Ines Ironwood"


def test_a_lower_role_strands_no_work_and_narrows_tokens_for_good(leaver, admin, inspector, client_for):
    wide = tokens.make_token(leaver, tokens.new_secret(), name="Wide", scopes=["read", "cases"])
    only = tokens.make_token(leaver, tokens.new_secret(), name="311", scopes=["open311"])
    office, page = client_for(admin.user), about(leaver.user)
    assert "Hand over their work first" in office.post(page, {"role": Role.READ_ONLY.value}).text
    office.post(f"{page}remove/", {"successor": inspector.pk, "stays": "yes"})
    for role in (Role.READ_ONLY, Role.COORDINATOR):
        assert office.post(page, {"role": role.value}).status_code == 302
    wide.refresh_from_db()
    only.refresh_from_db()
    assert wide.scopes == ["read"] and only.ended(admin.today) == "Revoked"
