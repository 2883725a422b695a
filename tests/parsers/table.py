"""Every parser that needs no database, with good samples and the way to damage them."""

import json
import os
import warnings
from collections.abc import Callable
from datetime import date
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest import mock
from zoneinfo import ZoneInfo

from django.core.files.base import ContentFile
from openpyxl import Workbook
from PIL import Image

from outfall import law
from outfall.hydrology import read_model
from outfall.hydrology.atlas14 import read_download
from outfall.hydrology.hydrocad import read_hydrocad
from outfall.hydrology.hydrocad_text import model_file
from outfall.hydrology.treatment import Tables
from outfall.law.checking.bundles import read_bundle
from outfall.law.checking.check import check_rulebook
from outfall.law.schema.basics import Period
from outfall.law.schema.letters import blanks_in
from outfall.law.schema.parts import Condition
from outfall.readers import coordinates, dates, numbers
from outfall.readers.censored import read_censored
from outfall.readers.files import read_table
from outfall.readers.parts import build
from outfall.readers.text import decode, identifier
from outfall.readers.yamlfile import parse_yaml, read_yaml
from outfall.review import read_plan
from outfall.review.summary import quick_check
from outfall.web import home
from outfall.web.backups import archive
from outfall.web.files.sniffing import sniff
from outfall.web.integrity.checking import read_seal
from outfall.web.maps.viewport import Viewport
from outfall.web.permits.monitoring import read_result
from outfall.web.places.addresses import address_key
from outfall.web.portal.codes import lookup_for
from outfall.web.portal.uploads import fault_of
from outfall.web.reminders import smtp
from outfall.web.reviews.drainage import pasting
from outfall.web.reviews.planfiles import read_upload
from outfall.web.servers.storage import bucket_settings
from outfall.web.spills.phones import Phone
from tests.hydrology.downloads import download
from tests.hydrology.test_hydrocad import PROJECT
from tests.parsers import damage, workbooks
from tests.readers.test_gis_files import shapefile, write
from tests.review.test_summary import LISTING, TABLE

EASTERN = ZoneInfo("America/New_York")
EXAMPLES = Path(__file__).parents[2] / "docs/examples"
CEDAR_BEND = Path(__file__).parents[1] / "law/cedar-bend"
ROWS = (("ID", "Depth", "Hood"), ("CB-1", 4.5, True), (7, "#N/A", date(2026, 3, 2)))


class Parser(NamedTuple):
    read: Callable
    samples: Callable[[], list]
    damage: Callable = damage.text
    names_a_place: bool = False
    """Not for one that is given a single value or a box of text, whose caller names the field."""
    share: float = 1
    """Of the usual number of examples."""


def typed(read, *samples):
    return Parser(read, lambda: samples)


def keyed(read, name):
    return Parser(read, lambda: [read_yaml(EXAMPLES / name)], damage.data, True)


def imported(sample, way=damage.saved):
    return Parser(table_in, lambda: [sample() if callable(sample) else sample], way, True, 0.5)


def in_a_file(read, content):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "upload")).write_bytes(content)
        return read(path)


table_in = partial(in_a_file, read_table)


def manifest_in(listed):
    def read(path):
        with archive.opened(path) as backup:
            backup.check()
            return backup.manifest.contents

    parts = {archive.NOTICE: "", "keys/secret-key": "", "tables/t.jsonl": "", archive.MANIFEST: json.dumps(listed)}
    return in_a_file(read, damage.zip_of(parts))


def mail_server(url):
    with mock.patch.object(os, "environ", {smtp.VARIABLE: url}):
        return smtp.installed_server()


def rulebook_files():
    return {path.relative_to(CEDAR_BEND).as_posix(): path.read_text() for path in sorted(CEDAR_BEND.rglob("*.yaml"))}


def checked(files):
    with TemporaryDirectory() as folder:
        Path(folder, "scenarios").mkdir()
        for name, content in files.items():
            Path(folder, name).write_text(json.dumps(content))
        assert all(one.file and one.line for one in check_rulebook(Path(folder)).findings)
        return law.load_rulebook(folder)


def one_file_damaged(random, files):
    name = random.choice([*files, "rulebook.yaml"])
    return files | {name: damage.data(random, files[name])}


def workbook(rows=ROWS):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(content := BytesIO())
    return content.getvalue()


def layer(make):
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        return make(Path(folder))


def geodatabase(folder):
    parts = write(folder / "storm.gdb", driver="OpenFileGDB", layer="Basins").glob("*.gdbtabl?")
    return damage.zip_of({f"storm.gdb/{one.name}": one.read_bytes() for one in sorted(parts)})


