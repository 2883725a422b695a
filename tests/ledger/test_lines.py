"""The ledger's lines and balances. Each expected amount is worked out by hand."""

from decimal import Decimal as D

from outfall.law.ledger import costs
from outfall.web.ledger import books
from outfall.web.matters.actions import merge_cases, open_case
from tests.ledger.till import WAIVER


def test_a_corrected_payment_and_a_struck_one_stay_with_their_reversals(bolton):
    bolton.cited()
    payment = bolton.enter("2026-03-09", "fine_paid", amount=40)
    payment = bolton.correct("2026-03-11", payment, "It was 60", amount=60)
    bolton.strike("2026-03-20", payment, "The check bounced")
    assert bolton.lines() == [
        ("03-06", "charge", 100, 100),
        ("03-09", "payment", -40, 60),
        ("03-11", "reversal", 40, 100),
        ("03-11", "payment", -60, 40),
        ("03-20", "reversal", 60, 100),
    ]
    assert [line.reason for line in books.lines_of(bolton.dossier) if line.reverses] == [
        "It was 60",
        "The check bounced",
    ]


def test_a_withdrawn_citation_is_canceled_and_what_was_paid_goes_back(bolton):
    bolton.cited()
    bolton.enter("2026-03-09", "fine_paid")
    bolton.enter("2026-03-12", "citation_withdrawn")
    assert bolton.balances("2026-03-12")[0].credit == 100
    bolton.enter("2026-03-16", "fine_refunded")
    assert bolton.lines()[1:] == [
        ("03-09", "payment", -100, 0),
        ("03-12", "cancellation", -100, -100),
        ("03-16", "refund", 100, 0),
    ]


def test_the_appeal_fee_is_owed_back_only_when_the_appeal_succeeds(bolton):
    bolton.enter("2026-03-02", "notice_issued")
    bolton.enter("2026-03-03", "appeal_filed")
    bolton.enter("2026-03-04", "appeal_decided", outcome="affirmed")
    bolton.enter("2026-03-05", "decision_notified")
    bolton.enter("2026-03-09", "review_requested")
    bolton.enter("2026-03-09", "fee_paid")
    bolton.enter("2026-03-16", "hearing_held")
    decision = bolton.enter("2026-03-17", "review_decided", outcome="affirmed")
    assert bolton.lines() == [("03-09", "charge", 25, 25), ("03-09", "payment", -25, 0)]
    bolton.correct("2026-03-18", decision, "Misread", outcome="reversed")
    bolton.enter("2026-03-20", "fee_refunded")
    assert bolton.lines()[2:] == [("03-18", "cancellation", -25, -25), ("03-20", "refund", 25, 0)]


def test_closing_warns_of_a_fee_that_has_no_deadline_until_it_is_paid(bolton, staff_client):
    bolton.enter("2026-03-02", "notice_issued")
    bolton.enter("2026-03-03", "appeal_filed")
    bolton.enter("2026-03-04", "appeal_decided", outcome="affirmed")
    bolton.enter("2026-03-05", "decision_notified")
    bolton.enter("2026-03-09", "review_requested")
    close = f"{bolton.matter.get_absolute_url()}close/"
    assert "Robin Sample: $25.00 is unpaid (appeal fee)" in staff_client.get(close).text
    bolton.enter("2026-03-09", "fee_paid")
    assert "is unpaid" not in staff_client.get(close).text


def test_interest_is_paid_first_and_then_runs_on_what_is_left(chicopee):
    chicopee.abated()
    assert [chicopee.owed(day) for day in ("2026-05-09", "2026-05-10")] == [3650, D("3651.40")]
    # 30 days at $1.40 is $42, so $1,867 leaves $1,825, which earns $0.70 a day.
    chicopee.enter("2026-06-08", "payment_received", amount=1867)
    assert chicopee.lines()[1:] == [("06-08", "interest", 42, 3692), ("06-08", "payment", -1867, 1825)]
    (later,) = chicopee.balances("2026-06-18")
    assert (later.owed, later.daily_interest, later.accruing, later.lien) == (1832, D("0.70"), 7, True)
    assert chicopee.owed("2026-05-19") == 3664


def test_a_corrected_receipt_reverses_the_interest_that_rested_on_it(chicopee):
    chicopee.abated().enter("2026-06-08", "payment_received", amount=1000)
    received = chicopee.matter.entries.get(name="cost_notice_received")
    received.happened_on = received.happened_on.replace(day=10)
    chicopee.correct("2026-06-15", received, "Signed on the 10th")
    assert chicopee.lines()[3:] == [("06-15", "reversal", -42, 2650), ("06-15", "interest", D("40.60"), D("2690.60"))]


def test_a_waiver_takes_interest_first_and_an_overpayment_is_refunded(chicopee):
    chicopee.abated().enter("2026-05-19", "costs_waived", amount=64, **WAIVER)
    (after,) = chicopee.balances("2026-05-19")
    assert (after.principal, after.interest) == (3600, 0)
    chicopee.enter("2026-05-19 15:00", "payment_received", "2026-05-19 15:00", amount=3700)
    assert chicopee.doubts("2026-05-20", "costs_refunded", amount=101) == {
        "too_much": "$100.00 was overpaid on that day."
    }
    chicopee.enter("2026-05-20", "costs_refunded", amount=100)
    assert [line[1:] for line in chicopee.lines()[1:]] == [
        ("interest", 14, 3664),
        ("waiver", -64, 3600),
        ("payment", -3700, -100),
        ("refund", 100, 0),
    ]
    assert chicopee.dossier.docket(chicopee.party, chicopee.actor.now).credit == 0


