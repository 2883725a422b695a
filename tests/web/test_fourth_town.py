"""A town of another state, with shapes and names that no shipped rulebook has, from its first step to its ledger."""

import json
import re

import pytest

from outfall import law
from outfall.readers.errors import InputError
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import Role
from tests.law.cedar import CEDAR_BEND
from tests.letters.desk import Desk, lacking, read
from tests.letters.desk import actions as letters

pytestmark = pytest.mark.same_queries
OWN_PAGES = r'href="(/t/[^/]+/(?:cases|letters|money|hearings|ordinance)/[^"?#]*)'


def renamed(data):
    """No page may depend on what an event is called."""
    return json.loads(re.sub(rf'"({"|".join(n for n in data["events"] if "_" in n)})"', r'"x_\1"', json.dumps(data)))


class RenamingDesk(Desk):
    def record(self, name, **values):
        return super().record(f"x_{name}", **values)


def test_its_letters_ledger_and_pages(db, now, set_clock, make_user, actor_for, client_for, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    town = add_town(renamed(law.read_rulebook(CEDAR_BEND)), now)[0]
    user = make_user(town, Role.ADMINISTRATOR)
    desk = RenamingDesk(actor_for(user))

    def issue(kind, **answers):
        return read(letters.write_and_issue(desk.actor, desk.matter, desk.party, kind, **answers))

    assert "appeal to the City Council within 5 business days" in issue("notice", method="hand")
    desk.on("2026-03-02 11:00").record("notice_served", method="hand")
    with pytest.raises(InputError, match="no fine"):
        issue("citation", amount="100")
    desk.record("warning_issued")
    assert not lacking(
        desk.on("2026-03-03 09:00") and issue("citation", amount="100"),
        "The code allows $100.00. You are fined $100.00, to be paid by April 2, 2026.",
        "If you pay by March 13, 2026, $75.00 settles it.",
    )
    desk.on("2026-03-06 09:00").record("appeal_filed")
    desk.on("2026-04-10 09:00").record("fine_paid", amount="25")

    client, found, text = client_for(user), [town.get_absolute_url()], {}
    for url in found:
        page = client.get(url, follow=True)
        assert page.status_code == 200, url
        if "html" in page["Content-Type"]:
            text[url] = " ".join(page.text.split())
            assert not re.search(r"Infinity|\bE[DS]T\b", text[url]), url
            found += [link for link in dict.fromkeys(re.findall(OWN_PAGES, page.text)) if link not in found]
    case = desk.matter.get_absolute_url()
    assert not lacking(text[case], "4:30 p.m.", "7:00 p.m.", "It is barred by this: citation issued", "$85.00 owed")
    assert not lacking(
        text[f"{case}ledger/"],
        "Late fees through today",
        "It is barred",
        "$80.00 × 1.5% = $1.20, raised to the minimum",
    )
    assert "with $5.00 late fees" in text[f"/t/{town.slug}/money/"]
