"""Shapefiles, file geodatabases and GeoPackages, through GDAL."""

import re
import sqlite3
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pyogrio
import shapely
from numpy.typing import NDArray
from pyogrio import raw
from pyogrio._ogr import _register_drivers
from pyogrio.errors import DataLayerError, DataSourceError

from outfall.readers import limits
from outfall.readers.cells import cell_text, some, unique_headings
from outfall.readers.errors import InputError, quoted
from outfall.readers.features import feature_table
from outfall.readers.layers_domains import Domains, geodatabase_domains, geopackage_domains
from outfall.readers.table import Sheet, Table
from outfall.readers.text import decode

FORMATS = {"ESRI Shapefile": "Shapefile", "OpenFileGDB": "File geodatabase", "GPKG": "GeoPackage"}
"""The only drivers that may open a file. Others, such as VRT, WFS and GDALG, follow it to other files and hosts."""

_DAMAGED = "The GIS file is damaged, or is not what its name says. Export the layer again."
_MIDNIGHT = re.compile(r"T00:00:00(?:\.0+)?(?:Z|\+00(?::00)?)?$")
_BYTES = "ISO-8859-1"
_WESTERN = (b"", b"\0", b"\x03", b"\x57")
"""The code pages in a .dbf's header that programs write whatever its text is."""


@cache
def _restrict_drivers() -> None:
    """pyogrio cannot name the drivers for one file, so the rest are unloaded from the process."""
    others = set(pyogrio.list_drivers()) - {*FORMATS, "MEM", "Memory"}
    pyogrio.set_gdal_config_options({"GDAL_SKIP": ",".join(others), "SHAPE_RESTORE_SHX": True})
    _register_drivers()


@contextmanager
def _gdal() -> Iterator[None]:
    _restrict_drivers()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (DataSourceError, DataLayerError, sqlite3.Error, UnicodeDecodeError, shapely.errors.ShapelyError):
        raise InputError(_DAMAGED) from None


def shapefile_sheets(path: Path, name: str) -> list[Sheet]:
    """``path`` is a .shp, or a .dbf that has none."""
    table, page = path.with_suffix(".dbf"), path.with_suffix(".cpg")
    if not table.exists():
        raise InputError(f"The shapefile {quoted(name)} lacks its .dbf, which holds its columns. Zip all its files.")
    with table.open("rb") as file:
        header = file.read(32)
    rows, start, length = (int.from_bytes(header[a:b], "little") for a, b in ((4, 8), (8, 10), (10, 12)))
    if table.stat().st_size < start + rows * length:
        raise InputError(_DAMAGED)
    stated = page.read_bytes().upper() if page.exists() else b""
    # Such a file is as often UTF-8 as Windows-1252, whatever it says: take its bytes, and decode each cell.
    doubtful = b"UTF" in stated or b"1252" in stated or (not stated and header[29:30] in _WESTERN)
    return [sheet._replace(name=name) for sheet in _sheets(path, None, {}, _BYTES if doubtful else None)]


def geodatabase_sheets(path: Path) -> list[Sheet]:
    with _gdal():
        definitions = []
        with suppress(DataLayerError):  # Before ArcGIS 10 there was no such table.
            definitions = list(raw.read(path, layer="GDB_Items", columns=["Definition"], read_geometry=False)[3][0])
        names = [name for name, _ in pyogrio.list_layers(path) if not name.upper().endswith("__ATTACH")]
    return _sheets(path, names, geodatabase_domains(filter(None, definitions)))


def geopackage_sheets(path: Path) -> list[Sheet]:
    with _gdal(), closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        parts = database.execute("SELECT name, type, lower(coalesce(sql, '')) FROM sqlite_master").fetchall()
        tables = {name for name, kind, _ in parts if kind == "table"}
        if "gpkg_contents" not in tables:
            raise InputError("This database is not a GeoPackage. Export the layer as one, or as a zipped shapefile.")
        # A virtual table can stand for another file, and a view for any query. The spatial index is harmless.
        if any(
            (kind == "view" and name.lower().startswith("gpkg"))
            or (kind == "table" and re.search(r"\bvirtual\b.*\busing\b(?! *rtree *\()", sql, re.S))
            for name, kind, sql in parts
        ):
            raise InputError("The GeoPackage refers to data outside itself. Export the layer to a new GeoPackage.")
        names = [name for name, _ in pyogrio.list_layers(path) if name in tables and name != "layer_styles"]
        domains = geopackage_domains(database) if "gpkg_data_column_constraints" in tables else {}
    return _sheets(path, names, domains)


def _sheets(path: Path, names: list[str] | None, domains: Domains, encoding: str | None = None) -> list[Sheet]:
    sheets = []
    with _gdal():
        for name in [None] if names is None else names:
            about = pyogrio.read_info(path, layer=name, encoding=encoding, force_feature_count=True)
            read = partial(_read, path, about, domains, encoding)
            sheets.append(Sheet(about["layer_name"], about["features"], read))
    return sheets


def _read(path: Path, about: dict[str, Any], domains: Domains, encoding: str | None, most: int | None) -> Table:
    name = about["layer_name"]
    limits.check_extent(min(about["features"], most or about["features"]), len(about["fields"]))
    with _gdal():
        options = {"force_2d": True, "return_fids": True, "datetime_as_string": True}
        try:
            meta, ids, packed, values = raw.read(path, layer=name, encoding=encoding, max_features=most, **options)
        except UnicodeDecodeError:
            raise
        except (ValueError, OverflowError) as error:
            cause = f"The layer {quoted(name)} holds an impossible date or number ({error})."
            raise InputError(f"{cause} Correct or clear it, and export the layer again.") from None
        shapes = None if packed is None else shapely.from_wkb(packed, on_invalid="fix")
    headings = unique_headings(map(_decoded, meta["fields"]) if encoding else meta["fields"])
    columns = {}
    for heading, kind in zip(headings, meta["ogr_types"], strict=True):
        values, column = values[1:], values[0]
        columns[heading] = _texts(column, kind == "OFTDateTime", bool(encoding))
    # ArcGIS shows its OBJECTID as a column, and many towns have no other number for a structure.
    if about["fid_column"].rstrip("_") not in ("", "fid", *columns):
        columns[about["fid_column"]] = list(map(str, ids.tolist()))
    table = feature_table(name, FORMATS[about["driver"]], columns, len(ids), shapes, meta["crs"])
    if name.casefold() in domains and (labeled := domains[name.casefold()].label(columns)):
        table.warnings.append(f"Codes were replaced by the labels that the file gives them, in {some(labeled)}.")
    return table


def _texts(column: NDArray[Any], is_moment: bool, is_bytes: bool) -> list[str]:
    if column.dtype == np.float32:
        column = column.astype(str).astype(float)  # So that 0.1 does not become 0.100000001.
    texts: dict[object, str] = {}
    cells = []
    for value in column.tolist():
        if isinstance(value, np.ndarray):
            value = ", ".join(map(cell_text, value.tolist()))
        if (text := texts.get(value)) is None:
            text = cell_text(_decoded(value) if is_bytes and isinstance(value, str) else value)
            text = _MIDNIGHT.sub("", text) if is_moment else text
            if text:
                texts[value] = text
        cells.append(text)
    return cells


def _decoded(text: str) -> str:
    with suppress(InputError, UnicodeEncodeError):
        return text if text.isascii() else decode(text.encode(_BYTES))
    return text
