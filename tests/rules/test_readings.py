from datetime import date
from html import unescape

import pytest

from outfall.web.matters.actions import keep_verdict
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Due
from outfall.web.matters.paper import enter_paper_case
from outfall.web.matters.steps import Draft
from outfall.web.rules.actions import choose_reading
from outfall.web.towns.models import LogEntry, Role, Town

URL = "/t/bolton-ct/settings/readings/"


def changes(page):
    return [(one.before, one.after) for _, found in page.context["effects"].cases for one in found]


@pytest.mark.parametrize("name", ["bolton-ct", "chicopee-ma", "north-salem-ny"])
def test_anyone_on_staff_reads_every_reading_note_and_title(name, make_town, make_user, client_for):
    town = make_town(name)
    book = town.rules
    text = unescape(client_for(make_user(town, Role.READ_ONLY)).get(f"/t/{name}/settings/readings/").text)
    wanted = [one for rule in book.readings.values() for one in (rule.cite, rule.reason, *rule.options.values())]
    wanted += [*book.ordinance.notes, book.ordinance.cite_note, book.titles.delegate.title, book.titles.appeals.title]
    assert [one for one in wanted if one not in text] == []
    assert text.count("(the default)") == text.count("In force") == len(book.readings)
    assert "Switch…" not in text


def test_a_switch_is_shown_first_then_made_once(staff_client, mailed, town, now):
    """15 days from Fri, Feb 20 is Sat, Mar 7 (15(b)), which moves to Monday unless no period moves."""
    mailed(date(2026, 2, 20))
    page = staff_client.get(f"{URL}closed_days/?option=neither")
    assert changes(page) == [("Due Mon, Mar 9, 2026 (open)", "Due Sat, Mar 7, 2026 (open)")]
    assert Town.objects.get().readings == {}
    data = {"option": "neither", "note": "Counsel's letter", "key": "k", "seen": page.context["effects"].mark}
    assert [staff_client.post(f"{URL}closed_days/", data).status_code for _ in range(2)] == [302, 302]
    assert Town.objects.get().readings == {"closed_days": "neither"}
    logged = LogEntry.objects.get(action="reading.chosen").data
    assert logged == {"reading": "closed_days", "old": "respondent", "new": "neither", "note": "Counsel's letter"}
    refresh(town, now)
    assert Due.objects.get(cite="15(b)").day == date(2026, 3, 7)


def test_a_switch_shows_the_penalty_it_would_raise(outsider, actor_for, client_for):
    """Mar 2 through Mar 4 are three offenses, at up to $1,000 or $5,000 each."""
    steps = [Draft("violation_found", date(2026, 3, 2))]
    enter_paper_case(actor_for(outsider), place="2 Dam Road", summary="Oil", steps=steps)
    page = client_for(outsider).get("/t/chicopee-ma/settings/readings/civil_limit/?option=higher")
    assert changes(page) == [("$0.00 to $3,000.00 for 3 offenses", "$0.00 to $15,000.00 for 3 offenses")]


def test_a_switch_shows_a_kept_verdict_that_it_would_turn(staff_client, actor, mailed):
    keep_verdict(actor, mailed(), {"source": "sewage", "safety_approval": True})
    assert changes(staff_client.get(f"{URL}approved_connections/?option=prohibited")) == [("Allowed", "Not allowed")]


def test_a_switch_waits_when_a_case_came_in_meanwhile(staff_client, mailed):
    seen = staff_client.get(f"{URL}closed_days/?option=neither").context["effects"].mark
    mailed(date(2026, 2, 20))
    page = staff_client.post(f"{URL}closed_days/", {"option": "neither", "note": "Kept words", "seen": seen})
    assert all(words in page.text for words in ("changed while you were reading", "Sat, Mar 7, 2026", "Kept words"))
    assert Town.objects.get().readings == {}


def test_an_unknown_reading_or_option_changes_nothing(staff_client):
    assert staff_client.get(f"{URL}nonsense/?option=both").status_code == 404
    for send in (staff_client.get, staff_client.post):
        assert "not one of the options" in send(f"{URL}closed_days/", {"option": "x\0"}, follow=True).text
        assert "not one of the options" in send(f"{URL}closed_days/", {"option": "nope"}, follow=True).text
    assert "already in force" in staff_client.get(f"{URL}closed_days/?option=respondent", follow=True).text
    assert Town.objects.get().readings == {}


def test_only_a_coordinator_of_the_town_switches(client_for, inspector, outsider):
    assert client_for(inspector).post(f"{URL}closed_days/", {"option": "both"}).status_code == 403
    assert client_for(outsider).post(f"{URL}closed_days/", {"option": "both"}).status_code == 404
    assert client_for(outsider).get(URL).status_code == 404


def test_two_people_switching_different_readings_lose_neither(at_once, coordinator, administrator, actor_for):
    one, other = actor_for(coordinator), actor_for(administrator)
    at_once(lambda: choose_reading(one, "closed_days", "both"), lambda: choose_reading(other, "oil", "nonhazardous"))
    assert Town.objects.get().readings == {"closed_days": "both", "oil": "nonhazardous"}
