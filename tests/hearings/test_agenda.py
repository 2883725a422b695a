"""The town's list of hearings."""

import re
from datetime import date

import pytest
from django.urls import reverse

from outfall.web.hearings.agenda import agenda
from outfall.web.matters.actions import close_case
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.steps import Draft, check_steps, record_step
from tests.hearings.bench import bolton_appeal, bolton_review, chicopee_request, insist, north_salem_appeal


def listed(desk):
    return [(item.hearing.phase.state, item.hearing.rule.before) for item in agenda(desk.actor)]


def only(desk):
    [item] = agenda(desk.actor)
    return item.hearing


def page(client, town, query=""):
    return client.get(reverse("hearings:list", args=[town.slug]) + query)


def test_a_bolton_appeal_moves_through_the_list_and_leaves_it(desk):
    assert listed(bolton_review(desk)) == [("to_schedule", "Hearing officer")]
    assert str(only(desk).lawful) == "Wed, Apr 1, 2026 through Fri, May 1, 2026"
    desk.record("hearing_scheduled", date="2026-04-20 18:30", place="Room 2")
    desk.on("2026-04-03 10:00").record("hearing_scheduled", date="2026-04-22 18:30", place="Room 3")
    assert (only(desk).at.isoformat(), only(desk).place) == ("2026-04-22T18:30:00-04:00", "Room 3")
    assert [button.label for button in agenda(desk.actor)[0].buttons] == ["Record sending the notice of the hearing"]
    desk.record("hearing_notice_served", method="hand")
    assert agenda(desk.actor)[0].buttons == []
    assert not agenda(desk.on("2026-04-22 23:00").actor)[0].unrecorded
    assert agenda(desk.on("2026-04-23 08:00").actor)[0].unrecorded
    desk.on("2026-04-22 20:00").record("hearing_held")
    assert (listed(desk), only(desk).due) == ([("to_decide", "Hearing officer")], date(2026, 5, 7))
    assert only(desk.on("2026-05-08 09:00")).overdue
    desk.record("review_decided", outcome="affirmed")
    assert listed(desk) == []


@pytest.mark.parametrize(("at", "asked"), [("04-21 20:00", True), ("04-22 18:00", False), ("04-23 09:00", False)])
def test_a_hearing_recorded_before_its_day_draws_a_question(desk, at, asked):
    bolton_review(desk).record("hearing_scheduled", date="2026-04-22 18:30", place="Room 2")
    desk.record("hearing_notice_served", method="hand")
    actor = desk.on(f"2026-{at}").actor
    found = check_steps(actor, Dossier.load(desk.matter), [Draft("hearing_held", actor.now, {}, desk.party)])
    assert ["It is set for Wed, Apr 22, 2026" in one.why[1] for one in found] == [True] * asked


@pytest.mark.parametrize(("kind", "last"), [("enforcement", date(2026, 4, 5)), ("termination", date(2026, 3, 11))])
def test_the_range_in_chicopee_depends_on_the_order(desk_in, kind, last):
    assert only(chicopee_request(desk_in("chicopee-ma"), kind)).lawful.last == last


def test_a_hearing_that_has_started_needs_a_date_until_it_is_concluded(desk_in):
    desk = chicopee_request(desk_in("chicopee-ma"))
    desk.on("2026-03-24 17:00").record("hearing_started")
    assert (only(desk).phase.next, only(desk).lawful.last) == ("hearing_continued", date(2026, 4, 23))
    insist(desk, "hearing_continued", date="2026-04-24 17:00")
    assert (only(desk).phase.state, only(desk).faults) == ("coming", ("A date is outside the lawful range",))
    desk.on("2026-04-24 18:00").record("hearing_concluded")
    insist(desk, "hearing_decided", outcome="sustained", present=3, in_favor=3)
    assert (only(desk).due, only(desk).faults) == (date(2026, 5, 1), ("There was no quorum",))


def test_hearings_on_a_notice_and_on_an_order_keep_their_own_dates(desk_in, client_for, set_clock):
    desk = desk_in("chicopee-ma")
    desk.record("notice_issued", offers_hearing=True)
    desk.on("2026-03-02 11:00").record("notice_served", method="hand")
    desk.on("2026-03-02 12:00").record("notice_hearing_requested")
    on_notice, on_order = agenda(chicopee_request(desk).actor)
    assert (on_notice.hearing.lawful.last, on_order.hearing.lawful.last) == (date(2026, 4, 1), date(2026, 4, 5))
    set_clock("2026-03-06 12:00")
    form = client_for(desk.actor.user).get(on_order.buttons[0].url).text
    assert "Which does it follow?" in form and "through Sun, Apr 5, 2026" in form
    draft = Draft("appeal_withdrawn", desk.actor.now, party=desk.party, answers=on_order.hearing.opening.id)
    record_step(desk.actor, desk.matter, draft)
    assert only(desk).opening.name == "notice_hearing_requested"


