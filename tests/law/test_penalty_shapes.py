"""Tiers, limits, discounts, late fees and exclusions. Each sum was worked by hand from Cedar Bend's rulebook."""

from datetime import date
from decimal import Decimal
from random import Random

import pytest

from outfall.law.checking.scenarios import run_scenario, scenario_files
from outfall.law.ledger.fines import lawful_fine
from outfall.law.ledger.party import balance
from outfall.law.record import standing_of
from outfall.readers.errors import InputError
from outfall.readers.yamlfile import read_yaml
from tests.law.cedar import CEDAR_BEND, case, docket, event, named, rulebook

FOUND = "violation_found 2026-03-02 fault=negligent"
CITED = "citation_issued 2026-03-02 amount=500"


def ends(name, as_of, *events, **facts):
    found = named(docket(as_of, *events, **facts)["penalties"], name)
    return tuple(one and Decimal(one) for one in (found["min"], found["max"]))


def civil(**keys):
    plain = {"label": "Civil", "cite": "8", "runs": {"starts": "violation_found"}, "every": "1 day"}
    return rulebook(penalties__civil=plain | keys)


def lawful(fine, *events, book=None, **facts):
    book = book or rulebook()
    return str(lawful_fine(book, case(book, *events, **facts), event(book, fine)))


@pytest.mark.parametrize(
    ("look_back", "priors", "expected"),
    [
        ({"year_from": "07-01"}, [], (0, 0)),
        ({"year_from": "07-01"}, ["2025-06-30", "2025-07-01"], (100, 100)),
        ("calendar_year", ["2025-12-31"], (0, 0)),
        ("calendar_year", ["2026-01-01", "2026-02-01"], (250, 500)),
        ("12 months", ["2024-06-01", "2025-05-01"], (100, 100)),
        ({"clean": "12 months"}, ["2024-06-01", "2025-05-01"], (250, 500)),
        ({"clean": "12 months"}, ["2024-04-01", "2025-05-01"], (100, 100)),
        ({"clean": "12 months"}, ["2024-06-01", "2025-03-01"], (0, 0)),
    ],
)
def test_when_the_count_starts_again(look_back, priors, expected):
    book = rulebook(penalties__citation__look_back=look_back)
    assert ends("citation", "2026-03-09", FOUND, book=book, priors=priors) == expected


def test_a_new_year_resets_the_tiers_within_a_case():
    book = civil(tiers=["10", "20", "40"], look_back="calendar_year")
    assert ends("civil", "2026-01-02", "violation_found 2025-12-29", book=book) == (100, 100)
    found = (f"violation_found 2026-{day}" for day in ("05-01", "06-01", "07-01", "08-01"))
    assert ends("citation", "2026-08-01", *found) == (200, 200)


def test_a_run_from_the_end_of_a_day_begins_on_the_next():
    book = civil(runs={"starts": "violation_found", "from": {"end_of": "this"}, "at_least_one": False}, tiers=["10"])
    assert ends("civil", "2026-03-05", FOUND, book=book) == (30, 30)
    assert "civil" not in [one["id"] for one in docket("2026-03-02", FOUND, book=book)["penalties"]]


def test_a_citation_climbs_the_tiers():
    fine, warned = "citation_issued 2026-03-20 amount=1", "warning_issued 2026-03-02"
    assert lawful(fine, FOUND) == "$0.00"
    assert lawful(fine, FOUND, warned) == "$100.00"
    assert lawful(fine, FOUND, warned, violations=2) == "$200.00"
    assert lawful(fine, FOUND, priors=["2025-08-01"]) == "$100.00"
    assert lawful(fine, FOUND, warned, "citation_issued 2026-03-09 amount=100") == "$250.00 to $500.00"


@pytest.mark.parametrize(
    ("found", "as_of", "expected"),
    [
        ("fault=negligent", "2026-03-04", (150, 600)),
        ("fault=negligent", "2026-03-21", (1000, 1500)),
        ("fault=negligent", "2026-04-30", (1500, 1500)),
        ("fault=knowing", "2026-03-04", (150, 1500)),
        ("fault=knowing gain=400", "2026-03-04", (150, 2400)),
        ("fault=willful", "2026-03-04", (3000, None)),
        ("", "2026-03-04", (150, None)),
    ],
)
def test_fault_with_a_daily_minimum_and_a_cap(found, as_of, expected):
    assert ends("civil", as_of, f"violation_found 2026-03-02 {found}") == expected


