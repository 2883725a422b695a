from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from outfall.web.matters.actions import close_case, merge_cases, open_case
from outfall.web.matters.models import Entry, Matter
from outfall.web.matters.steps import Draft, correct_step, strike_entry
from outfall.web.places.actions import add_person
from outfall.web.places.models import Person, Property
from outfall.web.towns.models import Role
from tests.approvals.counter import PERMIT, PLACE, SAFETY, words
from tests.matters.clerk import Clerk
from tests.pages import hidden


@pytest.mark.parametrize(
    ("town", "cites"),
    [
        ("bolton-ct", {"7(1)(c)", "7(1)(b)", "7(1)(d)", "3", "9"}),
        ("chicopee-ma", {"231-7D(15)", "231-7D(17)", "231-7D(16)", "231-7D", "231-7C"}),
        ("north-salem-ny", {"194-6A(3)", "194-6A(2)", "194-6A(4)", "194-4", "194-11", "194-6A(1)"}),
    ],
)
def test_an_empty_register_offers_what_the_ordinance_has(counter, town, cites):
    desk = counter(town)
    page = desk.get("approvals/")
    assert {rule.cite for rule in page.context["book"].approvals.values()} == cites
    for kind in desk.town.rules.approvals:
        assert f"approvals/new/{kind}/" in page.text
        assert desk.get(f"approvals/new/{kind}/").status_code == 200
    assert desk.get("approvals/new/obstruction/").status_code == (200 if town == "chicopee-ma" else 404)
    assert desk.get("approvals/new/dye_test/request/").status_code == 404


def test_a_call_about_a_dye_test_takes_a_place_a_name_and_a_date_once(counter):
    desk = counter("chicopee-ma")
    record = desk.file("dye_test", starts="2026-05-22")
    again = desk.client.post(f"{desk.root}approvals/new/dye_test/", desk.sent)
    assert again.url == record.matter.get_absolute_url()
    assert (Matter.objects.get().kind, Person.objects.count(), record.state) == ("approval", 1, "coming")
    page = words(desk.get(again.url))
    assert "On Fri, May 22, 2026" in page and "By phone" in page
    assert "Record a violation" not in page and "Seen by staff" not in page


def test_a_call_in_bolton_is_kept_only_with_a_reason_and_does_not_stand(counter):
    desk = counter()
    page = desk.post("dye_test", starts="2026-05-22", method="phone")
    assert "must be given in writing" in words(page)
    assert not Matter.objects.exists() and not Person.objects.exists() and not Property.objects.exists()
    add_person(desk.actor, name="Takes the id that the first try had")
    url = f"{desk.root}approvals/new/dye_test/"
    assert desk.client.post(url, desk.sent | hidden(page) | {"reason": "To show that they called"}).status_code == 302
    assert [one.state for one in desk.records] == ["defective"]


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"starts": "2026-05-25", "until": "2026-05-22"}, "until", "before the first day"),
        ({"until": "2/30/2026"}, "until", "impossible"),
        ({"starts": "2026-05-19"}, "starts", "before the step itself"),  # 231-7D(17) asks for approval in advance.
        ({"starts": "2026-05-19", "write": "yes"}, "starts", "before the date of the letter"),
        ({"at": "2026-05-21"}, "at", "has not come yet"),
        ({"source": "lava"}, "source", "valid choice"),
        ({"holder": " "}, "holder", "required"),
        ({"at": "2026-05-18", "write": "yes"}, "__all__", "dated the day it is issued"),
    ],
)
def test_bad_input_is_named_and_nothing_is_lost_or_saved(counter, typed, field, cause):
    page = counter("chicopee-ma").post("safety", **SAFETY | {"subject": "A <b>wet</b> cellar"} | typed)
    assert cause in page.context["form"].errors[field][0]
    assert "A &lt;b&gt;wet&lt;/b&gt; cellar" in page.text
    assert not Matter.objects.exists()


def test_a_name_on_record_is_that_person_unless_the_address_differs(counter):
    desk = counter()
    known = add_person(desk.actor, name="Robin Sample")
    assert desk.file("safety", **SAFETY, holder="robin sample", mailing_address="1 First St").party.person == known
    page = desk.post("safety", **SAFETY, mailing_address="2 Second St")
    assert "Robin Sample, 1 First St" in words(page) and "which" in page.context["form"].errors
    other = desk.file("safety", **SAFETY, mailing_address="2 Second St", which="else").party.person
    assert (other != known, other.mailing_address) == (True, "2 Second St")


def test_a_request_waits_on_today_and_the_approval_then_shows_only_its_expiry(counter, set_clock):
    desk = counter()
    request = desk.file("safety/request", source="dewatering", subject="A flooded cellar")
    assert desk.get().context["stalled"].total == 1
    desk.then(request, "safety_approval_given", reasons="The boiler", until="2026-05-30")
    assert [(one.state, one.approval.subject) for one in desk.records] == [("in_force", "A flooded cellar")]
    today = desk.get()
    assert "Safety approval expires" in words(today) and "Sat, May 30, 2026" in words(today)
    assert today.context["stalled"].total == 0
    set_clock("2026-05-31 08:00")
    today = desk.get()
    assert today.context["stalled"].total == 0
    assert [one["town"].total + one["respondents"].total for one in today.context["sections"]] == [0, 0, 0]
    assert [one.state for one in desk.records] == ["expired"]