def xls_damaged(random, sample):
    """Mostly its records, which are a small part of the file."""
    in_records = random.random() < 0.7
    return workbooks.xls(damage.binary(random, workbooks.xls_stream())) if in_records else damage.binary(random, sample)


def picture(kind, size=(12, 8)):
    Image.new("RGB", size, "teal").save(content := BytesIO(), kind)
    return content.getvalue()


_EMPTY = ["e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", 0]
MANIFEST = {
    **{"format": 1, "made_at": "2026-03-02T15:00:00+00:00", "release": "0.1.0", "towns": ["Exampleton"]},
    **{"migrations": [["towns", "0001_initial"]], "tables": {"t": {"columns": ["id"], "rows": 0, "last_key": None}}},
    **{"parts": {"keys/secret-key": _EMPTY, "tables/t.jsonl": _EMPTY}, "pooled": False},
}
GEOJSON = """{"type": "FeatureCollection", "crs": {"properties": {"name": "EPSG:4326"}}, "features": [
{"type": "Feature", "id": 1, "properties": {"ID": "A"}, "geometry": {"type": "Point", "coordinates": [-72.6, 42.1]}},
{"properties": {"ID": [2.5]}, "geometry": {"type": "MultiPolygon", "coordinates": [[[[0, 0], [1, 0], [1, 1]]]]}}]}"""
ESRI = """{"spatialReference": {"wkid": 2249}, "fields": [{"name": "On", "type": "esriFieldTypeDate"}], "features": [
{"attributes": {"On": 1772409600000}, "geometry": {"x": 738416, "y": 3012159}},
{"attributes": {"On": null}, "geometry": {"rings": [[[0, 0], [1, 0], [1, 1], [0, 0]]]}}]}"""
KML = """<?xml version="1.0" encoding="UTF-8"?><kml><Document><Folder><name>Drains</name>
<Placemark><name>A</name><ExtendedData><Data name="Depth"><value>4</value></Data></ExtendedData>
<Point><coordinates>-72.6,42.1,0</coordinates></Point></Placemark>
<Placemark><description><![CDATA[<table><tr><td>Depth</td><td>5</td></tr></table>]]></description><Polygon>
<outerBoundaryIs><LinearRing><coordinates>0,0 1,0 1,1 0,0</coordinates></LinearRing></outerBoundaryIs></Polygon>
</Placemark></Folder></Document></kml>"""
CSV = 'Catch basins\n\nID,Depth (ft),Street,Cleaned\nCB-1,4.5,"Mill Lane, north",3/2/2026\n007,"1,250",Elm St,\n'
HTML = "<html><table><tr><th>ID</th><th>Depth</th></tr>\n<tr><td>A&amp;B</td><td>4<br>5</td></tr></table></html>"
YAML = "a: &x {at: March 2, 2026, b: [1, 'two']}\nc:\n\t- <<: *x\n\t\td: !t |\n\t\t\twords\ne: \u201cf\u201d # g\n"
CONDITION = {"all": [{"happened": "notice_served"}, {"not": {"any": [{"reading": "closed_days", "is": "both"}]}}]}
STAGES = "Pond 1\nElevation (ft)\tSurf.Area (sq-ft)\tCum.Store (cubic-feet)\n100.00\t2,500\t0\n104.00\t5,200\t15,400\n"
CATCHMENTS = 'ID, Area (ac), CN, Tc (min), To\n"Roof, east", 0.5, 98, 6 min, Basin\nLawn, 1.5 ac, 74, 0.2 hr,\nTotal, 2'


@cache
def curves():
    tables = Tables.shipped()
    return [tables.text(name, tables.of(name)[:2]) for name in sorted({name for name, _ in tables.curves})]


