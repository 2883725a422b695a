"""Orders, petitions and continued hearings in a made-up town laid over the starter. Dates are from a 2026 calendar."""

import re
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import pytest

from outfall.law import Event, compute_docket
from outfall.law.checking.trials import try_letters
from outfall.law.explaining.flows import charts
from outfall.law.explaining.phrases import Voice
from outfall.law.hearings import pending_hearings
from outfall.law.schema.rulebook import Rulebook
from outfall.web.letters.actions import save_draft
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.journal import find
from outfall.web.matters.layout import sides
from outfall.web.matters.step_forms import StepForm
from outfall.web.towns.models import Role
from tests.law.cedar import case, docket, named
from tests.letters.desk import Desk
from tests.rules.test_stated_terms import NOTICED, said, town

ORDERS = """
events:
  order_issued:
    {label: Order issued, action: Issue an order, topic: Orders, after: reinspected, follows: violation_found,
     instrument: true, fields: {comply_by: {type: date, label: Comply by}}}
  order_served:
    {label: Order served, action: Serve it, topic: Orders, after: order_issued, follows: order_issued,
     fields: {method: {type: choice, label: Method, choices: methods}}}
  petition_filed: {label: Petition filed, action: File it, topic: Orders, after: order_served, follows: order_issued}
  petition_denied:
    {label: Petition denied, action: Deny it, topic: Orders, after: petition_filed, follows: petition_filed}
  appeal_filed: {follows: [notice_issued, order_issued, petition_denied]}
moments:
  order_receipt: {label: Receipt of the order, cite: "9", time: {count: 5 days, from: {event: order_served}}}
clocks:
  stop: {label: Stop work, party: respondent, kind: at_once, cite: "9", starts: order_served, met_by: corrected}
  comply:
    {label: Comply, party: respondent, cite: "9", starts: order_served, due: {field: comply_by, of: order_issued},
     met_by: corrected, stay: {by: petition_filed, until: {event: petition_denied}, text: It is stayed., cite: "9"}}
  petition:
    {label: Petition, party: respondent, kind: right, cite: "9", starts: order_served, met_by: petition_filed,
     due: {count: 10 days, from: {moment: order_receipt}}}
  appeal_order:
    {label: Appeal the order, party: respondent, kind: right, cite: "9", starts: order_served, met_by: appeal_filed,
     due: {count: 5 business days, at: noon}}
  appeal_ruling:
    {label: Appeal the ruling, party: respondent, kind: right, cite: "9", starts: petition_denied,
     due: {count: 15 days}, met_by: appeal_filed}
letters:
  order:
    label: Order
    title: Order
    event: order_issued
    served_by: order_served
    methods: {hand: {text: By hand}}
    blanks: {to_petition: {deadline: petition}, to_appeal: {deadline: appeal_order}}
    parts: {rights: {label: Rights, text: "Petition [to petition], or appeal [to appeal]."}}
"""
ORDERED = (NOTICED[0], "order_issued 2026-03-02 comply_by=2026-03-06", "order_served 2026-03-02 method=hand")
SET = (*NOTICED, "appeal_filed 2026-03-03", "hearing_scheduled 2026-03-04 date=2026-03-17T18:00")


