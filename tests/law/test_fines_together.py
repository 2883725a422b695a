"""Penalties that add up, a limit that several fines share, and fines reduced on appeal. Figures worked by hand."""

from dataclasses import replace
from datetime import date

import pytest

from outfall import law
from outfall.law import overfining
from outfall.law.checking.lints import lint
from outfall.law.ledger.checks import amount_doubts
from outfall.law.ledger.fines import lawful_fine
from outfall.law.ledger.party import balance
from outfall.law.record import standing_of
from outfall.readers.errors import InputError
from tests.law.cedar import case, docket, event, named, rulebook

FOUND = "violation_found 2026-03-02 fault=knowing"
WILLFUL = "violation_found 2026-03-02 fault=willful"
DAILY = {"label": "Daily", "cite": "6", "runs": {"starts": "violation_found"}, "every": "1 day"}
WILLFULLY = {"starts": {"event": "violation_found", "where": {"fault": "willful"}}}
PENALTIES = {
    "citation": DAILY | {"tiers": [{"max": "400"}]},
    "civil": {"label": "Once", "cite": "8", "runs": WILLFULLY, "tiers": [{"min": "50", "max": "900"}]},
}
APART = {"citation_issued": {"penalty": "citation"}, "civil_imposed": {"penalty": "civil"}}


def together(penalties=PENALTIES, **limit):
    ranges = {"citation_issued": {"penalty": ["citation", "civil"], **limit}, "civil_imposed": {"penalty": "civil"}}
    return rulebook(penalties=penalties, fines__ranges=ranges)


def lawful(book, fine, *events):
    found = lawful_fine(book, case(book, *events), event(book, fine))
    return found.low, found.high


def asked(book, fine, *events):
    before, new = case(book, *events), event(book, fine)
    after = replace(before, events=[*before.events, new])
    dockets = (law.compute_docket(book, one, new.at) for one in (before, after))
    return [one.id for one in overfining.doubts(book, after, [new], *dockets)]


def warned(book, *events):
    return [one["id"] for one in docket("2026-03-04", *events, book=book)["warnings"]]


@pytest.mark.parametrize(
    ("found", "limit", "ends"),
    [
        (WILLFUL, {}, (50, 2100)),  # Three days at $400, and $900 once.
        (FOUND, {}, (0, 1200)),
        (WILLFUL, {"alone": "true"}, (50, 1300)),
        (FOUND, {"alone": "true"}, (0, 400)),
    ],
)
def test_one_fine_under_the_penalties_that_apply(found, limit, ends):
    assert lawful(together(**limit), "citation_issued 2026-03-04", found) == ends


@pytest.mark.parametrize(
    ("fines", "warnings"),
    [
        (["citation_issued 2026-03-04 amount=2100"], []),
        (["citation_issued 2026-03-04 amount=2100.01"], ["fines_too_high"]),
        (["citation_issued 2026-03-04 amount=1300", "civil_imposed 2026-03-04 amount=801"], ["fines_too_high"]),
        (["civil_imposed 2026-03-04 amount=901"], ["fines_too_high"]),
    ],
)
def test_fines_on_record_are_held_to_the_sum(fines, warnings):
    assert warned(together(), WILLFUL, *fines) == warnings


def test_a_barred_penalty_drops_out_of_the_sum():
    book = together(PENALTIES | {"civil": PENALTIES["civil"] | {"barred_by": "warning_issued"}})
    events = (WILLFUL, "warning_issued 2026-03-02")
    assert lawful(book, "citation_issued 2026-03-04", *events) == (0, 1200)
    assert warned(book, *events, "citation_issued 2026-03-04 amount=1201") == ["fines_too_high"]


@pytest.mark.parametrize(("amount", "doubts"), [(900, []), (901, ["over_maximum"])])
def test_separate_fines_under_two_penalties_add_up(amount, doubts):
    book, first = rulebook(penalties=PENALTIES, fines__ranges=APART), "citation_issued 2026-03-04 amount=1200"
    assert asked(book, f"civil_imposed 2026-03-04 amount={amount}", WILLFUL, first) == doubts


@pytest.mark.parametrize(
    ("earlier", "cap", "most"),
    [([100], 1000, 900), ([100, 100, 100], 1000, 700), ([1000], 1000, 0), ([100], 3900, 3600), ([100], 5000, 3600)],
)
def test_a_limit_on_the_total_is_used_up_by_what_was_imposed(earlier, cap, most):
    """Ten days at up to $400. Each earlier fine was for one of them."""
    penalties = PENALTIES | {"citation": PENALTIES["citation"] | {"max_total": str(cap)}}
    fines = [f"citation_issued 2026-03-0{day} amount={amount}" for day, amount in enumerate(earlier, 5)]
    book = rulebook(penalties=penalties, fines__ranges=APART)
    assert lawful(book, "citation_issued 2026-03-11", FOUND, *fines) == (0, most)


