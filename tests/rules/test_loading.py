"""Loading a rulebook in the browser and by command, and downloading it again."""

import json
from datetime import date

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall import law
from outfall.cli import main, rulebooks
from outfall.law.checking import bundles, copies
from outfall.law.rulebooks import SHIPPED
from outfall.web.rules import loading
from outfall.web.rules.updates import is_offered
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import add_town, store_rulebook
from outfall.web.towns.models import Membership, Role, Town
from tests.matters.clerk import Clerk

PAGE = "/t/starter/settings/rulebook/"


@pytest.fixture
def town(db, now, set_clock, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"
    return add_town(law.read_rulebook(copies.STARTER), now)[0]


@pytest.fixture
def browser(client_for, administrator):
    return client_for(administrator)


def edited(*edits):
    files = copies.files_of(copies.STARTER)
    for name, right, wrong in edits:
        assert right in files[name]
        files[name] = files[name].replace(right, wrong)
    return files


LONGER = ("appeals.yaml", "15 days", "25 days"), ("scenarios/cases.yaml", "2026-03-17", "2026-03-27")
ELSEWHERE = ("rulebook.yaml", "id: starter", "id: elsewhere"), ("rulebook.yaml", "of Anytown", "of Elsewhere")


def load(browser, files):
    return browser.post(PAGE, {"rulebook": SimpleUploadedFile("a.zip", bundles.zipped(files, "a"))}, follow=True)


def confirm(browser, page, **data):
    return browser.post(page.request["PATH_INFO"], {"key": "k", **data}, follow=True)


def downloaded(browser, page=PAGE):
    return bundles.read_bundle([("a.zip", browser.get(f"{page}rulebook.zip").content)])


def test_a_replacement_is_shown_first_and_downloads_as_written(browser, actor, town):
    clerk = Clerk(actor)
    clerk.party()
    clerk.served()
    page = load(browser, edited(*LONGER))
    assert "It would change 1 of 1 open case" in page.text and "Deadlines changed" in page.text
    assert "nothing is saved yet" in confirm(browser, page, seen="something else").text
    assert clerk.clocks()["appeal"][0] == date(2026, 5, 19)
    assert "now works under" in confirm(browser, page, seen=page.context["effects"].mark).text
    clerk.actor.town.refresh_from_db()
    assert clerk.clocks()["appeal"][0] == date(2026, 5, 29)
    files = downloaded(browser)
    assert "# A right lapses." in files["appeals.yaml"] and "2026-03-27" in files["scenarios/cases.yaml"]


def test_a_rulebook_with_no_files_on_record_downloads_whole(browser, town):
    with bundles.unpacked(downloaded(browser)) as folder:
        assert law.read_rulebook(folder) == json.loads(town.rulebook.content)
    starter = bundles.read_bundle([("a.zip", browser.get(f"{PAGE}starter.zip").content)])
    assert "id: my-town" in starter["rulebook.yaml"]
    assert "clocks" in json.loads(browser.get(f"{PAGE}schema.json").content)["properties"]


def test_errors_are_listed_and_nothing_is_kept(browser):
    files = edited(("appeals.yaml", "party: town", "party: <b>city"))
    loose = [SimpleUploadedFile(name.rpartition("/")[2], text.encode()) for name, text in files.items()]
    page = browser.post(PAGE, {"rulebook": loose}).text
    assert "2 errors" in page and "appeals.yaml, line" in page and "&lt;b&gt;city" in page
    assert "Choose a zip" in browser.post(PAGE, {}).text
    assert "leaves its folder" in load(browser, {"rulebook.yaml": "", "../../x.yaml": ""}).text


def test_a_rulebook_without_a_recorded_step_is_refused(browser, actor):
    clerk = Clerk(actor)
    clerk.party()
    clerk.served()
    clerk.record("compliance_reported", "2026-05-06")
    files = edited(("events.yaml", "  - compliance_reported\n", "  - told\n"))
    files["zz.yaml"] = "correction: {reported: told}\nevents:\n  told: {label: T, action: T, topic: T}\n"
    files["zz.yaml"] += "  reinspected: {suggest: null}\n"
    files["events.yaml"] = files["events.yaml"].replace(
        "compliance_reported:\n    sent_in:", "compliance_reported: null #"
    )
    assert "no place for &quot;Compliance reported" in load(browser, files).text


def test_only_an_administrator_of_every_town_starts_another(browser, administrator, actor_for, town, client_for, actor):
    assert client_for(actor.user).post(PAGE, {}).status_code == 403
    page = load(browser, edited(*ELSEWHERE))
    for _ in range(2):
        assert confirm(browser, page).request["PATH_INFO"].startswith("/t/elsewhere/")
    assert Town.objects.get(slug="elsewhere").name == "Town of Elsewhere"
    assert "id: elsewhere" in downloaded(browser, "/t/elsewhere/settings/rulebook/")["rulebook.yaml"]
    assert "already has this id" in load(browser, edited(*ELSEWHERE)).text

    Membership.objects.filter(town__slug="elsewhere").update(role=Role.COORDINATOR)
    page = load(browser, edited(("rulebook.yaml", "id: starter", "id: third")))
    assert "Only an administrator of every town" in page.text and "Set it up" not in page.text
    assert confirm(browser, page, key="other").status_code == 403
    assert Town.objects.count() == 2
    with pytest.raises(PermissionDenied):
        loading.keep(actor, loading.examine(edited()))


def test_the_command_replaces_only_when_told(actor_for, administrator, town, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(rulebooks, "acting_in", lambda slug: actor_for(administrator))
    copies.write_files(tmp_path / "new", edited(*LONGER))
    for flags, period in (([], "15 days"), (["--yes"], "25 days")):
        main(["rules", "replace", str(tmp_path / "new"), "--town", "starter", *flags])
        assert str(Town.objects.get().rules.clocks["appeal"].due.count) == period
    copies.write_files(tmp_path / "other", edited(*ELSEWHERE))
    with pytest.raises(SystemExit, match="2"):
        main(["rules", "replace", str(tmp_path / "other"), "--town", "starter", "--yes"])
    assert "give it id: starter" in capsys.readouterr().err


def test_an_entered_amendment_outlives_a_replacement_and_is_in_the_download(browser, town):
    changes = {"clocks": {"decide": {"due": {"count": "12 days"}}}}
    act = {"label": "Longer", "cite": "Ord. 2", "effective": "2026-04-01", "entered": "true", "changes": changes}
    town.rulebook = store_rulebook(json.loads(town.rulebook.content) | {"amendments": {"longer": act}})
    town.save()
    page = load(browser, edited(*LONGER))
    confirm(browser, page, seen=page.context["effects"].mark)
    files = downloaded(browser)
    assert "scenarios/cases.yaml" in files
    with bundles.unpacked(files) as folder:
        clocks = law.load_rulebook(folder).on(date(2026, 4, 1)).clocks
    assert [str(clocks[name].due.count) for name in ("appeal", "decide")] == ["25 days", "12 days"]


def test_an_edited_copy_of_a_shipped_rulebook_is_offered_no_update(town, now, tmp_path):
    files = copies.files_of(SHIPPED / "bolton-ct") | {"ours.yaml": "# Ours.\nclocks: {appeal: {label: Our appeal}}\n"}
    copies.write_files(tmp_path / "edited", files)
    added = add_town(law.read_rulebook(tmp_path / "edited"), now)[0]
    actor = Actor.local(added, now)
    assert is_offered(actor)
    loading.note_own_rulebook(added, str(tmp_path / "edited"), now)
    assert not is_offered(actor)
    assert loading.editable(actor)["ours.yaml"].startswith("# Ours.")
