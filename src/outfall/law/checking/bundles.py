"""A rulebook as it travels: a zip of its folder, or its files one by one."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from outfall.law.checking.copies import Files, write_files
from outfall.law.rulebooks import MAIN_FILE, find_rulebook
from outfall.readers import yamlfile
from outfall.readers.archives import Unpacker
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import decode

MAX_BYTES = 5_000_000
MAX_FILES = 300
TOO_LARGE = f"A rulebook may be up to {MAX_BYTES // 1_000_000} MB, packed or unpacked. Keep only its own files."

_NAME = re.compile(r"""[^\x00-\x1f<>:"/\\|?*]{1,80}""")


def read_bundle(uploads: Iterable[tuple[str, bytes]]) -> Files:
    """The YAML files of one rulebook. A loose file that holds a list is one of its scenarios."""
    found: dict[str, str] = {}
    size = 0
    for name, content in uploads:
        packed = content.startswith(b"PK") or name.lower().endswith(".zip")
        if not packed and not _is_yaml(name) and not name.lower().endswith(".json"):
            raise InputError(f"{quoted(name)} is neither a zip nor a .yaml file. Choose only the rulebook's files.")
        for path, data in _unzipped(content) if packed else [(name, content)] * _is_yaml(name):
            if (size := size + len(data)) > MAX_BYTES:
                raise InputError(TOO_LARGE)
            text = decode(data)
            path = f"scenarios/{path}" if not packed and _holds_a_list(text) else path
            if not _NAME.fullmatch(path.removeprefix("scenarios/")):
                raise InputError(f"{quoted(path)} cannot be a file's name here. Give it a short, plain one.")
            if path.lower() in map(str.lower, found):
                raise InputError(f"There are two files called {quoted(path)}. Choose one rulebook, and each file once.")
            if len(found) == MAX_FILES:
                raise InputError(f"A rulebook may have up to {MAX_FILES} files.")
            found[path] = text
    if MAIN_FILE not in found:
        raise InputError(f"There is no {MAIN_FILE} among these. Choose all of the rulebook's files, or a zip of them.")
    return found


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")


def _holds_a_list(text: str) -> bool:
    first = re.search(r"(?m)^(?!---)[ \t]*([^#\s])", text)
    return bool(first and first[1] in "-[")


def _unzipped(content: bytes) -> list[tuple[str, bytes]]:
    """The files beside the topmost rulebook.yaml, and its scenarios."""
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "zip")).write_bytes(content)
        with Unpacker(Path(scratch)).opened(path) as archive:
            members = {PurePosixPath(one.filename.replace("\\", "/")): one for one in archive.infolist()}
            for name in members:
                if name.is_absolute() or ".." in name.parts or re.match(r"\w:", str(name)):
                    raise InputError(f"The zip holds a path that leaves its folder, {quoted(name)}. Zip it again.")
            roots = sorted((name.parent for name in members if name.name == MAIN_FILE), key=lambda one: len(one.parts))
            if len(roots) > 1 and len(roots[0].parts) == len(roots[1].parts):
                raise InputError("The zip holds more than one rulebook. Zip only the folder of one.")
            homes = {roots[0]: "", roots[0] / "scenarios": "scenarios/"} if roots else {}
            wanted = {name: one for name, one in members.items() if name.parent in homes and _is_yaml(name.name)}
            if sum(one.file_size for one in wanted.values()) > MAX_BYTES:
                raise InputError(TOO_LARGE)
            return [(homes[name.parent] + name.name, _member(archive, one)) for name, one in wanted.items()]


def _member(archive: ZipFile, member: ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(MAX_BYTES)


def zipped(files: Files, folder: str) -> bytes:
    """The same files always give the same bytes."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, text in sorted(files.items()):
            member = ZipInfo(f"{folder}/{name}")
            member.external_attr = 0o644 << 16
            archive.writestr(member, text, ZIP_DEFLATED)
    return content.getvalue()


@contextmanager
def unpacked(files: Files) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        write_files(Path(scratch), files)
        yield Path(scratch).resolve()


@contextmanager
def opened(name: str) -> Iterator[Path]:
    """The folder of a shipped rulebook, a folder, any file in one, or a zip."""
    path = Path(name)
    if path.suffix.lower() == ".zip":
        with unpacked(read_bundle([(path.name, yamlfile.read_file(path))])) as folder:
            yield folder
    else:
        yield find_rulebook(path.parent if path.suffix == ".yaml" and path.is_file() else name).resolve()
