"""A fine outside what the ordinance allows is caught before it is saved."""

from datetime import date

from outfall.web.places.actions import add_prior_offense
from tests.pages import hidden

FURTHER = {"pay_by": "2026-03-30"}


def test_further_fines_cannot_outrun_the_24_hour_periods(bolton):
    # From Thursday 2 p.m. to Monday 3 p.m. there are four whole periods, besides the citation's own offense.
    bolton.cited(amount=50)
    assert bolton.doubts("2026-03-09 15:00", "further_fine_imposed", offenses=4, amount=400, **FURTHER) == {}
    assert list(bolton.doubts("2026-03-09 15:00", "further_fine_imposed", offenses=4, amount=450, **FURTHER)) == [
        "further_fine_over_limit"
    ]
    bolton.enter("2026-03-09 15:00", "further_fine_imposed", offenses=3, amount=30, **FURTHER)
    assert bolton.doubts("2026-03-09 16:00", "further_fine_imposed", offenses=2, amount=20, **FURTHER) == {
        "outside_fine_range": "The record shows 1 offense not yet fined (§ 14(c)(1)), and this is for 2."
    }


def test_a_second_conviction_has_a_least_fine(north_salem, client_for):
    add_prior_offense(north_salem.actor, north_salem.person, committed_on=date(2024, 6, 3), description="Convicted")
    north_salem.enter("2026-03-10", "reinspected", corrected=True)
    client, url = client_for(north_salem.actor.user), north_salem.url("record", "convicted")
    form = client.get(url)
    # Eight days are two offenses, each $350 to $700. The court may convict of one or both.
    assert "$350.00 to $1,400.00" in form.text
    sent = hidden(form) | {"at": "2026-04-01", "offenses": "2"}
    refused = client.post(url, sent | {"amount": "699"})
    assert "The lawful fine is $700.00 to $1,400.00" in refused.text and north_salem.lines() == []
    assert client.post(url, sent | {"amount": "700"}).url == north_salem.url()
    assert north_salem.owed("2026-04-01") == 700


def test_a_ticket_on_paper_and_a_civil_penalty_have_their_own_ranges(chicopee):
    third_day = {"offense_date": "2026-03-04"}
    assert chicopee.doubts("2026-03-06", "ticket_issued", amount=300, **third_day) == {}
    assert "is $300.00" in chicopee.doubts("2026-03-06", "ticket_issued", amount=200, **third_day)["outside_fine_range"]
    assert chicopee.doubts("2026-03-06", "civil_penalty_imposed", offenses=3, amount=3000) == {}
    over = chicopee.doubts("2026-03-06", "civil_penalty_imposed", offenses=3, amount=3001)
    assert "$0.00 to $3,000.00" in over["outside_fine_range"]
