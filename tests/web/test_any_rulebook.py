"""A rulebook may leave out spills, approvals, hearings, letters and a ledger. Every page must still open."""

import re

from outfall import law
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import Role
from tests.law.test_rulebooks import ELM_FALLS
from tests.matters.clerk import Clerk


def test_every_link_opens_under_a_small_rulebook(db, now, set_clock, make_user, actor_for, client_for):
    town = add_town(law.read_rulebook(ELM_FALLS), now)[0]
    user = make_user(town, Role.ADMINISTRATOR)
    clerk = Clerk(actor_for(user))
    clerk.party()
    clerk.record("violation_found", "2026-05-04 08:00")
    client, found = client_for(user), [town.get_absolute_url()]
    for url in found:
        page = client.get(url, follow=True)
        assert page.status_code == 200, url
        links = re.findall(r'href="(/t/[^"?#]+)', page.text) if "html" in page["Content-Type"] else []
        found += [link for link in dict.fromkeys(links) if link not in found]
    assert {f"/t/{town.slug}/{tail}/" for tail in ("money", "hearings", "ordinance")} <= set(found)
    assert f"/t/{town.slug}/spills/new/" not in found
