"""The benchmark's town in small, with the short cuts that a large town takes switched on."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.town.build import build
from benchmarks.town.facts import facts_of
from benchmarks.town.views import VIEWS
from outfall.web.accounts.models import User
from outfall.web.assets.actions import add_asset, edit_asset, set_retired
from outfall.web.assets.models import Asset
from outfall.web.integrity.checking import check
from outfall.web.matters import concordance
from outfall.web.matters.actions import close_case, open_case
from outfall.web.places.actions import add_person, add_property, edit_person, edit_property
from outfall.web.screening import index as screening
from outfall.web.screening.models import Ranking
from outfall.web.starting.actions import show_on_today
from outfall.web.towns import remembered
from outfall.web.towns.access import Actor

MOST_QUERIES = {"Today": 34, "Case list": 16, "Search": 30, "A case page": 45, "Map": 50}
"""Of a view, however many rows it shows."""


def drawn(layer):
    """A cell's middle is a sum, whose last digit depends on the order."""
    cells = sorted(count for *_, count in layer.get("cells", ()))
    return cells, sorted(layer.get("points", ())), sorted(layer.get("shapes", ()))


@pytest.fixture
def as_if_large(monkeypatch):
    def switch_on():
        monkeypatch.setattr(remembered, "FEW", 0)
        monkeypatch.setattr(remembered, "_held", {})
        monkeypatch.setattr(concordance, "SHELVE_AT", 1)

    return switch_on


def test_a_built_town_verifies_and_each_view_is_the_same_in_few_queries(
    make_town, now, set_clock, client_for, as_if_large, monkeypatch
):
    town = build(120, now)
    facts, client = facts_of(town), client_for(user := User.objects.earliest("pk"))
    assert [facts["sizes"][name] for name in ("matters", "entries", "structures")] == [120, 1200, 240]
    assert check(town).problems == []
    show_on_today(Actor.of(user, town, now), wanted=False)
    monkeypatch.setattr("outfall.web.maps.layers.MOST_POINTS", 200)
    monkeypatch.setattr("outfall.web.maps.layers.MOST_SHAPES", 200)

    def shown(name):
        answers = [client.get(facts["root"] + path) for path in VIEWS[name](facts, 1)]
        assert {one.status_code for one in answers} == {200}, name
        return [
            [line for line in one.text.splitlines() if "csrf" not in line and 'name="key"' not in line]
            if "html" in one["Content-Type"]
            else drawn(one.json())
            for one in answers
        ]

    plain = {name: shown(name) for name in VIEWS}
    as_if_large()
    concordance.shelve(town)
    for name in VIEWS:
        assert shown(name) == plain[name], name
        with CaptureQueriesContext(connection) as queries:
            shown(name)
        assert len(queries) <= MOST_QUERIES[name.partition(",")[0]], name


def test_what_is_remembered_follows_each_change(actor, staff_client, as_if_large, monkeypatch):
    as_if_large()
    monkeypatch.setattr("outfall.web.maps.layers.MOST_POINTS", 0)

    def found(words):
        kinds = staff_client.get("/t/bolton-ct/search/", {"q": words}).context["found"]
        return [row.name for some in kinds.values() for row in some.rows]

    def counted():
        answer = staff_client.get("/t/bolton-ct/map/layers/structures/", {"box": "-73,41,-72,42", "zoom": 3})
        return answer.json()["cells"]

    person = add_person(actor, name="Quincy Quill")
    add_person(actor, name="Quincy Other")
    basin = add_asset(actor, kind="catch_basin", name="CB-1", location="Elm", lon=-72.4, lat=41.7)
    assert (found("quill QUIN"), found("elm b-1"), counted()) == (["Quincy Quill"], ["CB-1"], [[-72.4, 41.7, 1]])
    edit_person(actor, person, version=1, name="Zed Zither")
    edit_asset(actor, basin, version=1, location="Oak", lon=-72.5)
    add_asset(actor, kind="manhole", name="MH-1", lon=-72.3, lat=41.7)
    assert (found("quill"), found("zither"), found("oak")) == ([], ["Zed Zither"], ["CB-1"])
    assert counted() == [[-72.4, 41.7, 2]]
    set_retired(actor, basin, retired=True, reason="Paved over")
    assert counted() == [[-72.3, 41.7, 1]]


def test_a_case_ranks_anew_only_the_outfall_beside_it(actor, monkeypatch):
    for name, lon in (("OF-1", -72.40), ("OF-2", -72.45)):
        add_asset(actor, kind=Asset.Kind.OUTFALL, name=name, lon=lon, lat=41.7)
    place, rank, asked = add_property(actor, address="1 Elm Street"), screening._rank, []
    screening.refresh(actor)
    monkeypatch.setattr(screening, "_rank", lambda *given: (asked.append(given[2]), rank(*given)))

    def ranked():
        asked.clear()
        screening.refresh(actor)
        return [some and some[0].name for some in asked], [one.asset.name for one in Ranking.objects.all()]

    case = open_case(actor, place=place, summary="Suds")
    assert ranked() == ([], [])
    edit_property(actor, place, version=1, lon=-72.40, lat=41.7)
    assert ranked() == (["OF-1"], ["OF-1"])
    edit_property(actor, place, version=2, lon=-72.45)
    assert ranked() == ([None], ["OF-2"])
    close_case(actor, case, outcome="no_violation")
    assert ranked() == (["OF-2"], [])