def test_a_waived_ticket_does_not_become_a_prior_offense(chicopee):
    chicopee.enter("2026-03-03", "ticket_issued", offense_date="2026-03-02", amount=100)
    chicopee.enter("2026-03-04", "fine_waived", amount=100, **WAIVER)
    docket = chicopee.dossier.docket(chicopee.party, chicopee.actor.now)
    assert (docket.fines.imposed, docket.fines.owed, docket.proven_offenses) == (100, 0, ())


def test_what_one_party_wins_on_a_protest_is_taken_off_once_for_all(chicopee):
    tenant = chicopee.abated().second_party()
    chicopee.enter("2026-03-10", "cost_notice_received", party=tenant)
    chicopee.enter("2026-03-12", "protest_filed", party=tenant)
    chicopee.enter("2026-03-20", "protest_decided", party=tenant, amount=3000)
    assert chicopee.lines() == [("03-05", "charge", 3650, 3650), ("03-20", "adjustment", -650, 3000)]
    assert [chicopee.owed(day) for day in ("2026-03-19", "2026-03-20")] == [3650, 3000]


def test_costs_billed_to_two_parties_are_collected_once_and_bear_no_interest(chicopee):
    tenant = chicopee.second_party()
    chicopee.enter("2026-03-03", "cost_recorded", item="Laboratory", amount=400, category="sampling")
    assert chicopee.lines() == []
    chicopee.enter("2026-03-04", "costs_billed", party=tenant, amount=400, pay_by="2026-04-03")
    chicopee.enter("2026-03-05", "cost_recorded", item="Counsel", amount=250, category="legal")
    chicopee.enter("2026-03-06", "costs_billed", amount=650, pay_by="2026-04-06")
    assert chicopee.doubts("2026-03-09", "bill_paid", amount=650) == {}
    assert "too_much" in chicopee.doubts("2026-03-09", "bill_paid", amount=651)
    chicopee.enter("2026-03-09", "bill_paid", amount=500)
    assert [line[1:] for line in chicopee.lines()] == [
        ("charge", 400, 400),
        ("charge", 250, 650),
        ("payment", -500, 150),
    ]
    (later,) = chicopee.balances("2027-03-09")
    assert (later.owed, later.credit, later.lien, len(later.liable)) == (150, 0, False, 2)


def test_each_cost_says_whether_it_was_billed(chicopee):
    def statuses():
        standings = books.standings_of(chicopee.dossier, chicopee.actor.now)
        return {item.label: (item.amount, item.status) for item in costs.items(list(standings.values()))}

    chicopee.enter("2026-03-03", "cost_recorded", item="Digging", amount=3000, category="abatement")
    chicopee.enter("2026-03-03", "cost_recorded", item="Booms", amount=90)
    assert statuses() == {"Digging": (3000, "waiting"), "Booms": (90, "unsorted")}
    chicopee.enter("2026-03-04", "cost_recorded", item="Staff", amount=150, category="administrative")
    chicopee.abated().enter("2026-03-10", "cost_recorded", item="Postage", amount=9, category="administrative")
    assert statuses() == {
        "Digging": (3000, "billed"),
        "Booms": (90, "unsorted"),
        "Staff": (150, "billed"),
        "The rest of the work": (650, "billed"),
        "Postage": (9, "late"),
    }
    assert chicopee.owed("2026-03-10") == 3800


def test_a_bond_is_in_no_balance(north_salem, client_for):
    north_salem.enter("2026-03-03", "bond_posted", until="2026-09-01", amount=5000)
    assert north_salem.lines() == [] and north_salem.owed("2026-03-04") == 0
    page = client_for(north_salem.actor.user).get(north_salem.url()).text
    assert "Security" in page and "$5,000.00" in page


def test_a_merged_case_brings_its_money_to_one_ledger(bolton, staff_client):
    bolton.cited()
    bolton.enter("2026-03-09", "fine_paid", amount=40)
    main = open_case(bolton.actor, place=bolton.matter.place, summary="The same suds")
    merge_cases(bolton.actor, bolton.matter, into=main)
    page = staff_client.get(bolton.url(), follow=True)
    assert page.context["matter"] == main and page.context["totals"]["owed"] == 60
    assert [row.line.amount for row in page.context["sections"][0].rows] == [100, -40]
    assert list(books.with_money(bolton.actor)) == [main]


def test_an_account_that_was_struck_out_whole_is_still_shown(bolton, staff_client):
    bolton.strike("2026-03-06", bolton.enter("2026-03-05", "abatement_completed", amount=900), "Wrong case")
    (section,) = staff_client.get(bolton.url()).context["sections"]
    assert [row.line.balance for row in section.rows] == [900, 0] and not section.buttons
