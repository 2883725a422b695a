"""Each letter against its ordinance. Dates are counted by hand on the calendar of 2026."""

from datetime import date

import pytest

from outfall.web.letters.actions import Incomplete
from outfall.web.matters.review import WouldNotStand
from outfall.web.places.actions import add_prior_offense
from outfall.web.towns.models import Closure
from tests.letters.desk import LETTERHEAD, OBSERVED, Desk, lacking, read

ABATE = {"remedies": ["cease", "abate"], "correct_by": "2026-04-01"}


def test_boltons_notice(desk):
    text = read(desk.issue(method="hand", **ABATE))
    assert not lacking(
        text,
        *("Town of Bolton", "Robin Sample 12 Madeup Lane", "40 Pretend Road", "Pat Placeholder", "555-0100"),
        *(OBSERVED, "Illegal discharge (§ 7(1))", "Send all wash water to the sanitary sewer."),  # 14(b)(1)
        *("72 hours either to correct the violation", "written plan", "begin when this notice is handed to you"),
        *("complete by April 1, 2026", "governmental agency or a contractor", "equal to the expense"),  # 14(a)
        *("may appeal", "in writing within 15 days", "last day to appeal is March 17, 2026"),  # 15(a), (b)
        *("within 20 days", "$25 fee", "Record of service"),
    )
    assert "March 5" not in text, "The end of the 72 hours is not known until service."


@pytest.mark.parametrize(
    ("readings", "start"),
    [
        ({}, "end of the third business day"),
        ({"mailed_notice": "next_business_day"}, "start of the fourth business day"),
    ],
)
def test_a_mailed_notice_starts_its_hours_as_the_town_reads_the_text(desk_in, readings, start):
    text = read(desk_in("bolton-ct", readings).issue())
    assert not lacking(text, "Three business days are allowed", start, "return receipt requested, and by first-class")
    assert "handed to you" not in text
    assert "contractor" not in text


def test_the_last_day_to_appeal_moves_off_a_closure(desk):
    Closure.objects.create(town=desk.town, day=date(2026, 3, 17), reason="Snow")
    assert "last day to appeal is March 18, 2026" in read(desk.issue())


@pytest.mark.parametrize("town", ["bolton-ct", "chicopee-ma", "north-salem-ny"])
def test_abatement_cannot_be_ordered_without_a_deadline(desk_in, town):
    desk = desk_in(town)
    with pytest.raises(Incomplete, match="cannot be ordered without a deadline"):
        desk.issue(remedies=["abate"])
    with pytest.raises(Incomplete, match="before the date of the letter"):
        desk.issue(remedies=["abate"], correct_by="2026-03-01")
    assert desk.issue(**ABATE).issue.entry.values["correct_by"] == "2026-04-01"


def test_boltons_citation(desk):
    text = read(desk.ripe_for_citation().issue("citation", amount="75"))
    assert not lacking(
        text,
        *("Illegal discharge (§ 7(1))", "The fine is $75.00", "Collector's Office P.O. Box 9"),  # 14(b)(3)
        *("within 10 days after the day this citation is served", "payable to the Town of Bolton"),  # 14(d)
        *("Each 24-hour period of noncompliance", "is a new violation", "new fine of up to $100.00"),  # 14(c)(1)
        *("Notice dated March 2, 2026", "Notice served March 2, 2026, at 2:00 p.m."),
        *("ended March 5, 2026, at 2:00 p.m.", "Reinspected March 6, 2026, at 9:30 a.m."),
        *("report that in writing", "last day to appeal is March 17, 2026", "puts off payment"),
    )


def test_a_citation_after_a_mailed_notice_and_after_the_time_to_appeal(desk):
    desk.issue()
    desk.record("notice_served", method="certified_and_first_class_mail")
    desk.on("2026-03-20 09:00").record("reinspected", corrected=False)
    text = read(desk.issue("citation", amount="100"))
    # Three business days end on Thursday the 5th, and 72 hours more on Sunday the 8th, when the clocks go forward.
    assert not lacking(text, "ended March 9, 2026, at 1:00 a.m.", "ended on March 17, 2026")
    assert "puts off payment" not in text


def test_a_citation_over_the_limit_would_not_stand(desk):
    with pytest.raises(WouldNotStand, match="over the limit"):
        desk.ripe_for_citation().issue("citation", amount="100.01")


def test_a_citation_needs_an_address_for_the_fine(desk_in):
    desk = desk_in("bolton-ct", letterhead=LETTERHEAD | {"remittance_address": ""}).ripe_for_citation()
    with pytest.raises(Incomplete, match="no address for payments"):
        desk.issue("citation", amount="100")


def test_chicopees_notice(desk_in):
    text = read(desk_in("chicopee-ma").issue(**ABATE))
    assert not lacking(
        text,
        *("City of Chicopee", OBSERVED, "(§ 231-7A)", "Within 15 days after you receive this notice"),  # 231-15
        *("an explanation of the violation", "prevent it", "specific actions", "does not relieve you of liability"),
        *("complete by April 1, 2026", "the City may do the work", "charged to you or the property owner"),  # 14B(1)
        *("Water and Sewer Commission", "within 7 days", "by March 11, 2026, whichever is later"),  # 13C
        "civil penalty of up to $1,000.00",
    )


