"""The starter rulebook, from a finding to an appeal, through its own letters."""

from decimal import Decimal

import pytest

from outfall.law.checking.copies import STARTER
from outfall.web.letters.actions import write_and_issue
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.journal import find
from outfall.web.towns.models import Role
from tests.letters.desk import Desk, lacking, read


@pytest.mark.same_queries
def test_a_case_runs_on_the_starters_letters(make_town, make_user, actor_for, client_for):
    user = make_user(make_town(STARTER), Role.COORDINATOR)
    desk = Desk(actor_for(user))

    def issue(at, kind, method="hand", **answers):
        return write_and_issue(desk.on(at).actor, desk.matter, desk.party, kind, method=method, **answers)

    notice = issue("2026-03-02 11:00", "notice", observed="Suds.", violations=["illegal_discharge"], remedies=["cease"])
    assert not lacking(read(notice), "within 10 days after you receive", "March 17, 2026", "up to $100", "up to $250")
    desk.on("2026-03-02 14:00").record("notice_served", method="hand")
    citation = issue("2026-03-13 09:00", "citation", violations=["illegal_discharge"], amount="100")
    assert not lacking(read(citation), "fined $100", "within 30 days")
    desk.on("2026-03-13 10:00").record("citation_served", method="hand")
    desk.on("2026-03-16 10:00").record("appeal_filed")
    issue("2026-03-17 10:00", "hearing_notice", date="2026-04-06 19:00", place="Town Hall")
    docket = Dossier.load(find(desk.actor, desk.matter.pk)).docket(desk.party, desk.actor.now)
    assert (docket.defects, docket.fines.owed) == ((), Decimal(100))
    desk.on("2026-04-06 19:00").record("hearing_held")
    answers = {"outcome": "reversed", "reasons": "It was rain.", "signer": "Chris Chair", "method": "certified_mail"}
    decision = issue("2026-04-07 10:00", "decision", **answers)
    assert not lacking(read(decision), "has reversed the notice", "Chris Chair")
    page = client_for(user).get(desk.matter.get_absolute_url())
    assert "Appeal decided" in page.text
