"""Whatever is on a docket, the ledger's lines add up to it."""

from random import Random

import pytest

from outfall import law
from outfall.law.ledger.parties import ledger, standings
from outfall.law.ledger.party import money_events
from tests.law.soups import TOWNS, some_day, some_values


@pytest.mark.parametrize("town", TOWNS)
def test_the_lines_add_up_to_what_the_docket_says_is_owed(town):
    book, checked = law.load_rulebook(town), 0
    others = ("waived", "withdrawn", "cost_notice_received", "protest_decided", "citation_served")
    names = sorted(money_events(book) | {name for name in book.events if name.endswith(others)})
    for seed in range(30):
        random = Random(seed)
        events = [
            {"event": name, "at": str(some_day(random, 150)), "id": f"e{number}"}
            | some_values(random, book.events[name], 150)
            for number, name in enumerate(random.choices(names, k=12))
        ]
        file = law.read_case({"town": town, "as_of": "2026-12-01", "events": events})
        docket = law.compute_docket(book, file.case, file.as_of, strict=False)
        for one in ledger(standings(book, {"party": file.case}, file.as_of)):
            assert 0 <= one.accruing <= one.interest, (seed, one.account)
            over_refunded = "more was refunded" in "".join(one.why)
            if one.account == "fines" and docket.fines and not over_refunded:
                assert (one.owed, one.credit) == (docket.fines.owed, docket.fines.credit), seed
            if one.account == "costs" and docket.costs and not over_refunded:
                assert (one.owed, one.credit) == (docket.costs.balance, docket.costs.credit), seed
            checked += 1
    assert checked > 50
