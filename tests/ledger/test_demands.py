"""Demands for money claim only what is true of the case."""

import pytest

from tests.ledger.test_money_letters import FURTHER, write
from tests.letters.desk import lacking, read


@pytest.mark.parametrize(
    ("deadline", "section", "other"),
    [("2026-03-09", "§ 14(a)", "§ 18"), ("2026-03-10", "§ 18", "§ 14(a)"), (None, "§ 18", "§ 14(a)")],
)
def test_an_abatement_is_a_fine_only_once_a_notices_deadline_was_missed(bolton, deadline, section, other):
    if deadline:
        bolton.enter("2026-03-02 13:00", "notice_issued", correct_by=deadline)
        bolton.enter("2026-03-02 14:00", "notice_served", method="hand")
    bolton.enter("2026-03-10", "abatement_completed", amount=900)
    text = read(write(bolton, "2026-03-11", "abatement_bill", work="Dug.", pay_by="2026-04-30", method="hand"))
    assert section in text and other not in text and text.index(section) < text.index("Dug.")


def test_a_notice_of_further_fines_says_when_an_appeal_stays_them(bolton):
    bolton.cited()
    answers = FURTHER | {"violations": ["illegal_discharge"], "offenses": 1, "amount": 100}
    assert "appealed" not in read(write(bolton, "2026-03-09", "further_fine", **answers))
    bolton.enter("2026-03-10", "appeal_filed")
    text = read(write(bolton, "2026-03-11", "further_fine", periods="March 10 only", **answers))
    assert lacking(text, "need not pay until the appeal is final", "at least 10 days", "March 10 only") == []


def test_north_salem_bills_a_summary_abatement_as_a_nuisance(north_salem):
    north_salem.enter("2026-03-03", "nuisance_found", condition="Leaking drums")
    north_salem.enter("2026-03-04", "summary_abatement_ordered", work="Remove them", urgency="Rain is due")
    north_salem.enter("2026-03-05", "abatement_completed", amount=900)
    text = read(write(north_salem, "2026-03-09", "abatement_bill", work="Dug.", pay_by="2026-04-30", method="hand"))
    assert "194-18 such a condition" in text and "not corrected as required" not in text


def test_a_refunded_fee_reaches_the_ledger_even_if_its_payment_was_never_entered(bolton):
    bolton.cited()
    bolton.enter("2026-03-09", "review_requested")
    bolton.enter("2026-03-20", "review_decided", outcome="reversed")
    bolton.enter("2026-03-23", "fee_refunded")
    assert [(kind, amount) for day, kind, amount, _ in bolton.lines() if day == "03-23"] == [("refund", 25)]
    bolton.enter("2026-03-24", "fee_paid", "2026-03-09")
    assert bolton.owed("2026-03-24") == 0