def test_other_limits():
    assert (
        ends("civil", "2026-03-04", FOUND, book=civil(tiers=[{"max": 400}], max_per_day=1000), violations=3)[1] == 3000
    )
    book = civil(tiers=[{"amount": 500, "continuing": {"max": 50}}])
    assert ends("civil", "2026-03-04", FOUND, book=book, violations=2) == (1000, 1200)
    assert (
        lawful("civil_imposed 2026-03-04 amount=1", "violation_found 2026-03-02 fault=willful") == "$1,000.00 or more"
    )


def test_a_rate_for_the_first_days_and_a_citation_after_a_warning():
    assert ends("civil", "2026-03-13", FOUND, book=civil(tiers=[{"amount": 100, "covers": 10}, "500"])) == (2000, 2000)
    assert ends("citation", "2026-03-13", FOUND, "warning_issued 2026-03-02") == (0, 0)
    assert ends("citation", "2026-03-13", FOUND, "warning_issued 2026-03-02", CITED) == (100, 100)


def test_a_case_that_no_tier_covers_still_opens():
    book = civil(tiers=[{"max": 5, "if": {"fact": "respondent", "is": "business"}}])
    with pytest.raises(InputError, match="None of the rulebook's tiers"):
        docket("2026-03-04", FOUND, book=book)
    assert named(docket("2026-03-04", FOUND, book=book, strict=False)["penalties"], "civil")["uncovered"]


def test_curing_halves_the_penalty_and_a_fine_already_imposed():
    assert ends("civil", "2026-04-01", FOUND, "corrected 2026-03-12") == (275, 750)
    assert ends("civil", "2026-04-01", FOUND, "corrected 2026-03-13") == (600, 1500)
    may = rulebook(penalties__civil__discounts__may=True)
    assert ends("civil", "2026-04-01", FOUND, "corrected 2026-03-12", book=may) == (275, 1500)
    imposed, cured = "civil_imposed 2026-03-03 amount=400", "corrected 2026-03-05"
    fines = docket("2026-03-20", FOUND, imposed, cured)["fines"]
    assert (fines["imposed"], fines["discount"], fines["owed"]) == ("400.00", "200.00", "200.00")
    assert docket("2026-03-20", FOUND, imposed, "fine_paid 2026-03-04 amount=300", cured)["credit"] == "100.00"
    assert docket("2026-03-20", FOUND, cured, "civil_imposed 2026-03-06 amount=400")["fines"]["owed"] == "400.00"


@pytest.mark.parametrize(
    ("payments", "paid", "owed"),
    [
        (["2026-03-12 amount=475"], "475.00", "0.00"),
        (["2026-03-12"], "475.00", "0.00"),
        (["2026-03-05 amount=400", "2026-03-12 amount=75"], "475.00", "0.00"),
        (["2026-03-12 amount=474"], "474.00", "26.00"),
        (["2026-03-13 amount=475"], "475.00", "25.00"),
    ],
)
def test_paying_promptly(payments, paid, owed):
    fines = docket("2026-03-20", FOUND, CITED, *(f"fine_paid {one}" for one in payments))["fines"]
    assert (fines["imposed"], fines["paid"], fines["owed"]) == ("500.00", paid, owed)


@pytest.mark.parametrize(
    ("as_of", "events", "changes", "owed"),
    [
        ("2026-04-01", [CITED], {}, "500.00"),
        ("2026-04-02", [CITED], {}, "507.50"),
        ("2026-06-01", [CITED], {}, "515.00"),
        ("2026-06-02", [CITED], {}, "522.50"),
        ("2029-01-01", [CITED], {}, "550.00"),
        ("2026-04-02", ["citation_issued 2026-03-02 amount=100"], {}, "105.00"),
        ("2026-05-02", [CITED, "fine_paid 2026-04-10 amount=107.50"], {}, "406.00"),
        ("2026-05-02", [CITED, "fine_paid 2026-04-10 amount=107.50"], {"of": "charged"}, "407.50"),
        ("2026-05-02", [CITED], {"of": "balance"}, "515.11"),
        ("2026-09-02", [CITED], {"every": None, "amount": 10}, "517.50"),
        ("2026-09-02", [CITED, "fine_paid 2026-04-10"], {}, "0.00"),
    ],
)
def test_late_fees(as_of, events, changes, owed):
    book = rulebook(**{f"fines__late_fees__{key}": value for key, value in changes.items()})
    fines = docket(as_of, FOUND, *events, book=book)["fines"]
    assert fines["owed"] == owed
    assert fines["imposed"] in ("500.00", "100.00")


def test_a_late_fee_shows_its_working_and_when_it_next_falls():
    found = docket("2026-04-20", FOUND, "corrected 2026-03-02", CITED, "abatement_completed 2026-03-03 amount=1000")
    assert (
        "Late fee (§ 7(c)), as it was unpaid after Wed, Apr 1, 2026: $500.00 × 1.5% = $7.50." in found["fines"]["why"]
    )
    assert (found["costs"]["late_fees"], found["changes_at"]) == ("100.00", "2026-05-02T00:00:00-07:00")