def reducing(follows="citation_issued"):
    return rulebook(
        events__appeal_filed__follows=follows,
        events__appeal_heard__fields={"amount": {"type": "money", "label": "Fine as reduced"}},
        events__citation_issued__follows="notice_issued",
        fines__reduced_by="appeal_heard",
        fines__discounts=None,
        fines__late_fees={"cite": "7", "after": {"clock": "pay_fine"}, "percent": "10"},
    )


CITED = (FOUND, "notice_issued 2026-03-02", "citation_issued 2026-03-02 amount=1000")  # Due on April 1.


@pytest.mark.parametrize(
    ("payment", "decision", "imposed", "owed", "credit"),
    [
        ("fine_paid 2026-03-10 amount=1000", "amount=400", 400, 0, 600),
        ("fine_paid 2026-03-10", "amount=400", 400, 0, 600),
        ("fine_paid 2026-03-10 amount=300", "amount=400", 400, 110, 0),
        ("fine_paid 2026-04-10", "amount=400", 400, 0, 660),  # $1,100 paid, and $440 was owed.
        ("fine_paid 2026-04-25", "amount=400", 400, 0, 0),
        ("fine_paid 2026-03-10 amount=1000", "amount=0", 0, 0, 1000),
        ("fine_paid 2026-03-10 amount=1000", "amount=1500", 1000, 0, 0),
        ("fine_paid 2026-03-10 amount=300", "", 1000, 770, 0),
    ],
)
def test_a_decision_reduces_a_fine(payment, decision, imposed, owed, credit):
    book, events = reducing(), (*CITED, "appeal_filed 2026-03-10", payment, f"appeal_heard 2026-04-20 {decision}")
    found = docket("2026-05-01", *events, book=book)
    assert [float(found["fines"][key]) for key in ("imposed", "owed", "credit")] == [imposed, owed, credit]
    assert (named(found["clocks"], "pay_fine")["status"] == "overdue") == bool(owed)
    ledger = balance(standing_of(book, case(book, *events), date(2026, 5, 1)), "fines")
    assert sum(one.amount for one in ledger.postings) + ledger.late_fees == owed - credit


@pytest.mark.parametrize(("follows", "imposed"), [("citation_issued", "700.00"), ("notice_issued", "200.00")])
def test_a_decision_is_about_its_own_fine_or_all_those_of_its_notice(follows, imposed):
    """An appeal that names no citation is of the oldest."""
    events = (*CITED, "citation_issued 2026-03-05 amount=500", "appeal_filed 2026-03-10")
    found = docket("2026-03-20", *events, "appeal_heard 2026-03-20 amount=200", book=reducing(follows))
    assert found["fines"]["imposed"] == imposed


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"fines__reduced_by": "appeal_heard"}, "no event with the field amount"),
        ({"fines__ranges__citation_issued__penalty": ["citation", "citation"]}, "each of several once"),
    ],
)
def test_what_cannot_work_is_refused(changes, message):
    with pytest.raises(InputError, match=message):
        rulebook(**changes)


@pytest.mark.parametrize(
    ("further", "said"),
    [
        ([], []),
        (
            ["citation_issued 2026-03-05 amount=500"],
            ["With no amount it is taken as $1,000.00, which leaves $500.00 owed."],
        ),
    ],
)
def test_a_payment_with_no_amount_is_questioned_if_it_leaves_a_fine_unpaid(further, said):
    book = rulebook(fines__discounts=None, events__fine_paid__follows="citation_issued")
    paid = case(book, *CITED, *further, "fine_paid 2026-03-10")
    assert [why[0] for _, _, why in amount_doubts(book, paid, paid.events[-1])] == said


PLAN = {name: {"type": "count", "label": name} for name in ("amount", "payments", "first_due")}


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"fines__ranges__citation_issued__penalty": ["citation", "civil"]}, "fines.ranges.citation_issued.penalty"),
        ({"clocks__appeal__starts": "citation_issued"}, "letters.citation"),
        (
            {
                "events__appeal_heard__fields": PLAN,
                "clocks__pay_fine__due": {"installments": "appeal_heard", "paid_by": "fine_paid", "every": "1 month"},
            },
            "fines.late_fees.1.after",
        ),
    ],
)
def test_the_check_finds_rules_that_would_mislead(changes, key):
    usual = set(lint(rulebook()))
    assert [one.key for one in lint(rulebook(**changes)) if one not in usual] == [key]