def recipe(heading):
    """The YAML under a heading of the manual."""
    page = (Path(__file__).parents[2] / "docs/reference/deadlines.md").read_text(encoding="utf-8")
    return re.search(rf"## {heading}\n.*?```yaml\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return town(tmp_path_factory.mktemp("orders"), ORDERS)


@pytest.fixture
def desk_in(tmp_path, make_town, make_user, actor_for):
    def make(text):
        town(tmp_path / "town", text)
        desk = Desk(actor_for(make_user(make_town(tmp_path / "town"), Role.COORDINATOR)))
        desk.on("2026-03-02 11:00").record("notice_issued")
        desk.on("2026-03-02 12:00").record("notice_served", method="hand")
        return desk

    return make


def test_an_order_states_periods_that_run_from_its_service(book):
    assert said(book, "order", "2026-03-02", NOTICED[0]) == (
        "Petition within 10 days after receipt of the order, or appeal within 5 business days "
        "(by 12:00 p.m. on the last day) after this letter is served."
    )
    assert not list(try_letters(book))


def test_the_check_finds_a_blank_that_its_clock_can_never_fill(tmp_path):
    book = town(tmp_path, ORDERS.replace("{deadline: petition}", "{deadline: comply}"))
    assert [one.key for one in try_letters(book)] == ["letters.order.blanks.to_petition"]


def test_a_stay_that_came_too_late_to_toll_is_in_the_working(book):
    found = docket("2026-03-20", *ORDERED, "petition_filed 2026-03-09", "petition_denied 2026-03-19", book=book)
    comply = named(found["clocks"], "comply")
    assert (comply["due"], comply["status"]) == ("2026-03-06", "overdue")
    assert "The stay ended on Thu, Mar 19, 2026. The time had run out before it began" in comply["why"][-1]


@pytest.mark.parametrize(("appealed", "status"), [("notice", "stayed"), ("order", "open")])
def test_a_stay_keeps_to_an_appeal_of_its_own_notice(tmp_path, appealed, status):
    by = "{event: appeal_filed, if: {happened: {event: notice_issued, above: this}}}"
    stay = f"clocks:\n  correct: {{stay: {{by: {by}, until: {{event: appeal_decided}}, text: Stayed., cite: '9'}}}}\n"
    book = town(tmp_path, ORDERS.replace("clocks:\n", stay))
    ids = {"notice_issued": "notice", "order_issued": "order"}
    before = case(book, *NOTICED, *ORDERED[1:])
    events = [replace(one, id=ids.get(one.name)) for one in before.events]
    events.append(Event("appeal_filed", date(2026, 3, 4), answers=appealed))
    found = compute_docket(book, replace(before, events=events), date(2026, 3, 5))
    assert [one.status for one in found.clocks if one.id == "correct"] == [status]


def test_the_towns_own_work_is_not_offered_while_the_time_to_correct_runs(book):
    assert "abatement_completed" not in docket("2026-03-03", *NOTICED, book=book)["next"]
    late = ("notice_issued 2026-03-02 correct_by=2026-03-20", NOTICED[2])
    assert "abatement_completed" in docket("2026-03-23", *late, book=book)["next"]


@pytest.mark.same_queries
def test_a_party_with_a_notice_and_an_order(desk_in, client_for):
    desk = desk_in(ORDERS)
    desk.on("2026-03-03 10:00").record("order_issued")
    desk.on("2026-03-03 11:00").record("order_served", method="hand")
    dossier = Dossier.load(find(desk.actor, desk.matter.pk))
    form = StepForm(actor=desk.actor, dossier=dossier, name="appeal_filed", party=desk.party)
    assert [label.split(" on ")[0] for _, label in form.fields["answers"].choices[:-1]] == [
        "Notice of violation issued",
        "Order issued",
    ]
    desk.on("2026-03-04 10:00").record("appeal_filed")
    [side] = sides(desk.actor, Dossier.load(find(desk.actor, desk.matter.pk)))
    assert side.buttons[1].label == "Schedule the hearing"
    assert (side.waiting[0].id, side.waiting[0].why[-1]) == ("stop", "This is due at once.")
    today = client_for(desk.actor.user).get(f"/t/{desk.town.slug}/").text
    assert "Due at once" in today and "()</span>" not in today


def test_a_hearing_that_is_continued_twice(tmp_path):
    book = town(tmp_path, recipe("A hearing that is continued"))
    first, second = (
        "hearing_continued 2026-03-17T18:30 date=2026-04-07T18:00",
        "hearing_continued 2026-04-07T18:30 date=2026-04-21T18:00",
    )
    clocks = docket("2026-04-10", *SET, first, second, book=book)["clocks"]
    assert [(one["due"][:10], one["status"]) for one in clocks if one["party"] == "town"] == [
        ("2026-04-02", "met"),
        ("2026-03-17", "met"),
        ("2026-04-07", "met"),
        ("2026-04-21", "open"),
    ]
    [coming] = pending_hearings(book, case(book, *SET, first, second), datetime(2026, 4, 10, tzinfo=book.zone))
    assert coming.at == datetime(2026, 4, 21, 18, tzinfo=book.zone)


@pytest.mark.same_queries
def test_the_preview_warns_when_service_would_give_too_little_notice(desk_in):
    desk = desk_in(recipe("Notice of a hearing"))
    desk.on("2026-03-03 10:00").record("appeal_filed")

    def cautions(day, method):
        answers = {"date": f"{day} 18:00", "place": "Town Hall", "method": method}
        draft = save_draft(desk.actor, desk.matter, desk.party, "hearing_notice", answers)
        return [one for one in desk.proof(draft).cautions if "would not stand" in one]

    # Mailed on March 3, it is served on the 8th, which is 10 days before the 18th.
    assert not cautions("2026-03-13", "hand") and not cautions("2026-03-18", "certified_mail")
    assert (
        cautions("2026-03-12", "hand")
        == cautions("2026-03-17", "certified_mail")
        == [
            "Serving it today in the way that you chose would not stand (§ 8(b)). "
            "The notice must be served at least 10 days before the hearing."
        ]
    )


def test_the_chart_shows_correction_and_the_towns_work_as_alternatives(book):
    boxes = next(charts(Voice(book, {}))).chart
    titles = [box.title for box in boxes]
    own, towns = titles.index("Violation corrected"), titles.index("Abatement by the town completed")
    assert boxes[own].after == boxes[towns].after
    assert boxes[titles.index("Reinspected")].after == (own, towns)


def test_a_statute_that_starts_with_its_title_takes_no_section_sign():
    statutes = ["5 U.S.C. § 6103", "40 CFR 122.26", "65 ILCS 5/1-2-1", "8 Del. C. § 101"]
    assert [Rulebook.section(one) for one in [*statutes, "14 A.1"]] == [*statutes, "§ 14 A.1"]
