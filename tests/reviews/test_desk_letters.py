"""The comment letter, and revisions."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from outfall.readers.yamlfile import parse_yaml
from outfall.web.reviews.models import IssuedLetter
from outfall.web.towns.actions import edit_letterhead
from outfall.web.towns.log import verify
from outfall.web.towns.models import Role
from tests.letters.desk import LETTERHEAD
from tests.reviews.desk import BAKERY, Desk, text_of

NEAR = BAKERY.replace("basement_distance_ft: 45", "basement_distance_ft: 18")


@pytest.fixture
def town(make_town):
    return make_town("chicopee-ma")


@pytest.fixture
def desk(staff_client, town):
    return Desk(staff_client, town)


def words_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages[:3]).split())


def test_an_issued_letter_is_kept_with_its_plan(desk, actor, town):
    edit_letterhead(actor, version=1, **LETTERHEAD)
    revision = desk.start()
    assert "What would pass</legend>" not in text_of(desk.get("findings", revision))
    ways = desk.get("findings", revision, ways="peak_rate_2yr").context["sections"][0]["rows"][0]["remedies"]
    desk.judge(revision, "peak_rate_2yr", letter=[ways[0].id], comment="Mind the driveway.")
    desk.judge(revision, "nitrogen", comment="Another finding is saved, and the tick stays.")
    values = desk.form_of("letter", revision) | {"to": "Robin Sample\n1 Example Way", "issue": ""}
    assert [desk.post("letter", revision, **values).status_code for _ in range(2)] == [302, 302]
    letter = IssuedLetter.objects.get()
    pdf = letter.file.read()
    said = words_of(pdf)
    for part in ("1 Town Hall Square", "Robin Sample", "Mind the driveway.", " ".join(ways[0].text.split())[:30]):
        assert part in said
    desk.judge(revision, "peak_rate_2yr", comment="Second thoughts.")
    assert b"".join(desk.client.get(letter.file.get_absolute_url()).streaming_content) == pdf
    kept = parse_yaml(desk.get("issued_plan", revision, letter).content.decode())
    assert kept["judgments"]["peak_rate_2yr"]["comment"] == "Mind the driveway."
    assert "The review has changed since." in text_of(desk.get("letter", revision))
    assert verify(town) == []


def test_a_preview_shows_what_is_typed_and_saves_nothing(desk):
    revision = desk.start("", name="Mock Mall")
    shown = desk.post("letter", revision, **desk.form_of("letter", revision) | {"to": "Robin Sample", "preview": ""})
    text = words_of(b"".join(shown.streaming_content))
    assert "Robin Sample" in text
    assert "DRAFT" in text
    revision.refresh_from_db()
    assert (revision.version, IssuedLetter.objects.count()) == (1, 0)


def test_a_letter_is_not_issued_unsigned_misaddressed_or_unseen(desk):
    revision = desk.start("", name="Mock Mall")
    values = desk.form_of("letter", revision) | {"issue": ""}
    for name, typed in {"reviewer": "", "to": "A line\n" * 12}.items():
        assert list(desk.post("letter", revision, **values | {name: typed}).context["form"].errors) == [name]
    desk.judge(revision, "locus_map", status="pass")
    assert "so nothing was issued" in text_of(desk.post("letter", revision, **values))
    assert not IssuedLetter.objects.exists()


def test_a_new_revision_carries_the_reviewers_work_and_is_compared(desk):
    first = desk.start(NEAR)
    desk.judge(first, "basement_setback", status="fail", comment="Move the basin.")
    desk.post("letter", first, **desk.form_of("letter", first) | {"reference": "SW 1", "remarks": "For the first."})
    assert list(desk.take("", first, received_on="2026-03-01").context["form"].errors) == ["received_on"]
    second = desk.start(BAKERY.replace("area_acres: 1.2, cn: 70", "area_acres: 1.2, cn: 72"), first)
    assert second.data["letter"] == {"to": "Placeholder Engineering", "reference": "SW 1", "reviewer": "Cole Cedar"}
    assert desk.finding(second, "basement_setback").status == "pass"
    page = desk.get("revisions", second)
    assert [row["change"].id for row in dict(page.context["groups"])["Resolved"]] == ["basement_setback"]
    assert sorted(one["values"] for one in page.context["edits"]) == [("18", "45"), ("70", "72")]
    assert "The existing model changed" in text_of(page)
    assert "setback from basements (fails)" in text_of(page)
    third = desk.start("", first)
    assert (third.number, third.data["existing"]) == (3, second.data["existing"])
    assert desk.get("revisions", first, **{"from": 3, "to": 1}).context["earlier"] == first


def test_readers_cannot_issue_and_strangers_find_nothing(desk, client_for, reader, make_town, make_user, town):
    revision = desk.start("", name="Mock Mall")
    reading = Desk(client_for(reader), town)
    assert reading.get("preview", revision)["Content-Type"] == "application/pdf"
    assert [reading.post(route, revision, issue="").status_code for route in ("letter", "revise")] == [403, 403]
    stranger = Desk(client_for(make_user(make_town("bolton-ct"), Role.ADMINISTRATOR)), town)
    assert {stranger.get(route, revision).status_code for route in ("letter", "preview", "revisions")} == {404}
