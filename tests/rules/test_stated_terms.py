"""A made-up town laid over the starter, whose letters state all that its rules hold. Figures are worked by hand."""

from datetime import datetime

import pytest

from outfall import law
from outfall.law.checking import copies
from outfall.law.checking.trials import try_letters
from outfall.law.checking.wording import misstatements
from outfall.law.coverage import coverage
from outfall.law.ledger.party import balance
from outfall.law.letters.blanks import fill
from outfall.law.letters.composing import compose
from outfall.law.record import standing_of
from tests.law.cedar import case, docket, named

TOWN = """
include: common/liens
sections: {"11": Receipt, "12": Stay}
moments: {receipt: {cite: "11"}}
events:
  appeal_filed: {follows: [notice_issued, citation_issued]}
  abatement_billed: {fields: {pay_by: null}}
clocks:
  correct: {due: {count: 10 days, from: {moment: receipt}, at: "4:30 pm"}}
  pay_fine:
    due: {count: 30 days, at: "4:30 pm"}
    stay: {by: appeal_filed, until: {event: appeal_decided}, restart: 10 days, text: It is stayed., cite: "12"}
  appeal_citation:
    {label: Appeal the citation, party: respondent, kind: right, cite: 8(a), starts: citation_issued,
     due: {count: 10 days}, met_by: appeal_filed}
  pay_abatement: {due: {count: 30 days}, note: null}
  release_lien: {cite: "9"}
defects: {lien_premature: {cite: "9"}, release_premature: {cite: "9"}}
penalties: {fine: {min_per_day: 25}}
fines:
  discounts:
    - {label: Reduction for curing, cite: 7(b), percent: 50, corrected_by: {count: 7 days}}
    - {label: Prompt payment, cite: 7(c), amount: 20, paid_by: {count: 5 days, at: noon}}
  late_fees: {cite: 7(c), after: {clock: pay_fine}, percent: 10, every: 1 month, max_total: 50}
costs:
  interest: {percent: 8, after: {clock: pay_abatement}, cite: "9"}
letters:
  citation:
    blanks: {time_to_appeal: {period: appeal_citation}}
    parts: {appeal: {label: Appeal, before: fine, text: "You may appeal within [time to appeal]."}}
  abatement_bill:
    questions: {pay_by: null}
    blanks: {pay_by: {day: {clock: pay_abatement}}}
amendments:
  higher:
    {label: Higher, cite: Ordinance 9, effective: 2026-03-10, changes: {penalties: {fine: {min_per_day: 30}}}}
"""
NOTICED = ("violation_found 2026-03-02", "notice_issued 2026-03-02", "notice_served 2026-03-02 method=hand")
CITED = (*NOTICED, "citation_issued 2026-03-24 amount=100", "citation_served 2026-03-24 method=hand")
BILLED = (*NOTICED, "abatement_completed 2026-04-01 amount=2000", "abatement_billed 2026-04-01")


def town(folder, text=TOWN):
    copies.write_files(folder, copies.files_of(copies.STARTER) | {"town.yaml": text})
    return law.load_rulebook(folder)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return town(tmp_path_factory.mktemp("town"))


def letter(book, kind, day, *events, **answers):
    at = datetime.fromisoformat(f"{day} 10:00").replace(tzinfo=book.zone)
    return compose(book, kind, case(book, *events), at, answers, {"remittance_address": "Clerk\n1 Madeup St"})


def said(*arguments, **answers):
    return "\n".join(part.text for part in letter(*arguments, **answers).parts)


def test_the_check_finds_nothing_and_counts_a_stay_and_a_defined_term(book):
    assert not [*misstatements(book), *try_letters(book)]
    assert [one.status for one in coverage(book) if one.cite in ("11", "12")] == ["computed", "computed"]


def test_a_notice_states_the_set_hour_and_the_daily_minimum(book):
    text = said(book, "notice", "2026-03-02", NOTICED[0])
    assert "within 10 days (by 4:30 p.m. on the last day) after" in text
    assert "up to $100.00 (at least $25.00 for each day of violation)" in text


