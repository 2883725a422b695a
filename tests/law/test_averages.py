from datetime import date
from decimal import Decimal

import pytest

from outfall.law import Event
from outfall.law.averages import averages
from outfall.web.permits.monitoring import read_result


def means(over, *samples):
    limit = Event(
        "monitoring_required", date(2026, 1, 1), {"average": Decimal(10), "average_over": over, "unit": "mg/L"}
    )
    reports = [
        Event("monitoring_reported", date(2027, 3, 1), read_result(text, "mg/L") | {"sampled_on": day})
        for day, text in samples
    ]
    return [(one.period, one.text, one.verdict) for one in averages(limit, reports)]


@pytest.mark.parametrize(
    ("results", "text", "verdict"),
    [
        (["5", "15"], "10 mg/L", "within"),
        (["10", "10", "10.001"], "10.0003 mg/L", "over"),
        (["1", "1", "2"], "1.333 mg/L", "within"),
        (["ND", "18"], "9 mg/L", "within"),
        (["ND"], "0 mg/L", "within"),
        (["no discharge", "18"], "18 mg/L", "over"),
        (["<4", "18"], "9 to 11 mg/L", "unclear"),
        (["<2", "18"], "9 to 10 mg/L", "within"),
        ([">12", "8"], "more than 10 mg/L", "over"),
        ([">10", "8"], "more than 9 mg/L", "unclear"),
    ],
)
def test_a_mean_is_compared_with_its_limit(results, text, verdict):
    assert means("month", *((date(2026, 6, 1), one) for one in results)) == [("June 2026", text, verdict)]


def test_samples_fall_in_the_calendar_period_in_which_they_were_taken():
    samples = [
        (date(2026, 4, 1), "20"),
        (date(2026, 3, 31), "4"),
        (date(2026, 1, 1), "8"),
        (date(2027, 1, 1), "no discharge"),
    ]
    assert means("quarter", *samples) == [
        ("January to March 2026", "6 mg/L", "within"),
        ("April to June 2026", "20 mg/L", "over"),
    ]
    assert means("year", *samples) == [("January to December 2026", "10.67 mg/L", "over")]
