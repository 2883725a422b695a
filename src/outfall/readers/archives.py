"""Zip files, unpacked under names of our own so that no member's name can reach outside the folder."""

import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from outfall.readers import limits
from outfall.readers.errors import InputError

_SHAPEFILE = (".shp", ".shx", ".dbf", ".prj", ".cpg")
_GEODATABASE = re.compile(r"a[0-9a-f]{8}\.gdbtabl[ex]")
_TABLES = (
    *(".csv", ".tsv", ".tab", ".psv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
    *(".geojson", ".json", ".gpkg", ".kml", ".kmz", ".zip"),
)


def check_sizes(archive: ZipFile) -> None:
    """For a zip that another library will read, which may not stop at the sizes that it states."""
    for member in archive.infolist():
        longer = copy(member)
        longer.file_size += 1
        with archive.open(longer) as file:
            if sum(map(len, iter(partial(file.read, limits.MB), b""))) > member.file_size:
                raise BadZipFile


class Unpacker:
    """Keeps count of all that one file unpacks to, the zips within it included."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.bytes = 0
        self.members = 0

    @contextmanager
    def opened(self, path: Path) -> Iterator[ZipFile]:
        try:
            with ZipFile(path) as archive:
                self._count(archive.infolist())
                yield archive
        except (BadZipFile, zlib.error, EOFError, UnicodeDecodeError):
            raise InputError("The file is damaged or cut off. Download it, save it or zip it again.") from None
        except NotImplementedError:
            raise InputError("The zip uses a rare kind of compression. Unzip it, and zip it again.") from None

    def _count(self, members: list[ZipInfo]) -> None:
        # zipfile gives no more of a member than its stated size.
        self.bytes += sum(member.file_size for member in members)
        self.members += len(members)
        if self.bytes > limits.MAX_UNPACKED_BYTES:
            most = f"{limits.MAX_UNPACKED_BYTES // limits.MB:,} MB"
            raise InputError(f"The file unpacks to more than the limit of {most}. Keep only what you need in it.")
        if self.members > limits.MAX_MEMBERS:
            raise InputError(f"The zip holds more than the limit of {limits.MAX_MEMBERS:,} files. Zip only one layer.")
        if any(member.flag_bits & 1 for member in members):
            raise InputError("The zip is protected by a password. Unzip it, and zip it again without one.")
        # Only these two are unpacked a piece at a time, and so are held to the size that the zip states.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise NotImplementedError
        if any(member.header_offset < 0 for member in members):
            raise BadZipFile

    def unpack(self, archive: ZipFile) -> list[tuple[str, Path]]:
        """Each data set by name: a file, a geodatabase's folder, or the .shp or lone .dbf of a shapefile."""
        folder = Path(mkdtemp(dir=self.scratch))
        found: dict[tuple[str, str], tuple[str, Path]] = {}
        for member in archive.infolist():
            name = PurePosixPath(member.filename.replace("\\", "/"))
            suffix = name.suffix.lower()
            if member.is_dir() or "__MACOSX" in name.parts or name.name.startswith((".", "~$")):
                continue
            if _GEODATABASE.fullmatch(name.name.lower()):
                key = (str(name.parent), "gdb")
                target = found.setdefault(key, (name.parent.stem, folder / f"{len(found)}.gdb"))[1] / name.name.lower()
            elif suffix in _SHAPEFILE:
                key = (str(name.with_suffix("")).lower(), "shp")
                target = found.setdefault(key, (name.stem, folder / f"{len(found)}.shp"))[1].with_suffix(suffix)
            elif suffix in _TABLES:
                target = found.setdefault((str(name), ""), (name.name, folder / str(len(found))))[1]
            else:
                continue
            target.parent.mkdir(exist_ok=True)
            with archive.open(member) as packed, target.open("wb") as file:
                shutil.copyfileobj(packed, file)
        whole = [(name, path if path.exists() else path.with_suffix(".dbf")) for name, path in found.values()]
        return [(name, path) for name, path in whole if path.exists()]
