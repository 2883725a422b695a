"""The menus, and the search box at the top of every page."""

import re

from outfall.web.assets.models import Asset
from outfall.web.matters.models import Matter
from outfall.web.towns.models import Role
from tests.matters.clerk import Clerk

SEARCH = "/t/bolton-ct/search/"


def marked(response, nav="Main"):
    links = re.search(rf'<nav [^>]*aria-label="{nav}">.*?</nav>', response.text, re.S)[0]
    return set(re.findall(r'aria-current="true">([^<]+)', links))


def found(client, query):
    main = client.get(SEARCH, {"q": query}).text.partition("<main")[2]
    return re.findall(r"<strong>([^<]+)", main)


def test_a_files_pages_mark_the_list_that_holds_it(other_town, make_user, actor_for, client_for):
    user = make_user(other_town, Role.COORDINATOR)
    client, clerk = client_for(user), Clerk(actor_for(user))
    assert marked(client.get(clerk.url("note"))) == {"Cases"}
    Matter.objects.update(kind=Matter.Kind.PERMIT)
    assert marked(client.get(clerk.url("note"))) == {"Permits"}
    page = client.get("/t/chicopee-ma/settings/closures/")
    assert (marked(page), marked(page, "Settings")) == ({"Settings"}, {"Closures"})
    assert "Readings" in page.text and "Letter wording" not in page.text
    assert "no substitute for counsel or a licensed engineer" in page.text


def test_one_box_finds_every_kind_of_thing(staff_client, actor, outsider, actor_for, set_clock):
    clerk = Clerk(actor, place="4 Heron Road")
    clerk.party("Robin Heron")
    Clerk(actor_for(outsider), place="9 Heron Road").party("Otto Heron")
    Asset.objects.create(town=actor.town, layer="outfalls", kind="outfall", name="OF-7", water="Heron Brook")
    assert found(staff_client, "heron") == ["4 Heron Road", "Robin Heron", "4 Heron Road", "Outfall OF-7"]
    assert found(staff_client, "of-7") == ["Outfall OF-7"]
    assert staff_client.get(SEARCH, {"q": "case 2026-1"}).url == clerk.url()


def test_it_finds_pages_that_the_role_may_open(staff_client, client_for, administrator):
    assert found(staff_client, "holidays") == ["Closures"]
    assert found(staff_client, "email") == []
    assert found(client_for(administrator), "email") == ["E-mail"]
    assert "Nothing matches" in staff_client.get(SEARCH, {"q": "<b>%\0" + "z" * 5000}).text
    assert "What are you looking for?" in staff_client.get(SEARCH, {"q": " , "}).text


def test_a_staff_link_says_when_it_opens_only_on_this_computer(client_for, administrator, settings):
    client, here = client_for(administrator), {"host": "localhost"}
    invited = {"name": "Ines", "email": "ines@example.org", "role": Role.INSPECTOR}
    client.post("/t/bolton-ct/settings/staff/add/", invited)
    assert "open only on this computer" in client.get("/t/bolton-ct/settings/staff/", headers=here).text
    settings.SECURE_URL = "https://stormwater.example.org"
    page = client.get("/t/bolton-ct/settings/staff/", headers=here).text
    assert 'value="https://stormwater.example.org/join/' in page and "only on this computer" not in page


def test_a_respondents_duty_is_offered_before_their_right(other_town, make_user, actor_for, client_for, set_clock):
    user = make_user(other_town, Role.COORDINATOR)
    clerk = Clerk(actor_for(user), now="2026-05-04 12:00")
    clerk.served(clerk.party())
    set_clock("2026-05-05 09:00")
    assert client_for(user).get(clerk.url()).context["sides"][0].buttons[0].label == "Record a correction plan"