def test_staff_are_told_of_an_amendment_that_is_coming(book):
    [caution] = letter(book, "notice", "2026-03-09", NOTICED[0]).cautions
    assert caution.startswith('Ordinance 9 changes "Fine" from March 10, 2026.')
    assert not letter(book, "notice", "2026-03-10", NOTICED[0]).cautions


def test_a_citation_states_its_discounts_and_late_fee(book):
    text = said(book, "citation", "2026-03-24", *NOTICED, amount="100")
    assert "is served, to Clerk, 1 Madeup St.\n" in text
    assert text.splitlines()[-4:-1] == [
        "- Reduction for curing (§ 7(b)), 50% off if the violation is corrected by March 31, 2026.",
        # Five days end on a Sunday.
        "- Prompt payment (§ 7(c)), $20.00 off if the reduced sum is paid in full by March 30, 2026, at 12:00 p.m.",
        "- Late fee (§ 7(c)): if it is paid late, 10% of what is unpaid is added. It is added again every month, "
        "up to $50.00 in all.",
    ]


def test_a_payoff_states_a_discount_only_while_it_is_on_offer(book):
    offer = "$80.00 is enough if it is received by March 30, 2026, at 12:00 p.m."
    assert offer in said(book, "payoff", "2026-03-25", *CITED, good_through="2026-03-26")
    assert "is enough" not in said(book, "payoff", "2026-03-31", *CITED, good_through="2026-03-31")


def test_a_bill_warns_of_interest_and_the_lien(book):
    text = said(book, "abatement_bill", "2026-04-01", *BILLED[:-1])
    assert "Pay it by May 1, 2026." in text
    assert "bears interest at 8% a year from May 2, 2026 (§ 9)" in text
    assert "not paid in time become a lien on the property (§ 9)" in text


def test_a_lien_is_certified_once_overdue_and_released_once_paid(book):
    text = said(book, "lien_certificate", "2026-05-11", *BILLED)
    assert "$2,004.38 is owed on May 11, 2026" in text  # Ten days at 8% on $2,000.
    assert "The unpaid costs are a lien" in text
    early = docket("2026-05-11", *BILLED, "lien_certified 2026-05-01", book=book)
    assert [one["id"] for one in early["defects"]] == ["lien_premature"]
    paid = docket("2026-05-12", *BILLED, "lien_certified 2026-05-11", "payment_received 2026-05-12", book=book)
    assert named(paid["clocks"], "release_lien")["status"] == "open"


def test_the_ledger_goes_by_the_hour_that_is_set(book):
    def overdue(hour):
        at = datetime(2026, 4, 23, hour, tzinfo=book.zone)
        return balance(standing_of(book, case(book, *CITED), at), "fines").overdue

    assert (overdue(16), overdue(17)) == (False, True)


@pytest.mark.parametrize(
    ("filed", "statuses"),
    [("2026-04-03", ["lapsed", "met", "stayed"]), ("2026-04-06", ["late", "lapsed", "open"])],
)
def test_a_citation_can_be_appealed_after_the_time_to_appeal_its_notice(book, filed, statuses):
    clocks = docket("2026-04-07", *CITED, f"appeal_filed {filed}", book=book)["clocks"]
    assert [named(clocks, one)["status"] for one in ("appeal", "appeal_citation", "pay_fine")] == statuses
    assert book.followed("appeal_filed") == [("notice_issued", "citation_issued")]


def test_a_list_in_a_sentence_starts_its_own_line():
    assert fill("So far: [sums]", {"sums": "- One\n- Two"}) == "So far: \n- One\n- Two"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("penalties: {fine: {tiers: [warning, 100]}}", "letters.notice.blanks.daily_fine"),
        ("clocks: {pay_abatement: {due: {count: 30 days}}}", "letters.abatement_bill.questions.pay_by"),
        (
            "fines: {late_fees: {cite: 7(c), after: {clock: pay_fine}, amount: 5}}\n"
            "letters: {citation: {parts: {terms: null}}}",
            "letters.citation",
        ),
    ],
)
def test_the_check_warns_of_a_letter_that_would_mislead(tmp_path, text, key):
    assert [one.key for one in misstatements(town(tmp_path, text))] == [key]
