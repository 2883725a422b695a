import json
import shutil
from datetime import date

import pytest

from outfall.cli import main
from outfall.law.rulebooks import SHIPPED
from outfall.web.rules.actions import add_closure
from tests.api.caller import PLAN_FILE, plan

pytestmark = pytest.mark.same_queries
CASE = "as_of: 2026-05-20\nevents:\n  - {event: notice_issued, at: 2026-05-04}\n"
FILES = {
    "docket": f"town: Bolton CT\n{CASE}",
    "discharge": json.dumps({"town": "north-salem-ny", "source": "other", "note": "\N{DROPLET}"}, ensure_ascii=False),
    "review": PLAN_FILE.read_text(),
}


@pytest.mark.parametrize("command", FILES)
def test_a_posted_file_gives_what_the_command_does(api, command, tmp_path, capsys):
    (path := tmp_path / "file.yaml").write_text(FILES[command], encoding="utf-8")
    main([command, str(path), "--json", *["--no-suggestions"] * (command == "review")])
    address = f"/calculations/{command}" + "?suggestions=false" * (command == "review")
    body = json.loads(FILES[command]) if command == "discharge" else FILES[command].encode("utf-16")
    assert api.send("POST", address, body).text == capsys.readouterr().out.strip()


def test_without_a_town_the_towns_own_closures_count(api, actor):
    served = CASE + "  - {event: notice_served, at: 2026-05-04 10:00, method: hand}\n"

    def dues(body):
        return {clock["id"]: clock["due"] for clock in api.post("/calculations/docket", body)["clocks"]}

    shipped = dues(f"town: chicopee-ma\n{served}")
    assert dues(served) == shipped
    add_closure(actor, first=date.fromisoformat(shipped["submit_correction_plan"]), reason="Snow")
    assert (
        dues(served) == dues(f"town: chicopee-ma\nclosures: [{shipped['submit_correction_plan']}]\n{served}") != shipped
    )
    assert dues(f"town: chicopee-ma\n{served}") == shipped


def test_a_stored_plan_is_reviewed_as_its_file_is(api):
    first = api.post("/plans", {"plan": plan()})
    second = api.post("/plans", {"plan": plan(), "project": first["project"]["id"]})
    assert (second["revision"], second["project"]["name"]) == (2, "Sample Street Bakery")
    stored = api.get(f"/plans/{second['id']}/review?suggestions=false")
    assert stored == api.post("/calculations/review?suggestions=false", plan() | {"town": None})


def test_nothing_posted_names_a_path_on_the_server(api, tmp_path, monkeypatch):
    shutil.copytree(SHIPPED / "chicopee-ma", tmp_path / "mine")
    (tmp_path / "rain.csv").write_text("Private words")
    monkeypatch.chdir(tmp_path)
    for command in FILES:
        for body in (
            {"town": "mine"},
            {"Town": str(tmp_path / "mine")},
            {"town": "mine/rulebook.yaml"},
            {"town": ["mine"]},
        ):
            assert api.refused("POST", f"/calculations/{command}", body) == (422, "invalid", "town")
    rainy = {"project": {"name": "Shops"}, "rainfall": {"atlas14": "rain.csv"}}
    for path, body in (("/calculations/review", rainy), ("/plans", {"plan": rainy})):
        assert "under atlas14_text" in api.send("POST", path, body).json()["error"]
