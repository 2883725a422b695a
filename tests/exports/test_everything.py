import csv
import io
import json
import re
from hashlib import sha256
from zipfile import ZipFile

import pytest
import shapely
from django.apps import apps

from outfall import law
from outfall.web.assets.models import Pipe
from outfall.web.exports import everything
from outfall.web.exports.everything.tables import catalog, tables
from outfall.web.files.actions import store
from outfall.web.files.models import Sealing
from outfall.web.files.sealing import index_sealings
from outfall.web.letters.models import Issue
from outfall.web.matters.models import Entry
from outfall.web.places.actions import add_person
from outfall.web.reminders.models import Mailer
from outfall.web.towns.access import Actor
from tests.cli.command import run  # noqa: F401
from tests.letters.desk import Desk

ADDRESS = "/t/bolton-ct/exports/everything/"


def test_every_model_is_exported_or_deliberately_left_out():
    """Decide in src/outfall/web/exports/everything/tables.yaml."""
    decided = [*catalog()["exported"], *(label for labels in catalog()["left out"].values() for label in labels)]
    assert sorted(decided) == sorted(model._meta.label for model in apps.get_models())
    assert len({table.name for table in tables().values()}) == len(tables())
    for label, listed in catalog()["exported"].items():
        names = {field.name for field in apps.get_model(label)._meta.fields}
        assert {*listed.get("without", ()), *listed.get("columns", ())} <= names, label
        assert listed.keys() <= {"file", "about", "columns", "without"}, label
    columns = [f"{table.name}.{field.name}" for table in tables().values() for field in table.fields]
    assert [one for one in columns if re.search(r"\..*(password|secret|token|seed|lookup|recovery)", one)] == []
    assert [table.name for table in tables().values() if table.is_shared] == ["staff-accounts", "rulebooks"]


def read(content):
    with ZipFile(io.BytesIO(content)) as zipped:
        assert len({name.casefold() for name in zipped.namelist()}) == len(zipped.namelist())
        return {name: zipped.read(name) for name in zipped.namelist()}


def sheet(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_a_town_leaves_with_all_of_its_own_and_nothing_else(
    actor, administrator, outsider, actor_for, client_for, staff_client, set_clock, tmp_path
):
    desk = Desk(actor)
    desk.issue()
    add_person(actor, name="=Zoë 李")
    line = shapely.LineString([(-72.4, 41.7), (-72.400000001, 41.8)])
    Pipe.objects.create(town=actor.town, name="P-1", shape=line.wkb, west=0, south=0, east=0, north=0)
    Mailer.objects.create(town=actor.town, port=25, sealed_password="the mail password")
    entry = Entry.objects.filter(matter=desk.matter).first()
    entry.files.add(store(actor, b"One", "What?.txt"), store(actor, b"Two", "what*.TXT"), store(actor, b"3", "con.txt"))
    sealed = store(actor, b"A medical note", "Diagnosis.txt")
    Sealing.objects.create(town=actor.town, sha256=sealed.sha256, sealed_at=actor.now)
    index_sealings(actor.town)
    elsewhere = Desk(actor_for(outsider), name="Elsie Faraway")
    Entry.objects.filter(matter=elsewhere.matter).first().files.add(store(elsewhere.actor, b"Faraway", "theirs.txt"))

    assert staff_client.post(ADDRESS).status_code == 403
    assert client_for(outsider).post(ADDRESS).status_code == 404
    files = read(client_for(administrator).post(ADDRESS).getvalue())
    whole = b"".join(files.values()).lower()
    for absent in ("Faraway", "chicopee-ma", outsider.name, administrator.password, "mail password", "medical note"):
        assert absent.lower().encode() not in whole, absent

    assert (
        files["letters/2026-001/2026-03-02 Notice of violation to Robin Sample.pdf"] == Issue.objects.get().file.read()
    )
    assert [files[f"files/cases/2026-001/{name}"] for name in ("What-.txt", "what- (2).TXT", "_con.txt")] == [
        b"One",
        b"Two",
        b"3",
    ]
    *present, withheld = sheet(files["files.csv"])
    assert [sha256(files[row["File in this export"]]).hexdigest() for row in present] == [r["SHA-256"] for r in present]
    assert (withheld["File in this export"], withheld["Note"]) == ("", "Sealed.")
    assert b"Diagnosis" not in files["tables/stored-files.json"]

    rows = {name[7:-5]: json.loads(files[name]) for name in files if re.fullmatch(r"tables/.*\.json", name)}
    columns = sheet(files["columns.csv"])
    for name, listed in rows.items():
        headings, *cells = csv.reader(io.StringIO(files[f"tables/{name}.csv"].decode("utf-8-sig"), newline=""))
        assert (headings, len(cells)) == ([one["Column"] for one in columns if one["Table"] == name], len(listed))
    for column in (one for one in columns if one["Refers to"]):
        table, key = column["Refers to"].split(".")
        assert {row[column["Column"]] for row in rows[column["Table"]]} <= {None, *(row[key] for row in rows[table])}
    assert (rows["people"][-1]["name"], sheet(files["tables/people.csv"])[-1]["name"]) == ("=Zoë 李", "'=Zoë 李")
    assert {row["name"] for row in rows["staff-accounts"]} == {"Ada Alder", "Cole Cedar"}
    assert len(rows["case-entries-files"]) == Entry.files.through.objects.count() - 1
    assert shapely.from_wkt(rows["pipes"][0]["shape"]) == line
    assert json.loads(files["map/pipes.geojson"])["features"][0]["geometry"]["coordinates"][0] == [-72.4, 41.7]

    chain = ""
    for row in rows["log"]:
        assert (chain := sha256((chain + row["body"]).encode()).hexdigest()) == row["hash"]
    assert (chain, row["action"]) == (rows["log-end"][0]["hash"], "town.exported")
    for name in (name for name in files if name.startswith("rulebook/")):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(files[name])
    assert law.read_rulebook(tmp_path / "rulebook") == json.loads(rows["rulebooks"][0]["content"])

    everything.write(Actor.local(actor.town, actor.now), local := io.BytesIO())
    assert read(local.getvalue())["sealed/Diagnosis.txt"] == b"A medical note"


@pytest.mark.parametrize("options", [(), ("--output", "town.csv"), ("--output", "town.zip", "--format", "csv")])
def test_the_command_asks_for_a_zip_file(run, options):  # noqa: F811
    code, _, error = run("export", "all", "--town", "bolton-ct", *options)
    assert code == 2 and "Give --output town.zip" in error
