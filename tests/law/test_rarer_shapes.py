"""Interest, stays, installments, surcharges and repeat fines in Cedar Bend. Each figure was worked by hand."""

from datetime import date
from decimal import Decimal

import pytest

from outfall.law.amendments.figures import figures_of
from outfall.law.ledger import costs
from outfall.law.ledger.party import balance
from outfall.law.record import standing_of
from outfall.readers.errors import InputError
from tests.law.cedar import case, docket, named, rulebook

FOUND = "violation_found 2026-03-02 fault=knowing"
CITED = (FOUND, "notice_issued 2026-03-02", "citation_issued 2026-03-02 amount=1000")  # Due on April 1.
WORK = (FOUND, "abatement_completed 2026-03-10 amount=1000")
PLAIN = {"fines__discounts": None, "fines__late_fees": None, "costs__late_fees": None}
INTEREST = {"percent": "7.3%", "after": {"clock": "pay_fine"}, "cite": "7"}  # 20 cents a day on $1,000.
STAY = {"by": "appeal_filed", "until": {"event": "appeal_heard"}, "text": "An appeal stays it.", "cite": "5"}
RESTARTS = {"clocks__pay_fine__stay": STAY | {"restart": "10 days"}}
APPEAL = ("appeal_filed 2026-04-11", "appeal_heard 2026-06-01")


def step(label, follows, **fields):
    fields = {name: {"type": kind, "label": name} for name, kind in fields.items()}
    return {"label": label, "action": label, "topic": "Fines", "follows": follows, "fields": fields}


def with_event(name, rule, **changes):
    procedure = list(rulebook().procedure)
    procedure.insert(procedure.index("payment_received"), name)
    return rulebook(**PLAIN | {"procedure": procedure, f"events__{name}": rule} | changes)


def lines(book, account, day, *events):
    found = balance(standing_of(book, case(book, *events), date.fromisoformat(day)), account)
    return [(one.label, one.amount) for one in found.postings], found.accruing


def test_a_fine_bears_interest_by_the_day():
    book = rulebook(**PLAIN, fines__interest=INTEREST)
    events = (*CITED, "fine_paid 2026-04-11 amount=502")
    fines = docket("2026-05-01", *events, book=book)["fines"]
    # Ten days on $1,000, which the payment meets first, then twenty on $500.
    assert (fines["imposed"], fines["interest"], fines["owed"]) == ("1000.00", "2.00", "502.00")
    assert "Interest is simple, at 7.3% a year (§ 7)." in fines["why"]
    postings, accruing = lines(book, "fines", "2026-05-01", *events)
    assert ([amount for _, amount in postings], accruing) == ([1000, 2, -502], 2)


def test_a_fine_that_falls_leaves_no_interest():
    book = rulebook(**PLAIN, fines__interest=INTEREST, events__citation_issued__follows="notice_issued")
    postings, accruing = lines(book, "fines", "2026-05-01", *CITED, "notice_withdrawn 2026-04-20")
    assert ([amount for _, amount in postings], accruing) == ([1000, -1000], 0)


def test_costs_bear_interest_without_a_clock_for_payment():
    book = rulebook(**PLAIN, costs__interest=INTEREST | {"after": {"event": "violation_found"}})
    assert docket("2026-04-01", *WORK, book=book)["costs"]["interest"] == "6.00"


@pytest.mark.parametrize(
    ("day", "interest", "fees"),
    [("2026-05-20", "2.00", "10.00"), ("2026-06-11", "2.00", "10.00"), ("2026-06-21", "4.00", "20.00")],
)
def test_what_was_added_before_a_stay_stands(day, interest, fees):
    """April 2 to 11 bear interest and one fee. The time to pay then ends anew on June 11."""
    fee = {"cite": "7", "after": {"clock": "pay_fine"}, "amount": "$10", "every": "1 month"}
    book = rulebook(**PLAIN | RESTARTS | {"fines__late_fees": fee}, fines__interest=INTEREST)
    fines = docket(day, *CITED, *APPEAL, book=book)["fines"]
    assert (fines["interest"], fines["late_fees"]) == (interest, fees)


def test_a_payment_after_a_stay_meets_one_line_of_interest():
    book = rulebook(**PLAIN | RESTARTS, fines__interest=INTEREST)
    postings, accruing = lines(book, "fines", "2026-06-21", *CITED, *APPEAL, "fine_paid 2026-06-21 amount=1004")
    assert ([amount for _, amount in postings], accruing) == ([1000, 4, -1004], 0)


def test_a_stay_in_time_leaves_nothing_added():
    book = rulebook(**RESTARTS, fines__interest=INTEREST)
    assert docket("2026-05-20", *CITED, "appeal_filed 2026-04-01", book=book)["fines"]["owed"] == "1000.00"


@pytest.mark.parametrize(
    ("period", "filed", "due"),
    [
        ("Thirty (30) calendar days", "2026-03-23", "2026-06-10"),  # Nine days were left.
        ("10 workdays", "2026-03-09", "2026-06-08"),  # Five of the days to March 16 were.
        ("30 days", "2026-04-11", "2026-04-01"),  # None was.
    ],
)
def test_a_tolled_period_takes_up_where_it_stopped(period, filed, due):
    book = rulebook(clocks__pay_fine__stay=STAY, clocks__pay_fine__due={"count": period})
    clocks = docket("2026-06-03", *CITED, f"appeal_filed {filed}", APPEAL[1], book=book)["clocks"]
    assert named(clocks, "pay_fine")["due"] == due