def test_chicopees_notice_follows_the_citys_readings(desk_in):
    text = read(desk_in("chicopee-ma", {"civil_limit": "higher", "hearing_window": "from_service"}).issue())
    assert "civil penalty of up to $5,000.00" in text
    assert "March 11" not in text


def test_chicopees_ticket(desk_in):
    letter = desk_in("chicopee-ma").on("2026-03-07 09:00").ticket("2026-03-02", "100")
    assert not lacking(
        read(letter),
        *("§ 231-21C", "G.L. c. 40, § 21D", "Date of offense March 2, 2026", "The fine is $100.00."),
        *("Within 21 days", "The last day is March 30, 2026"),  # The 21st day is a Saturday.
        *("pay the fine", "P.O. Box 9", "contest the ticket", "Clerk, 2 Court Street"),
        "up to $100.00 for a first violation, up to $200.00 for a second and $300.00 for each later one",
    )
    assert "was not seen" in letter.issue.kept["cautions"][0]
    assert letter.issue.kept["afterwards"] == ["The last day to deliver it is March 17, 2026 (G.L. c. 40, § 21D)."]


@pytest.mark.parametrize(
    ("priors", "violations", "day", "lawful", "unlawful"),
    [
        (0, 1, "2026-03-02", "100", "100.01"),
        (0, 1, "2026-03-03", "200", "201"),
        (0, 1, "2026-03-04", "300", "200"),
        (1, 1, "2026-03-02", "200", "300"),
        (2, 1, "2026-03-02", "300", "100"),
        (0, 2, "2026-03-02", "300", "301"),
    ],
)
def test_a_tickets_fine_is_that_of_its_offense(desk_in, priors, violations, day, lawful, unlawful):
    desk = desk_in("chicopee-ma", violations=violations).on("2026-03-06 09:00")
    for number in range(priors):
        add_prior_offense(desk.actor, desk.person, committed_on=date(2015 + number, 5, 1), description="Oil")
    with pytest.raises(Incomplete, match="is outside that"):
        desk.ticket(day, unlawful)
    assert f"The fine is ${lawful}.00." in read(desk.ticket(day, lawful))


def test_a_ticket_is_for_a_day_of_the_violation_and_no_day_twice(desk_in):
    desk = desk_in("chicopee-ma")
    desk.on("2026-03-04 09:00").record("reinspected", corrected=True)
    desk.on("2026-03-06 09:00").ticket("2026-03-02", "50")
    refusals = {"2026-03-01": "no offense", "2026-03-05": "no offense", "2026-03-07": "after", "2026-03-02": "already"}
    for day, cause in refusals.items():
        with pytest.raises(Incomplete, match=cause):
            desk.ticket(day, "50")


def test_where_to_contest_is_offered_again_in_another_case(desk_in):
    first = desk_in("chicopee-ma")
    first.ticket("2026-03-02", "50")
    letter = Desk(first.actor, name="Sam Specimen").issue("ticket", violations="illegal_discharge", amount="50")
    assert not lacking(read(letter), "Sam Specimen", "Clerk, 2 Court Street", "Date of offense March 2, 2026")


def test_staff_are_told_when_a_ticket_is_too_late_to_deliver(desk_in):
    letter = desk_in("chicopee-ma").on("2026-03-18 09:00").ticket("2026-03-02", "50")
    assert "ended on March 17, 2026" in letter.issue.kept["cautions"][1]


def test_north_salems_notice(desk_in):
    letter = desk_in("north-salem-ny").issue(**ABATE)
    assert not lacking(
        read(letter),
        *(OBSERVED, "(§ 194-6A)", "return receipt requested", "cc: Town Clerk"),  # 194-8C(1)
        *("complete by April 1, 2026", "governmental agency or a contractor", "charged to you"),  # 194-8A(2)
        *("Within 5 days after you receive this notice", "briefly describes the remedy"),  # 194-8C(2)
        *("Within 21 days after you receive this notice", "competent professional", "forms and fees"),  # 194-8C(3)
        *("extra copies", "best management practices", "other applications", "reasonable timeline"),
        *("Town Board within 15 days", "last day to appeal is March 17, 2026"),  # 194-14
        "this offense would be up to $350.00",
    )
    assert "unverified" in letter.issue.kept["cautions"][0]
    assert "March 9, 2026" in letter.issue.kept["afterwards"][1]  # The fifth day is a Saturday.


@pytest.mark.parametrize(
    ("years", "fine"),
    [([2020], "up to $350.00"), ([2022], "$350.00 to $700.00"), ([2022, 2024], "$700.00 to $1,000.00")],
)
def test_north_salems_range_follows_the_convictions_of_five_years(desk_in, years, fine):
    desk = desk_in("north-salem-ny", violations=2)
    for year in years:
        add_prior_offense(desk.actor, desk.person, committed_on=date(year, 5, 1), description="Oil")
    assert f"this offense would be {fine}" in read(desk.issue())


def test_a_delegate_signs_as_one(desk_in):
    delegated = LETTERHEAD | {"signs_by_delegation": True, "delegated_on": date(2025, 1, 6)}
    text = read(desk_in("chicopee-ma", letterhead=delegated).issue())
    assert "Authorized agent of the Department of Public Works By written delegation dated January 6, 2025" in text
