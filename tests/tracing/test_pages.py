import re
from datetime import date

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from outfall.readers.errors import InputError
from outfall.web.complaints.models import Complaint
from outfall.web.matters.actions import open_case
from outfall.web.places.actions import add_property
from outfall.web.towns.log import history, verify
from outfall.web.tracing import actions, neighborhood, survey
from outfall.web.tracing.models import Look, Search
from outfall.web.tracing.traces import trace_from
from tests.tracing.street import Street, spot


def url(route, *rows):
    return reverse(f"tracing:{route}", args=["bolton-ct", *(row.pk for row in rows)])


def said(response):
    assert response.status_code == 200
    return " ".join(strip_tags(re.sub(r"<script.*?</script>", "", response.text, flags=re.DOTALL)).split())


def test_upstream_gives_the_pipes_parcels_cases_and_gap(street, staff_client, actor):
    open_case(actor, place="1 Mill Ln.", summary="Paint in the gutter")
    open_case(actor, place="9 Far Road", summary="Too far off")
    lon, lat = spot(500, -50)
    Complaint.objects.create(town=actor.town, number="C-7", lon=lon, lat=lat, received_on=date(2025, 5, 1))
    text = said(staff_client.get(url("up", street["OF-1"])))
    assert "5 pipes (1,300 ft) and 6 structures" in text
    assert "open MH-2 first. That leaves 700 ft to search if the discharge is there, or 600 ft if it is not" in text
    assert text.index("7 Mill Lane") < text.index("Pat Pine")
    assert "Paint in the gutter" in text
    assert "Complaint C-7" in text
    assert "Far Road" not in text
    assert "Possibly connected: 1 pipe (260 ft) and 1 structure; there is a gap of 40 ft" in text
    assert '"COMMERCIAL",90' in staff_client.get(url("up", street["OF-1"]), {"format": "csv"}).text
    included = staff_client.get(url("up", street["OF-1"]), {"include": [f"p{street['P-5'].pk}-0-1", "\0", "s0"]})
    assert "6 pipes (1,600 ft)" in said(included)


def test_a_spill_is_followed_to_the_water(street, staff_client, actor):
    lon, lat = spot(630, 140)
    spill = open_case(actor, place=add_property(actor, address="By the basin", lon=lon, lat=lat), summary="Diesel")
    assert url("case", spill) in staff_client.get(spill.get_absolute_url()).text
    for page in (staff_client.get(url("case", spill)), staff_client.get(url("spot"), {"lat": lat, "lon": lon})):
        assert "Outfall OF-1, into Mill Brook700 ft of pipe from CB-1" in said(page)
        assert "CB-1 50 ft off" in said(page)
        assert [(stop.name, round(meters / 0.3048)) for stop, meters, _ in page.context["stops"]] == [
            ("CB-1", 0), ("MH-2", 100), ("MH-1", 400), ("OF-1", 700),
        ]  # fmt: skip
    assert "pipes stop at the end of pipe P-5, after 260 ft" in said(staff_client.get(url("down", street["MH-5"])))
    assert "not on the map yet" in said(
        staff_client.get(url("case", open_case(actor, place="Somewhere", summary="Oil")))
    )
    assert "No basin is mapped within 1,000 ft" in said(staff_client.get(url("spot"), {"lat": 41.78, "lon": -72.44}))
    assert "Please check this form" not in said(staff_client.get(url("spot")))
    assert "Give degrees" in said(staff_client.get(url("spot"), {"lat": 95, "lon": -72}))


@pytest.mark.parametrize("has_case", [True, False])
def test_a_search_narrows_to_a_stretch_and_names_a_party(street, staff_client, actor, has_case):
    case = open_case(actor, place="The outfall", summary="Suds") if has_case else None
    staff_client.post(url("start", street["OF-1"]), {"sought": "Suds", "matter": case.pk if case else ""})
    search = Search.objects.get()

    def look(name, result, **more):
        posted = {"key": "page", "asset": street[name].pk, "result": result, **more}
        return said(staff_client.post(url("look", search), posted, follow=True))

    assert "Left to search: 600 ft of 1,300 ft" in look("MH-2", "clean")
    look("MH-2", "clean")
    assert "Left to search: 1,300 ft" in said(staff_client.post(url("withdraw", Look.objects.get()), follow=True))
    assert "From the east (MH-3)" in look("MH-2", "seen")
    assert "The findings disagree. MH-1 was clean" in look("MH-1", "clean")
    assert "MH-5 does not drain to outfall OF-1" in look("MH-5", "seen")
    assert "Pipe P-1 does not bring" in look("MH-2", "seen", pipe=street["P-1"].pk)
    assert "Nothing was recorded" in look("MH-2", "wet")
    assert "Open MH-3 next" in look("MH-2", "seen", pipe=street["P-3"].pk)
    text = look("MH-3", "clean")
    assert "No manhole would narrow it further From MH-3 to MH-2, 300 ft" in text
    assert "1 parcel could be the source" in text
    staff_client.post(url("source", search, street["7 Mill Lane"]), {"evidence": "A dye test."})
    search.refresh_from_db()
    assert search.matter == (case or search.matter)
    assert (search.matter.place.address, search.matter.parties.get().person.name) == ("7 Mill Lane", "Suds & Sons")
    assert "Manhole MH-3: dry and clean." in search.matter.entries.latest("number").note
    assert "This search has ended" in look("MH-4", "clean")
    assert history(actor, search).filter(action="search.looked").count() == 5
    assert verify(actor.town) == []
    assert "The source is 7 Mill Lane" in staff_client.get(url("searches"), {"format": "csv"}).text
    assert "End the search" in said(staff_client.post(url("reopen", search), follow=True))