def test_one_penalty_bars_the_other():
    found = named(docket("2026-03-04", FOUND, CITED)["penalties"], "civil")
    assert (found["max"], found["running"]) == ("0.00", False)
    assert found["excluded"].startswith("It is barred by this: citation issued on Mon, Mar 2, 2026")
    assert lawful("civil_imposed 2026-03-04 amount=1", FOUND, CITED) == "$0.00"
    both = FOUND, "civil_imposed 2026-03-02 amount=50", "citation_issued 2026-03-03 amount=100"
    assert ends("citation", "2026-03-04", *both, priors=["2026-01-05"]) == (0, 0)
    assert ends("civil", "2026-03-04", *both) == (150, 600)
    book = rulebook(penalties__civil__barred_by="warning_issued")
    assert ends("civil", "2026-03-04", FOUND, "warning_issued 2026-03-03", book=book) == (0, 0)


def warned(*events, **facts):
    found = docket("2026-03-04", FOUND, *events, **facts)["warnings"]
    return {one["id"]: one["why"][1] for one in found if one["id"] in ("fine_barred", "fines_too_high")}


def test_a_fine_that_is_barred_or_too_high_has_a_warning():
    civil, cited, second = "civil_imposed 2026-03-02 amount=50", "citation_issued 2026-03-03 amount=100", ["2026-01-05"]
    assert warned(civil) == warned(cited, priors=second) == {}
    assert warned(civil, cited, priors=second) == {
        "fine_barred": "It is barred by this: civil penalty imposed on Mon, Mar 2, 2026 (penalty: $50.00)."
    }
    # Three negligent days at $200.
    assert warned("civil_imposed 2026-03-03 amount=400", "civil_imposed 2026-03-04 amount=200") == {}
    assert warned("civil_imposed 2026-03-03 amount=400", "civil_imposed 2026-03-04 amount=201") == {
        "fines_too_high": "The fines come to $601.00, and the record supports at most $600.00."
    }
    # Curing halves the fine along with its limit.
    assert warned("civil_imposed 2026-03-03 amount=400", "corrected 2026-03-04") == {}


@pytest.mark.parametrize(
    ("starts", "fees", "interest"),
    [
        ("citation_issued", "7.50", "1.64"),  # $500 after April 1: 1.5%, and 12% for 10 days.
        (["citation_issued", "civil_imposed"], "22.50", "4.27"),  # And $1,000 after April 3, for 8 days.
    ],
)
def test_a_sum_is_late_only_by_its_own_clock(starts, fees, interest):
    rate = {"percent": 12, "after": {"clock": "pay_fine"}, "cite": "7"}
    book = rulebook(penalties__citation__excludes=None, clocks__pay_fine__starts=starts, fines__interest=rate)
    fines = docket("2026-04-11", FOUND, CITED, "civil_imposed 2026-03-04 amount=1000", book=book)["fines"]
    assert (fines["late_fees"], fines["interest"]) == (fees, interest)
    unstarted = "Late fee (§ 7(c)): none is added, as no time to pay this has started."
    assert (unstarted in fines["why"]) == isinstance(starts, str)


def test_only_the_greater_applies():
    book = rulebook(penalties__citation__excludes=None, penalties__citation__greater_of="civil")
    facts = {"book": book, "priors": ["2026-01-05", "2026-02-05"]}
    assert [ends(name, "2026-03-03", FOUND, **facts)[1] for name in ("citation", "civil")] == [500, 0]
    assert [ends(name, "2026-03-04", FOUND, **facts)[1] for name in ("citation", "civil")] == [0, 600]


def test_the_lines_of_the_ledger_add_up_whatever_the_order():
    book, random = rulebook(), Random(7)
    kinds = ["citation_issued {} amount=300", "civil_imposed {} amount=200", "corrected {}", "fine_paid {}"]
    kinds += [f"fine_paid {{}} amount={amount}" for amount in (3, 100, 275, 600)]
    for _ in range(150):
        days = [date(2026, random.choice([3, 3, 4, 6]), random.randrange(2, 15)) for _ in range(5)]
        events = [FOUND, *(random.choice(kinds).format(day) for day in days), "fine_paid 2026-08-03 amount=9000"]
        found = balance(standing_of(book, case(book, *events), date(2026, 9, 1)), "fines")
        assert (found.accruing, found.owed) == (0, 0), events


def test_its_own_scenarios_hold():
    scenarios = [one for path in scenario_files(CEDAR_BEND) for one in read_yaml(path)]
    assert [run_scenario(one, CEDAR_BEND) for one in scenarios] == [[], []]