PARSERS = {
    "encodings": Parser(decode, lambda: ["Café § 7\r\n"], damage.saved),
    "names": typed(identifier, "Certified Mail"),
    "dates": typed(dates.read_date, "Monday, March 2nd, 2026", "2 Mar 26", "20260302"),
    "moments": typed(partial(dates.read_moment, zone=EASTERN), "3/2/2026 at 2:00 p.m. EST", "2026-03-02T14:00:05.5+01"),
    "times": typed(dates.read_time, "2:05 pm", "12 noon"),
    "numbers": typed(numbers.read_float, "-1,250.5", "2.5e3"),
    "counts": typed(numbers.read_count, "1,250"),
    "money": typed(numbers.read_money, "$1,250.50", "20 dollars"),
    "answers": typed(numbers.read_flag, "Yes"),
    "coordinates": typed(coordinates.read_coordinate, "42°30'15.2\"N", "W 71 11.5", "(72.6)"),
    "coordinate systems": typed(coordinates.read_crs, "EPSG:2249", "urn:ogc:def:crs:EPSG::4326", "WGS 84"),
    "map views": typed(lambda box: Viewport.read(*box.partition(" ")[::2]), "-72.7,42.1,-72.5,42.2 14"),
    "lab results": typed(read_censored, "<0.05", "ND (<10)", "TNTC >2,419.6", "4.1 J"),
    "monitoring results": typed(partial(read_result, unit="mg/L"), "<0.05 mg/L", "no discharge"),
    "periods": typed(partial(build, Period), "thirty (30) calendar days", "2 weeks"),
    "conditions": Parser(partial(build, Condition), lambda: [CONDITION], damage.data, True),
    "blanks": typed(blanks_in, "Appeal by [last day to appeal] to [Appeals Body]."),
    "addresses": typed(address_key, "12 N. Main Street, Apt. 3"),
    "phones": typed(lambda shown: Phone(shown).link, "+1 (413) 555-0100, ext. 12"),
    "link codes": typed(lookup_for, "0A1B-2C3D-4E5F-6G7H"),
    "seals": typed(read_seal, "0123 4567-89ab cdef"),
    "public address": typed(home.public_url, "https://stormwater.example.org:8443/"),
    "proxy address": typed(home.trusted_proxy, "192.0.2.5", "2001:db8::1"),
    "database address": typed(partial(home.database, Path()), "postgresql://a:b%40@db.example:5432/c?sslmode=require"),
    "mail address": typed(mail_server, "smtp+starttls://a:b%40@mail.example:587"),
    "storage address": typed(bucket_settings, "https://a:b/+@files.example:9000/town/files?region=us-east-2"),
    "YAML": Parser(partial(in_a_file, read_yaml), lambda: [YAML, GEOJSON], damage.saved, True),
    "cases": keyed(law.read_case, "case.yaml"),
    "discharges": keyed(law.read_discharge, "pool.yaml"),
    "models": keyed(read_model, "model.yaml"),
    "plans": keyed(read_plan, "plan.yaml"),
    "uploaded plans": keyed(lambda plan: read_plan(read_upload(json.dumps(plan).encode())), "plan.yaml"),
    "rulebooks": Parser(
        checked, lambda: [{k: parse_yaml(v) for k, v in rulebook_files().items()}], one_file_damaged, True, 0.25
    ),
    "zipped rulebooks": Parser(
        lambda content: read_bundle([("rules.zip", content)]), lambda: [damage.zip_of(rulebook_files())], damage.zipped
    ),
    "NOAA downloads": Parser(read_download, lambda: [download(), download(unit="mm", annual=True)], damage.saved),
    "HydroCAD projects": Parser(lambda content: model_file(read_hydrocad(content)), lambda: [PROJECT], damage.saved),
    "summaries": Parser(quick_check, lambda: [LISTING, TABLE], share=0.5),
    "pasted stages": typed(partial(pasting.read_rows, columns=pasting.STAGES["stage_area"]), STAGES, "100 25\n104 52"),
    "pasted catchments": typed(partial(pasting.read_rows, columns=pasting.catchment_columns(False)), CATCHMENTS),
    "treatment tables": Parser(lambda content: Tables.shipped().replaced(content), curves, damage.saved),
    "CSV": imported(CSV),
    "web pages": imported(HTML),
    "GeoJSON": imported(GEOJSON),
    "Esri JSON": imported(ESRI),
    "KML": imported(KML),
    "workbooks": imported(workbook, damage.zipped),
    "Excel 97 workbooks": imported(workbooks.xls, xls_damaged),
    "OpenDocument workbooks": imported(workbooks.ods, damage.zipped),
    "geodatabases": imported(lambda: layer(geodatabase), damage.zipped),
    "shapefiles": imported(lambda: damage.zip_of(dict(sorted(layer(shapefile).items()))), damage.zipped),
    "GeoPackages": imported(lambda: layer(lambda folder: write(folder / "a.gpkg").read_bytes()), damage.binary),
    "kinds of file": Parser(
        lambda content: (sniff(ContentFile(content)), fault_of(ContentFile(content, "a"))),
        lambda: [*map(picture, ("PNG", "JPEG", "GIF", "WEBP")), workbook()],
        damage.binary,
    ),
    "manifests": Parser(manifest_in, lambda: [MANIFEST], damage.data, True),
}
