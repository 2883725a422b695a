"""The screen for whoever has the caller on the phone. Expected lists and dates come from the ordinances."""

import re

from outfall import law
from outfall.web.matters.models import Entry, Matter
from outfall.web.rules.actions import add_closure, choose_reading
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import LogEntry, Role
from tests.matters.clerk import Clerk, moment
from tests.pages import hidden
from tests.spills.hotline import words

FOUR = ("Fire Department", "Police Department", "Department of Public Works", "Board of Health")


def test_it_opens_on_the_hazardous_list_and_saves_nothing(bolton):
    entries = LogEntry.objects.count()
    page = bolton.client.get(bolton.url("report")).text
    assert re.findall(r'value="(\w+)" checked', page) == ["unknown"]
    assert [bolton.dialed(one) for one in ("unknown", "hazardous", "oil", "nonhazardous")] == [["911"]] * 3 + [[]]
    assert "Call now § 13" in words(bolton.card("unknown"))
    assert LogEntry.objects.count() == entries


def test_chicopee_lists_four_agencies_and_invents_no_number(chicopee):
    for material in ("unknown", "hazardous", "oil"):
        listed = words(chicopee.card(material)).split("Tell the caller")[0]
        assert all(name in listed for name in FOUR)
        assert listed.count("No number on file") == 4 and "tel:" not in chicopee.card(material)
    calm = words(chicopee.card("nonhazardous"))
    assert "No emergency call is required § 231-8" in calm and "Fire" not in calm
    # Wednesday the 20th, then Thursday, Friday and, after Memorial Day, Tuesday.
    assert "in writing to the Department of Public Works by Tue, May 26, 2026" in words(chicopee.card("oil"))


def test_north_salem_has_the_hotline_that_its_law_gives(north_salem):
    assert north_salem.dialed("unknown") == north_salem.dialed("hazardous") == ["911", "18004577362"]
    assert "E-mail does not count" in words(north_salem.card("nonhazardous"))
    assert "unverified" in north_salem.client.get(north_salem.url("report")).text


def test_the_callers_dates_skip_holidays_and_closures(bolton):
    add_closure(bolton.actor, first=moment("2026-05-26"), reason="Flood")
    said = words(bolton.on("2026-05-22 16:00").card("nonhazardous"))
    assert "Notify the Board of Selectmen or its designee by Wed, May 27, 2026" in said
    assert "written confirmation to the Board of Selectmen or its designee by Fri, May 29, 2026" in said
    assert "until at least Tue, May 22, 2029" in said
    assert "yourself at once" not in said


def test_the_reading_on_oil_changes_its_list_alone(bolton):
    choose_reading(bolton.actor, "oil", "nonhazardous")
    assert (bolton.dialed("oil"), bolton.dialed("unknown")) == ([], ["911"])
    assert "the town's choice): Oil is not a hazardous material" in words(bolton.card("oil"))
    assert bolton.report(material="oil").overdue() == ["See that the spill is contained"]


def test_a_place_and_a_few_words_are_enough(bolton):
    matter = bolton.report().matter
    assert (matter.kind, matter.assignee, str(matter)) == ("spill", bolton.actor.user, "Spill 2026-001")
    assert [(step.name, step.values) for step in bolton.dossier.steps] == [("spill_reported", {"material": "unknown"})]
    assert bolton.overdue() == ["Call emergency dispatch about the spill", "See that the spill is contained"]


def test_calls_made_before_saving_count(north_salem):
    assert "Call the NYSDEC Spill Hotline" in north_salem.report(reached=["dispatch"]).overdue()
    assert "Call emergency dispatch about the spill" not in north_salem.overdue()


def test_the_caller_stays_out_of_the_log(bolton):
    assert "Wilma Whistler" in bolton.report(name="Wilma Whistler", phone="555-0199").page()
    assert not any(b"Wilma" in bytes(entry.body) for entry in LogEntry.objects.all())


def test_a_refused_form_keeps_the_material_and_the_words(bolton):
    typed = {"material": "oil", "place": "Mill Pond", "summary": "<b>Sheen</b>", "quantity": "A pail"}
    for when, cause in (("2026-05-21 09:00", "has not come yet"), ("2017-01-05 09:00", "before the ordinance")):
        day, hour = when.split()
        page = bolton.client.post(bolton.url("report"), {**typed, "at": day, "at_time": hour})
        assert cause in page.context["form"].errors["at"][0]
        assert re.findall(r'value="(\w+)" checked', page.text) == ["oil"]
        assert "&lt;b&gt;Sheen" in page.text and "A pail" in page.text
    assert set(bolton.client.post(bolton.url("report"), {"material": "lava"}).context["form"].errors) == {
        *("material", "place", "summary")
    }
    assert not Matter.objects.exists()


def test_a_double_click_opens_one_spill(bolton):
    key = hidden(bolton.client.get(bolton.url("report")))["key"]
    bolton.report(key=key).on("2026-05-20 12:01").report(key=key)
    assert Matter.objects.count() == Entry.objects.filter(name="spill_reported").count() == 1


def test_a_spill_is_added_to_a_case_and_then_listed(bolton):
    assert "No spills on record" in bolton.client.get(bolton.url("list")).text
    bolton.matter = Clerk(bolton.actor, place="9 Garage Road").matter
    Clerk(bolton.actor, place="3 Quiet Lane")
    add = bolton.url("add", bolton.matter.pk)
    assert add in bolton.client.get(bolton.matter.get_absolute_url()).text
    bolton.client.post(add, {"material": "oil", "substance": "Diesel"})
    assert "Spill: Diesel" in bolton.page()
    page = bolton.client.get(bolton.url("list"), {"q": "DIESEL", "show": "open"}).text
    assert '<input type="hidden" name="show" value="open">' in page
    listed = words(page)
    assert "9 Garage Road" in listed and "Oil Diesel" in listed and "Call emergency dispatch" in listed
    assert "Quiet Lane" not in bolton.client.get(bolton.url("list")).text
    assert "No spill matches" in bolton.client.get(bolton.url("list"), {"q": "milk"}).text


def test_a_rulebook_without_a_call_list_says_so(db, now, make_user, client_for):
    town = add_town(law.read_rulebook("tests/law/elm-falls"), now)[0]
    client = client_for(make_user(town, Role.COORDINATOR))
    for path in ("spills/new/", "settings/spills/"):
        assert "has no call list for spills" in client.get(f"/t/{town.slug}/{path}").text
    assert client.get(f"/t/{town.slug}/spills/").status_code == 200
