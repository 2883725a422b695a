"""An abatement without a time, on a day with letters, which have one."""

import pytest


@pytest.mark.parametrize("corrected", [False, True])
def test_a_payment_stays_with_its_abatement_when_another_step_is_taken_later_that_day(bolton, corrected):
    work = bolton.enter("2026-03-09 09:00", "abatement_completed", "2026-03-09", amount=1200)
    bolton.enter("2026-03-09 09:30", "abatement_billed", pay_by="2026-04-30")
    bolton.enter("2026-03-09 10:00", "payment_received", "2026-03-09", amount=200)
    bolton.enter("2026-03-09 11:00", "notice_issued")
    if corrected:
        bolton.correct("2026-03-10", work, "Misread", amount=1100)
    assert bolton.owed("2026-03-10") == (900 if corrected else 1000)
