"""A rulebook as files to edit: a copy to start from, or a stored one written out again."""

import re
from pathlib import Path
from typing import Any

import yaml

from outfall.law.checking.editors import SCHEMA_FILE, SCHEMA_LINE, schema_text
from outfall.law.checking.leftovers import MARK, ORIGIN
from outfall.law.checking.leftovers import STARTER as STARTER
from outfall.law.checking.scenarios import scenario_files
from outfall.law.rulebooks import MAIN_FILE, find_rulebook, load_rulebook, rulebook_files, shipped_rulebooks
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import decode, identifier
from outfall.readers.yamlfile import read_file

Files = dict[str, str]
"""Each file's text, by its path within the rulebook's folder."""

_TO_CHANGE = {
    "town": "the town's name, state, time zone and department",
    "ordinance": "the ordinance's title, effective date and oddities",
    "titles": "who enforces it, and who hears appeals",
    "calendar": "the state's holidays",
    "sections": "the ordinance's table of contents",
    "readings": "the points on which the text can be read in two ways",
    "violations": "what a notice may charge",
    "remedies": "what a notice may order",
    "clocks": "each deadline and its section, here and in the other files",
    "penalties": "the amounts, and how offenses are counted",
    "discharges": "which discharges are exempt",
    "letters": "the wording and sections of each letter, here and in the other files",
}
_IN_MAIN_FILE = ("format", "id", "town", "ordinance", "titles", "calendar", "meetings", "counting")


def new_rulebook(folder: Path, like: str) -> str:
    """Writes a copy of the rulebook ``like``, and gives its id, which is made from the folder's name."""
    source = STARTER if like.strip().lower() == STARTER.name else find_rulebook(like)
    name = re.sub(r"[^a-z0-9]+", "-", identifier(folder.absolute().name))[:50].strip("-")
    if not name or name in (load_rulebook(source).id, *shipped_rulebooks()):
        raise InputError(f"{quoted(folder.name)} cannot be the new id. Name the folder like elm-falls-vt.")
    write_files(folder, copy_of(source, name))
    return name


def copy_of(source: Path, name: str) -> Files:
    """The files of ``source`` with the id ``name``, and with the places to change marked."""
    old, files, waiting = load_rulebook(source).id, {}, dict(_TO_CHANGE)
    for path, text in files_of(source).items():
        if path.startswith("scenarios/"):
            text = re.sub(rf"""(\btown: *)(["']?){old}\2(?![\w-])""", r"\1..", text)
        else:
            text = _marked(re.sub(r"(?m)^id:.*", f"id: {name}", text), waiting)
        files[path] = text
    files[MAIN_FILE] += f"\n{ORIGIN} {source.name}. While this line is here, the check looks for that town's names.\n"
    return for_editing(files)


def _marked(text: str, waiting: dict[str, str]) -> str:
    lines = []
    for line in (one for one in text.splitlines() if not one.startswith((MARK, ORIGIN))):
        key = "calendar" if re.match(r"include:.*calendars/", line) else line.partition(":")[0]
        lines += [f"{MARK}: {waiting.pop(key)}", line] if key in waiting else [line]
    return "\n".join(lines) + "\n"


def files_of(folder: Path) -> Files:
    paths = [*rulebook_files(folder), *scenario_files(folder)]
    return {path.relative_to(folder).as_posix(): decode(read_file(path)) for path in paths}


def for_editing(files: Files) -> Files:
    """With the schema for editors, and the line that ties each file of rules to it."""
    bare = {name: text for name, text in files.items() if "/" not in name and "yaml-language-server:" not in text}
    return files | {name: f"{SCHEMA_LINE}\n{text}" for name, text in bare.items()} | {SCHEMA_FILE: schema_text()}


class _Dumper(yaml.SafeDumper):
    """Outfall reads every value as text, so 4 and true need no quotes. Only what would be read as null does."""

    yaml_implicit_resolvers = {
        first: [one for one in resolvers if one[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def files_from(data: dict[str, Any]) -> Files:
    """A stored rulebook, a file a section. It has no comments or scenarios, and what it included is written out."""
    parts: dict[str, dict[str, Any]] = {}
    for key, value in data.items():
        parts.setdefault(MAIN_FILE if key in _IN_MAIN_FILE else f"{key}.yaml", {})[key] = value
    style: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 120}
    return {name: yaml.dump(part, Dumper=_Dumper, **style) for name, part in parts.items()}


def write_files(folder: Path, files: Files) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError("This is already there, and nothing was changed. Name a new folder.", file=str(folder))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("x", encoding="utf-8", newline="") as file:
                file.write(text)
    except OSError as error:
        raise InputError(f"The folder cannot be written: {error.strerror}.", file=str(folder)) from None
