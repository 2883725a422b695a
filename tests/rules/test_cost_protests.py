"""A made-up town whose periods wait for receipt, and whose costs may be protested. Figures are worked by hand."""

import pytest

from outfall.law.checking.trials import try_letters
from outfall.law.checking.wording import misstatements
from outfall.readers.errors import InputError
from tests.law.cedar import docket, named
from tests.rules.test_stated_terms import said, town

TOWN = """
include: [common/cost-protests, common/liens]
moments: {costs_received: {cite: "9"}}
events:
  plan_agreed:
    {label: Installments agreed, action: Record installments, topic: Costs, after: protest_decided,
     follows: abatement_completed, fields: {amount: {type: money, label: Total},
     payments: {type: count, label: Payments}, first_due: {type: date, label: First due}}}
clocks:
  correct: {due: {latest: [{count: 14 days, from: {moment: receipt}}, {field: correct_by, of: notice_issued}]}}
  notify_costs: {cite: "9"}
  protest_costs: {cite: "9", due: {count: 14 days}}
  decide_protest: {cite: "9"}
  pay_abatement:
    due:
      first:
        - {installments: plan_agreed, paid_by: payment_received, every: 1 month}
        - {count: 30 days, from: {moment: costs_received}}
    stay: {by: protest_filed, until: {event: protest_decided}, restart: 30 days, text: It is put off., cite: "9"}
  release_lien: {cite: "9"}
defects: {lien_premature: {cite: "9"}, release_premature: {cite: "9"}}
costs:
  interest: {percent: 9, after: {event: violation_found}, cite: "9"}
letters:
  notice:
    blanks: {time_to_correct: {deadline: correct}}
    parts: {period: {text: "Correct it [time to correct]."}}
"""
FOUND = "violation_found 2026-03-02"
MAILED = (FOUND, "notice_issued 2026-03-03 correct_by=2026-03-10", "notice_served 2026-03-03 method=certified_mail")
ABATED = (FOUND, "abatement_completed 2026-04-10 amount=4000")
SENT = (*ABATED, "abatement_billed 2026-04-20", "cost_notice_served 2026-04-20 method=certified_mail")
RECEIVED = (*SENT, "cost_notice_received 2026-04-23")
PROTESTED = (*RECEIVED, "protest_filed 2026-04-30")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return town(tmp_path_factory.mktemp("town"), TOWN)


def dates(found):
    return {one["id"]: (one["due"], one["status"]) for one in found["clocks"]}


def test_the_check_finds_nothing(book):
    assert not [*misstatements(book), *try_letters(book)]


def test_the_later_of_two_dates_waits_for_receipt(book):
    waiting = named(docket("2026-03-12", *MAILED, book=book)["clocks"], "correct")
    assert (waiting["due"], waiting["status"]) == (None, "open")
    assert (
        waiting["why"][-1] == "The period of 14 days is counted from receipt of the notice, which is not yet on record."
    )
    assert dates(docket("2026-03-13", *MAILED, "notice_received 2026-03-13", book=book))["correct"][0] == "2026-03-27"


def test_a_notice_states_a_later_date_that_staff_set(book):
    period = "Correct it within 14 days after receipt of the notice"
    assert f"{period}." in said(book, "notice", "2026-03-03", FOUND)
    later = said(book, "notice", "2026-03-03", FOUND, correct_by="2026-04-15")
    assert f"{period}, or by April 15, 2026 if that is later." in later


def test_the_notice_of_costs_states_its_periods_and_the_interest_so_far(book):
    text = said(book, "abatement_bill", "2026-04-20", *ABATED)
    # 49 days from March 2, at 9% on $4,000.
    assert (
        "You owe $4,048.33 for abatement in this case. Pay it within 30 days after receipt of the notice of costs."
        in text
    )
    assert "from March 3, 2026 (§ 9). So far $48.33 of interest is owed." in text
    assert text.index("Do so by May 4, 2026.") < text.index("Contact the")


def test_costs_become_a_lien_30_days_after_receipt(book):
    mailed = docket("2026-06-30", *SENT, book=book)
    assert dates(mailed)["pay_abatement"] == (None, "open")
    assert "costs_in_the_mail" in [one["id"] for one in mailed["warnings"]]
    assert not mailed["costs"]["lien"]
    found = docket("2026-06-30", *RECEIVED, book=book)
    assert dates(found)["notify_costs"] == ("2026-05-10", "met")
    assert dates(found)["pay_abatement"] == ("2026-05-26", "overdue")  # A Saturday, and then Memorial Day.
    assert (found["costs"]["interest"], found["costs"]["lien"]) == ("118.36", True)  # 120 days.


def test_a_second_notice_by_hand_starts_the_time_that_returned_mail_did_not(book):
    again = (
        "cost_notice_returned 2026-05-01",
        "abatement_billed 2026-05-04",
        "cost_notice_served 2026-05-05 method=hand",
    )
    assert [one["id"] for one in docket("2026-05-02", *SENT, again[0], book=book)["warnings"]] == [
        "cost_notice_came_back"
    ]
    found = docket("2026-05-06", *SENT, *again, book=book)
    assert (dates(found)["pay_abatement"], found["warnings"]) == (("2026-06-04", "open"), [])


def test_a_protest_stays_payment_but_not_interest_that_runs_from_the_finding(book):
    found = docket("2026-06-30", *PROTESTED, book=book)
    assert dates(found)["pay_abatement"] == (None, "stayed")
    assert (found["costs"]["interest"], found["costs"]["lien"]) == ("118.36", False)
    text = said(book, "protest_decision", "2026-05-20", *PROTESTED, amount="3000")
    assert "unpaid of these costs by June 19, 2026" in text
    assert "So far $58.44 of interest" in text  # 79 days on $3,000.


def test_a_decision_that_leaves_nothing_asks_for_nothing(book):
    assert "Pay whatever" not in said(book, "protest_decision", "2026-05-20", *PROTESTED, amount="0")


def test_the_check_names_a_date_that_no_letter_could_know(tmp_path):
    book = town(tmp_path, TOWN.replace("{deadline: correct}", "{day: {clock: correct}}"))
    assert [one.key for one in misstatements(book)] == ["letters.notice.blanks.time_to_correct"]
    assert "[time to correct]" in said(book, "notice", "2026-03-03", FOUND)


def test_a_part_cannot_go_before_one_that_is_not_there(tmp_path):
    with pytest.raises(InputError, match="contcat"):
        town(tmp_path, TOWN.replace("{period: {text:", "{period: {before: contcat, text:"))
