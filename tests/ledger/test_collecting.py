"""Collecting from two parties, and after the case is closed."""

from decimal import Decimal

import pytest

from outfall.law.ledger.figures import working
from outfall.law.ledger.party import balance
from outfall.readers.errors import InputError
from outfall.web.ledger import books
from outfall.web.ledger.layout import Page
from outfall.web.ledger.position import position_of
from outfall.web.letters.actions import write_and_issue
from outfall.web.matters.actions import close_case
from outfall.web.matters.dockets import shared_costs
from outfall.web.matters.journal import find
from tests.ledger.till import COLLECTOR, WAIVER


@pytest.fixture
def shared(chicopee):
    """The tenant must pay by April 8 and the owner by April 15, so interest runs after May 9 and May 16."""
    chicopee.owned().tenant = chicopee.second_party()
    chicopee.enter("2026-03-05", "abatement_completed", amount=3650)
    for party, day in ((chicopee.tenant, "2026-03-09"), (chicopee.party, "2026-03-16")):
        chicopee.enter(day, "cost_notice_sent", party=party)
        chicopee.enter(day, "cost_notice_received", party=party)
    return chicopee


def position(till, day):
    return position_of([till.dossier], till.on(f"{day} 13:00").actor.now)


def test_only_what_the_owner_owes_is_a_lien(shared):
    assert position(shared, "2026-04-10").totals()["liens"] == 0
    assert not shared_costs(shared.dossier.dockets(shared.actor.now)).lien
    # At $1.40 a day, 17 days for the tenant and 10 for the owner.
    totals = position(shared, "2026-05-26").totals()
    assert (totals["owed"], totals["liens"]) == (Decimal("3673.80"), 3664)


def test_the_owners_payoff_frees_the_property_and_the_rest_can_be_waived(shared):
    shared.enter("2026-04-20", "lien_certified")
    shared.enter("2026-05-26", "payment_received", amount=3664)
    after = position(shared, "2026-05-26")
    assert (after.totals()["owed"], after.liens, after.to_release) == (Decimal("9.80"), [], [shared.matter])
    assert "Robin Sample owes $0.00, and Tay Tenant owes $9.80" in Page(shared.actor, shared.dossier).doubts()[0]
    shared.enter("2026-05-27", "costs_waived", amount=Decimal("9.80"), **WAIVER)
    assert [line[1:3] for line in shared.lines()] == [
        ("charge", 3650),
        ("interest", Decimal("23.80")),
        ("payment", -3664),
        ("waiver", Decimal("-9.80")),
    ]


def test_a_reduction_keeps_its_line_and_date_when_another_party_comes_to_owe_more(shared):
    shared.enter("2026-03-20", "protest_filed")
    shared.enter("2026-03-25", "protest_decided", amount=3000)
    shared.enter("2026-06-01", "payment_received", amount=100)
    lines = books.lines_of(shared.dossier)
    assert [(f"{line.day:%m-%d}", line.amount) for line in lines if line.posting.kind == "adjustment"] == [
        ("03-25", -650)
    ]
    tenant = books.standings_of(shared.dossier, shared.actor.now)[shared.tenant]
    assert "Reduced on another party's protest: \u2212$650.00" in working(tenant, balance(tenant, "costs"))


def test_a_closed_case_is_paid_off_and_released_but_takes_no_new_charge(chicopee, client_for, set_clock):
    till = chicopee.owned().abated()
    till.enter("2026-04-20", "lien_certified", amount=3650)
    close_case(till.actor, till.matter, outcome="other", note="Left to the collector")
    set_clock("2026-05-19 12:00")
    page = client_for(till.actor.user).get(till.url()).text
    assert "Record a payment of costs" in page and "Record a cost" not in page
    till.strike("2026-05-19", till.enter("2026-05-19", "payment_received", amount=3664), "The check bounced")
    till.enter("2026-05-19", "payment_received", amount=3664)
    write_and_issue(till.actor, till.matter, till.party, "lien_release", collector=COLLECTOR)
    after = position(till, "2026-05-19")
    assert (after.accounts, after.to_release, find(till.actor, till.matter.pk).is_open) == ([], [], False)
    with pytest.raises(InputError, match="Reopen it first"):
        till.enter("2026-05-20", "cost_recorded", item="Laboratory", amount=400)


def test_an_overpaid_bill_is_measured_by_the_party_who_was_billed(chicopee):
    chicopee.second_party()
    chicopee.enter("2026-03-05", "cost_recorded", item="Laboratory", amount=250, category="sampling")
    chicopee.enter("2026-03-06", "costs_billed", amount=250, pay_by="2026-04-06")
    assert chicopee.doubts("2026-03-09", "bill_paid", amount=300) == {"too_much": "$250.00 was owed on that day."}