def test_a_search_can_take_in_what_lies_across_a_gap(street, staff_client, actor):
    search, end = actions.start_search(actor, street["OF-1"]), f"p{street['P-5'].pk}-0-1"
    assert "1,600 ft" in said(staff_client.post(url("include", search), {"end": end, "included": "on"}, follow=True))
    actions.record_look(actor, search, asset=street["MH-5"], result="seen")
    assert "It comes in at MH-5" in said(staff_client.get(url("search", search)))
    assert "No longer on this trace" in said(staff_client.post(url("include", search), {"end": end}, follow=True))
    with pytest.raises(InputError, match="began here"):
        actions.record_look(actor, search, asset=street["OF-1"], result="clean")


def test_each_fault_is_listed_once_however_the_town_is_divided(street, staff_client, monkeypatch):
    street.structure("CB-2", 0, 5000)
    street.pipe("P-7", "MH-1", "MH-3")
    street.pipe("P-8", "X", "Y")
    whole = staff_client.get(url("faults"))
    assert "Gap (1)Loop (1)Dead end (1)On no pipe (1)" in said(whole)
    (gap,) = staff_client.get(url("faults"), {"kind": "gap", "format": "geojson"}).json()["features"]
    assert gap["properties"]["Possibly drains to"] == "MH-4"
    assert gap["geometry"]["coordinates"] == pytest.approx(spot(1240, 0), abs=1e-6)
    monkeypatch.setattr(survey, "PIPES_A_PART", 3)
    parts = [staff_client.get(url("faults"), {"part": part}).context["page"] for part in (1, 2, 3)]
    assert sorted(fault.kind for page in parts for fault in page) == ["dead_end", "gap", "lone", "loop"]


def test_the_file_of_faults_is_right_for_more_pipes_than_can_be_read_at_once(actor, staff_client, monkeypatch):
    town = Street(actor.town)
    for n in range(8):
        town.structure(f"MH-{n}", 0, 2000 * n)
        town.structure(f"OF-{n}", 300, 2000 * n)
        town.pipe(f"P-{n}", f"MH-{n}", f"OF-{n}")
    town.structure("CB-1", 2000, 14_000)
    monkeypatch.setattr(survey, "PIPES_A_PART", 2)
    monkeypatch.setattr(neighborhood, "MOST_PIPES", 5)
    features = staff_client.get(url("faults"), {"format": "geojson"}).json()["features"]
    assert [(one["properties"]["Fault"], one["properties"]["At"]) for one in features] == [("On no pipe", "CB-1")]


def test_roles_and_towns_are_kept_apart(street, actor, client_for, reader, outsider):
    search = actions.start_search(actor, street["OF-1"])
    look = actions.record_look(actor, search, asset=street["MH-2"], result="seen")
    pages = [url("search", search), url("searches"), url("up", street["OF-1"]), url("down", street["CB-1"])]
    changes = [url(route, search) for route in ("look", "include", "end", "edit", "reopen")]
    changes += [url("withdraw", look), url("start", street["OF-1"]), url("source", search, street["1 Mill Lane"])]
    reading, elsewhere = client_for(reader), client_for(outsider)
    assert all("Withdraw" not in said(reading.get(page)) for page in pages)
    assert {reading.post(page).status_code for page in changes} == {403}
    others = [page.replace("bolton-ct", "chicopee-ma") for page in pages + changes if page != url("searches")]
    assert {elsewhere.post(page).status_code for page in others} == {404}


@pytest.mark.parametrize("drawn", [True, False])
def test_a_long_main_is_read_as_far_as_it_goes_and_no_farther(actor, drawn, django_assert_max_num_queries, monkeypatch):
    main = Street(actor.town)
    for n in range(41):
        main.structure(f"MH-{n}", 500 * n, 0)
        ends = {"line": [(500 * n + 500, 0), (500 * n, 0)]} if drawn else {"upper": f"MH-{n + 1}", "lower": f"MH-{n}"}
        main.pipe(f"P-{n}", **ends)
    main.structure("MH-far", 0, 20_000)
    with django_assert_max_num_queries(45):
        trace = trace_from(actor, main["MH-0"])
    assert len(trace.reach.links) == 41
    assert f"s{main['MH-far'].pk}" not in trace.network.nodes
    assert len(trace_from(actor, main["MH-40"], down=True).reach.links) == 40
    monkeypatch.setattr(neighborhood, "MOST_PIPES", 20)
    assert trace_from(actor, main["MH-0"]).cut_short


def test_a_network_with_no_locations_is_traced_by_name(actor, staff_client):
    table = Street(actor.town)
    for n in range(5):
        table.structure(f"MH-{n}")
    for n in range(4):
        table.pipe(f"P-{n}", f"MH-{n + 1}", f"MH-{n}")
    assert "open MH-2 first. That leaves 2 pipes" in said(staff_client.get(url("up", table["MH-0"])))
