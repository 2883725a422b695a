"""The letter's warnings, correcting a revision, and the words for a place in a plan."""

from datetime import date

import pytest

from outfall.web.reviews import letters
from outfall.web.reviews.desk_words import place
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import change_plan
from outfall.web.towns.models import Role
from tests.reviews.desk import Desk, text_of


@pytest.fixture
def town(make_town):
    return make_town("chicopee-ma")


@pytest.fixture
def desk(staff_client, town):
    return Desk(staff_client, town)


def test_the_letter_names_a_finding_whose_ticked_suggestion_is_gone(desk, actor, monkeypatch):
    searched, search = [], letters.remedies_of
    monkeypatch.setattr(letters, "remedies_of", lambda *args: searched.append(args[2]) or search(*args))
    revision = desk.start()
    ways = desk.get("findings", revision, ways="peak_rate_2yr").context["sections"][0]["rows"][0]["remedies"]
    desk.judge(revision, "peak_rate_2yr", letter=[ways[0].id])
    assert "no longer applies" not in text_of(desk.get("letter", revision))
    assert searched == ["peak_rate_2yr"]
    data, point = revision.data, ways[0].id.partition("/")[0]
    for node in (one for side in ("existing", "proposed") for kind in data[side].values() for one in kind):
        node["to"] = "Elsewhere" if node["to"] == point else node["to"]
    revision = change_plan(actor, revision, revision.version, "Renamed a design point.", data)
    finding = desk.finding(revision, "peak_rate_2yr")
    assert finding.status == "fail"
    assert f"{finding.label}</a> no longer applies" in text_of(desk.get("letter", revision))
    desk.judge(revision, "peak_rate_2yr", status="pass")
    assert "Untick it to clear it." in text_of(desk.get("findings", revision))
    desk.judge(revision, "peak_rate_2yr", letter=[])
    assert "no longer applies" not in text_of(desk.get("letter", revision))


def test_the_letter_warns_until_it_has_an_addressee(desk):
    revision = desk.start("", name="Mock Mall")
    assert "has no addressee" in text_of(desk.get("letter", revision))
    desk.post("letter", revision, **desk.form_of("letter", revision) | {"to": "Robin Sample"})
    assert "has no addressee" not in text_of(desk.get("letter", revision))
    assert "has no addressee" not in text_of(desk.get("letter", desk.start()))


def test_a_date_and_a_name_are_corrected_once_and_logged(desk):
    first = desk.start("", name="Mock Mal", received_on="2026-02-10")
    second = desk.start("", first, received_on="2026-02-20")
    assert desk.url("correct", first) in text_of(desk.get("revisions", second))
    for revision, day, cause in ((first, "2026-02-21", "later"), (second, "2026-02-09", "earlier")):
        refused = desk.post("correct", revision, **desk.form_of("correct", revision) | {"received_on": day})
        assert f"cannot be {cause}" in refused.context["form"].errors["received_on"][0]
    coming = desk.form_of("correct", second) | {"received_on": "2099-01-01"}
    assert list(desk.post("correct", second, **coming).context["form"].errors) == ["received_on"]
    opened = desk.form_of("correct", first)
    values = opened | {"name": "Mock Mall", "received_on": "2026-02-01"}
    assert [desk.post("correct", first, **values).status_code for _ in range(2)] == [302, 302]
    assert "changed after you opened" in text_of(desk.post("correct", first, **opened | {"name": "Other"}))
    assert [(one.project.name, one.data["project"]["name"], one.received_on) for one in Revision.objects.all()] == [
        ("Mock Mall", "Mock Mall", date(2026, 2, 1)),
        ("Mock Mall", "Mock Mall", date(2026, 2, 20)),
    ]
    page = text_of(desk.get("revisions", first))
    assert page.count("Corrected the date received from") == 1
    assert "from “Mock Mal” to “Mock Mall”" in page


def test_only_the_towns_coordinators_correct(desk, client_for, reader, make_town, make_user, town):
    revision = desk.start("", name="Mock Mall")
    reading = Desk(client_for(reader), town)
    assert "Correct the date" not in text_of(reading.get("revisions", revision))
    assert reading.post("correct", revision).status_code == 403
    stranger = Desk(client_for(make_user(make_town("bolton-ct"), Role.ADMINISTRATOR)), town)
    assert stranger.post("correct", revision).status_code == 404


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("proposed, catchments S2, cn", "Proposed drainage, catchment S2, curve number"),
        ("existing, ponds P1, outlets 2, invert_ft", "Existing drainage, pond P1, outlet 2, invert (ft)"),
        ("proposed, catchments", "Proposed drainage, catchments"),
        ("claimed, proposed", "The applicant's figures for the proposed drainage"),
        ("claimed, rainfall_in", "The applicant's figures, rainfall (in)"),
    ],
)
def test_a_place_in_a_plan_is_in_plain_words(path, words):
    assert place(path) == words


def test_flows_words_a_fault_as_the_other_tabs_do(desk, actor):
    revision = desk.start()
    change_plan(actor, revision, 1, "Entered a figure.", revision.data | {"claimed": {"proposed": {"S9": {"cn": 70}}}})
    for route in ("findings", "flows"):
        assert "The applicant's figures for the proposed drainage: " in text_of(desk.get(route, revision))