def test_a_remand_puts_the_appeal_back_with_no_last_day(desk_in):
    desk = north_salem_appeal(desk_in("north-salem-ny"))
    assert only(desk).lawful.last == date(2026, 4, 6)
    desk.on("2026-03-24 19:30").record("hearing_held")
    assert (listed(desk), only(desk).due) == ([("to_decide", "Town Board")], None)
    desk.record("appeal_decided", outcome="affirmed")
    desk.on("2026-04-10 10:00").record("court_review_filed")
    assert listed(desk) == []
    desk.on("2026-08-03 10:00").record("court_review_decided", outcome="remanded")
    assert (only(desk).phase.state, str(only(desk).lawful)) == ("to_schedule", "Mon, Aug 3, 2026 or later")
    desk.record("hearing_scheduled", date="2026-09-15 19:30")
    assert only(desk).phase.state == "coming"


def test_a_new_show_cause_notice_replaces_only_one_that_was_not_held(desk_in):
    desk = desk_in("chicopee-ma")
    desk.record("show_cause_scheduled", date="2026-03-20 10:00", place="Room 1")
    desk.on("2026-03-03 10:00").record("show_cause_scheduled", date="2026-03-23 10:00", place="Room 1")
    assert only(desk).at.day == 23
    desk.record("show_cause_served", method="hand")
    desk.on("2026-03-23 10:30").record("show_cause_held")
    desk.on("2026-03-24 10:00").record("show_cause_scheduled", date="2026-04-20 10:00", place="Room 1")
    assert [state for state, _ in listed(desk)] == ["coming", "to_decide"]


def test_a_petition_against_termination_is_listed_too(desk):
    insist(desk, "termination_proposed", reasons="Wash water.")
    insist(desk.on("2026-03-04 10:00"), "reconsideration_requested")
    assert (listed(desk), only(desk).lawful) == ([("to_schedule", "Board of Selectmen")], None)
    insist(desk, "reconsideration_scheduled", date="2026-03-12 09:00", place="Room 2")
    assert only(desk).place == "Room 2"


@pytest.mark.parametrize("ending", ["appeal_withdrawn", "notice_withdrawn", "closed"])
def test_an_appeal_that_has_ended_is_not_listed(desk, ending):
    assert listed(bolton_appeal(desk)) == [("to_decide", "Board of Selectmen")]
    if ending == "closed":
        close_case(desk.actor, desk.matter, outcome="no_violation", note="It was rain.")
    else:
        desk.record(ending)
    assert listed(desk) == []


def test_a_late_appeal_is_listed_only_if_the_town_accepts_it(desk):
    desk.record("notice_issued")
    insist(desk.on("2026-03-18 10:00"), "appeal_filed")
    assert listed(desk) == []
    insist(desk.on("2026-03-19 10:00"), "appeal_filed", accepted=True)
    assert listed(desk) == [("to_decide", "Board of Selectmen")]


def test_today_shows_a_hearing_at_its_hour(desk, staff_client, set_clock):
    bolton_review(desk).record("hearing_scheduled", date="2026-04-20 18:30", place="Room 2")
    set_clock("2026-04-20 19:00")
    today = re.search(r'id="today">.*?</section>', staff_client.get(desk.town.get_absolute_url()).text, re.DOTALL)[0]
    assert "Hearing: Room 2" in today and "6:30 p.m." in today


def test_the_page_is_for_the_towns_staff_and_its_buttons_for_coordinators(
    desk, client_for, reader, outsider, set_clock
):
    set_clock("2026-03-02 12:00")
    coordinator = client_for(desk.actor.user)
    assert "No hearing is pending" in page(coordinator, desk.town).text
    bolton_appeal(desk)
    set_clock("2026-03-12 12:00")
    own, read_only = page(coordinator, desk.town).text, page(client_for(reader), desk.town).text
    assert "Robin Sample" in read_only and "It was &lt;b&gt;rain" in read_only and "Wilma" not in read_only
    assert "Write the Selectmen" in own and "Write the Selectmen" not in read_only
    assert "Robin Sample" not in page(coordinator, desk.town, "?before=Hearing+officer").text
    assert "Robin Sample" in page(coordinator, desk.town, "?before=<nobody>").text
    assert page(client_for(outsider), desk.town).status_code == 404


def test_an_offense_is_proven_when_the_appeal_is_given_up_and_not_while_a_court_has_sent_it_back(desk):
    def proven(day):
        return Dossier.load(desk.matter).docket(desk.party, day).proven_offenses

    bolton_review(desk).on("2026-04-20 19:00").record("hearing_held")
    desk.on("2026-04-28 10:00").record("review_decided", outcome="affirmed")
    desk.on("2026-05-04 10:00").record("court_review_filed")
    desk.on("2026-08-03 10:00").record("court_review_decided", outcome="remanded")
    desk.on("2026-08-10 10:00").record("appeal_withdrawn")
    found = (date(2026, 3, 2),)
    assert [proven(date(2026, 8, day)) for day in (2, 3, 10)] == [found, (), found]