def civil(**keys):
    plain = {"label": "Civil", "cite": "8", "runs": {"starts": "violation_found"}}
    fields = {"last": {"type": "money", "label": "Last fine"}, "same": {"type": "count", "label": "Like offenses"}}
    return rulebook(
        penalties__civil=plain | keys, **{f"events__violation_found__fields__{k}": fields[k] for k in fields}
    )


def test_no_day_of_an_appeal_is_an_offense():
    runs = [
        {"starts": "violation_found", "until": {"event": "appeal_filed"}},
        {"starts": "appeal_heard", "from": {"count": "1 day", "moves": "false"}, "at_least_one": "false"},
    ]
    book = civil(runs=runs, every="1 day", tiers=["$10"])
    found = [
        named(docket(day, *CITED[:2], *APPEAL, book=book)["penalties"], "civil")
        for day in ("2026-03-31", "2026-05-20", "2026-06-05")
    ]
    assert [(one["offenses"], one["running"]) for one in found] == [(30, True), (41, False), (45, True)]


@pytest.mark.parametrize(
    ("keys", "last", "expected"),
    [
        (["at_least"], "last=300", (600, 5000)),
        (["at_least"], "last=4000", (5000, 5000)),
        (["at_most"], "last=20", (50, 50)),
        (["at_least", "at_most"], "last=300", (600, 600)),
        (["at_least", "at_most"], "", (50, 5000)),
    ],
)
def test_a_range_goes_by_the_last_fine(keys, last, expected):
    book = civil(tiers=[{"min": "$50", "max": "$5,000"} | {key: {"field": "last", "times": "2"} for key in keys}])
    found = named(docket("2026-03-03", f"{FOUND} {last}", book=book)["penalties"], "civil")
    assert (Decimal(found["min"]), Decimal(found["max"])) == expected


@pytest.mark.parametrize(("stated", "expected"), [("same=0", "10.00"), ("same=1", "20.00"), ("", "30.00")])
def test_staff_may_count_the_prior_offenses(stated, expected):
    book = civil(tiers=["10", "20", "30"], priors={"field": "same"})
    found = docket("2026-03-03", f"{FOUND} {stated}", book=book, priors=["2025-01-02", "2025-06-02"])
    assert named(found["penalties"], "civil")["max"] == expected


def test_a_step_earns_a_discount():
    discount = {"label": "Credit for the course", "cite": "7", "amount": "100", "earned_by": "course_taken"}
    book = with_event("course_taken", step("Course taken", "citation_issued"), fines__discounts=discount)
    owed = [
        docket(day, *CITED, "course_taken 2026-03-20", book=book)["fines"]["owed"]
        for day in ("2026-03-19", "2026-03-20")
    ]
    assert owed == ["1000.00", "900.00"]


@pytest.mark.parametrize(("least", "added"), [("0", 150), ("200", 200)])
def test_a_surcharge_is_a_line_of_the_costs(least, added):
    book = rulebook(**PLAIN, costs__surcharge={"label": "Overhead", "cite": "9", "percent": "15", "min": least})
    assert Decimal(docket("2026-04-01", *WORK, book=book)["costs"]["principal"]) == 1000 + added
    assert lines(book, "costs", "2026-04-01", *WORK)[0][1] == ("Overhead", added)
    items = costs.items([standing_of(book, case(book, *WORK), date(2026, 4, 1))])
    assert [(one.label, one.amount) for one in items] == [("The work", 1000), ("Overhead", added)]


def by_installments(**fields):
    plan = {"installments": "plan_agreed", "paid_by": "payment_received", "every": "1 month"}
    clock = {"label": "Pay", "party": "respondent", "cite": "9", "starts": "abatement_completed", "in_full": "costs"}
    return with_event(
        "plan_agreed",
        step("Plan agreed", "abatement_completed", **fields),
        clocks__pay_costs=clock | {"due": {"first": [plan, {"count": "30 days"}]}},
        costs__clock="pay_costs",
        costs__lien="true",
    )


@pytest.mark.parametrize(
    ("paid", "due", "status"),
    [
        ("333.32", "2026-03-31", "overdue"),
        ("333.33", "2026-04-30", "open"),
        ("666.66", "2026-06-01", "open"),  # May 31 is a Sunday.
        ("999.99", "2026-06-01", "open"),
        ("1000", "2026-06-01", "met"),
    ],
)
def test_the_deadline_is_the_first_unpaid_installment(paid, due, status):
    book = by_installments(amount="money", payments="count", first_due="date")
    plan = "plan_agreed 2026-03-12 amount=1000 payments=3 first_due=2026-03-31"
    found = docket("2026-04-20", *WORK, plan, f"payment_received 2026-03-30 amount={paid}", book=book)
    clock = named(found["clocks"], "pay_costs")
    assert (clock["due"], clock["status"], found["costs"]["lien"]) == (due, status, status == "overdue")


def test_a_plan_of_installments_needs_its_fields():
    with pytest.raises(InputError, match='no field of plan_agreed called "first_due"'):
        by_installments(amount="money", payments="count")


def test_an_amount_with_its_sign_can_be_amended():
    found = figures_of("penalties", "fine", {"tiers": ["$50", {"max": "$1,000"}]})
    assert [one.value for one in found] == ["$50", "$1,000"]
