from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from django.template import Context, Template
from django.utils import timezone

from outfall.web.ui.fields import DateField, MomentField, MoneyField
from outfall.web.ui.forms import Form


class Step(Form):
    day = DateField(required=False)
    at = MomentField(required=False)
    paid = MoneyField(required=False)


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ({"day": "March 2, 2026"}, "day", date(2026, 3, 2)),
        ({"at": "2026-03-02"}, "at", date(2026, 3, 2)),
        ({"at": "2026-03-02", "at_time": "14:00"}, "at", datetime(2026, 3, 2, 19, tzinfo=UTC)),
        ({"at": "7/2/2026", "at_time": "2:00 pm"}, "at", datetime(2026, 7, 2, 18, tzinfo=UTC)),
        ({"paid": "$1,200"}, "paid", Decimal("1200.00")),
        ({}, "at", None),
    ],
)
def test_fields_take_what_people_type(actor, typed, field, value):
    form = Step(typed, actor=actor)
    assert form.is_valid()
    assert form.cleaned_data[field] == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"day": "2/30/2026"}, "has no day 30"),
        ({"at": "2026-03-08", "at_time": "02:30"}, "clocks went forward"),
        ({"at_time": "14:00"}, "Give the date"),
        ({"paid": "-5"}, "below zero"),
    ],
)
def test_a_refused_value_comes_back_with_its_cause(actor, typed, cause):
    page = str(Step(typed, actor=actor))
    assert page.count(cause) == 2  # In the summary, and beside the field.
    assert all(f'value="{text}"' in page for text in typed.values())


def test_a_date_comes_back_in_a_box_that_can_show_it(actor):
    assert 'type="date" name="day" value="2026-03-02"' in str(Step({"day": "3/2/2026"}, actor=actor))
    assert 'type="text" name="day" value="soon"' in str(Step({"day": "soon"}, actor=actor))


def test_moments_are_shown_in_the_towns_zone(town, now):
    moment = datetime(2026, 3, 5, 2, tzinfo=UTC)
    with timezone.override(town.zone):
        form = str(Step(initial={"at": moment}))
        text = Template("{{ at|when }} ({{ at|relative:now }}) {{ due|money }}").render(
            Context({"at": moment, "now": now, "due": Decimal(1200)})
        )
    assert 'value="2026-03-04"' in form
    assert 'value="21:00"' in form
    assert text == "Wed, Mar 4, 2026, 9:00 p.m. (in 2 days) $1,200.00"