def test_an_approval_on_a_case_does_not_hide_that_it_is_stalled_and_outlives_its_closing(counter):
    desk = counter()
    clerk = Clerk(desk.actor, place=PLACE)
    clerk.party()
    clerk.record("safety_approval_given", "2026-05-18", until="2026-05-29", **SAFETY)
    assert desk.get().context["stalled"].total == 1
    close_case(desk.actor, clerk.matter, outcome="no_violation")
    assert "Safety approval expires" in words(desk.get())
    assert "From the file" in words(desk.ask("dewatering"))
    assert "Closing did not end this" in words(desk.get(clerk.url()))


def test_correcting_and_striking_out_change_what_is_on_file(counter):
    desk = counter()
    record = desk.file("safety", **SAFETY, until="2026-05-22")
    draft = Draft("safety_approval_given", date(2026, 5, 20), SAFETY | {"until": "2026-06-22"}, record.party)
    mended = correct_step(desk.actor, record.matter, record.entry, draft, reason="Wrong month")
    assert [(one.url, one.approval.last_day) for one in desk.records] == [(record.url, date(2026, 6, 22))]
    strike_entry(desk.actor, record.matter, mended, reason="Wrong property")
    assert desk.records == []
    assert "Nothing here is in force" in words(desk.get(record.matter.get_absolute_url()))


def test_a_revocation_after_a_merge_counts_at_both_places(counter):
    desk = counter()
    record = desk.file("safety", **SAFETY)
    merge_cases(desk.actor, record.matter, into=open_case(desk.actor, place="The outfall", summary="Mud"))
    desk.then(desk.records[0], "approval_revoked", reasons="Mud")
    for place in (PLACE, "The outfall"):
        assert "Approval revoked on Wed, May 20" in words(desk.ask("dewatering", place=place))


def test_a_second_revocation_is_refused_and_keeps_its_words(counter):
    desk = counter()
    record = desk.file("safety", **SAFETY)
    url = desk.url(record, "approval_revoked")
    stale = hidden(desk.client.get(url)) | {"at": "2026-05-20", "reasons": "My own reasons"}
    desk.then(record, "approval_revoked", reasons="Oil")
    assert desk.client.post(url, desk.sent).status_code == 302
    page = desk.client.post(url, stale)
    assert "can no longer be recorded" in page.text and "My own reasons" in page.text
    assert Entry.objects.filter(name="approval_revoked").count() == 1


def test_the_register_and_the_case_list_sort_things_out(counter):
    desk = counter()
    desk.file("permit", **PERMIT, place="5 Mill Street", holder="Fable Mills")
    with CaptureQueriesContext(connection) as few:
        desk.get("approvals/")
    few = len(few)
    desk.file("dye_test", starts="2026-05-27", method="fax")
    desk.file("safety", **SAFETY, at="2026-04-01", until="2026-04-03")
    desk.then(desk.file("exemption/request", subject="A fountain"), "approval_denied", reasons="It is treated")
    open_case(desk.actor, place=PLACE, summary="Suds")
    with CaptureQueriesContext(connection) as more:
        tabs = {key: number for key, _, number in desk.get("approvals/").context["tabs"]}
    assert len(more) == few
    assert tabs == {"current": 2, "requested": 0, "in_force": 1, "coming": 1, "expired": 1, "ended": 1, "all": 4}

    def kinds(**query):
        return [one.approval.kind for one in desk.get("approvals/", **query).context["records"]]

    assert kinds(q="xx0012345") == kinds(q="5 mill st.") == kinds(q="fable") == ["permit"]
    assert kinds(kind="safety", show="all") == kinds(show="expired") == ["safety"]
    assert kinds(kind="lava", show="never") == ["permit", "dye_test"]
    lists = [desk.get("cases/", **query) for query in ({}, {"kind": "approval"}, {"q": "madeup"})]
    assert [page.context["page"].paginator.count for page in lists] == [1, 4, 4]
    case = words(desk.get(Matter.objects.get(kind="case").get_absolute_url()))
    assert "Notice of a dye test Not yet in force" in case and "Also open" not in case
    assert "2 not in force" in words(desk.get(Property.objects.get(address=PLACE).get_absolute_url()))


def test_who_may_do_what(counter, make_user, client_for):
    desk, stranger = counter(), counter("chicopee-ma").client
    revoke = desk.url(desk.file("safety", **SAFETY), "approval_revoked")
    paths = ["", "new/", "new/dye_test/", "new/safety/request/", "new/safety/"]
    urls = [*(f"{desk.root}approvals/{path}" for path in paths), revoke]
    inspector, reader = (client_for(make_user(desk.town, role)) for role in (Role.INSPECTOR, Role.READ_ONLY))
    assert [inspector.post(url).status_code for url in urls] == [200, 200, 200, 200, 403, 403]
    assert [reader.post(url).status_code for url in urls] == [200, 403, 403, 403, 403, 403]
    assert {stranger.post(url).status_code for url in [*urls, revoke.replace("bolton-ct", "chicopee-ma")]} == {404}
    assert "From the file" not in stranger.get(f"/t/chicopee-ma/allowed/?source=dewatering&at-place={PLACE}").text
