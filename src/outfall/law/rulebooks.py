"""Finding and loading rulebooks."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from outfall.law.rulebooks_size import Size
from outfall.law.schema.references import check_references
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.parts import build
from outfall.readers.text import identifier
from outfall.readers.yamlfile import read_yaml

SHIPPED = Path(__file__).parent.parent / "rulebooks"
MAIN_FILE = "rulebook.yaml"
_CORE_FILES = (MAIN_FILE, "events.yaml", "clocks.yaml", "penalties.yaml", "letters.yaml")
"""These are read first, so that a file on one subject can add to their rules."""

Report = Callable[[InputError], None]


def shipped_rulebooks() -> list[str]:
    """The names of the rulebooks that come with Outfall."""
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{MAIN_FILE}"))


def load_rulebook(name: str | Path, beside: Path | None = None, *, wording: bool = True) -> Rulebook:
    """A shipped rulebook by name, or any by its path. A relative path is tried in ``beside`` first.

    Without ``wording`` a shipped one loads in half the time, and lacks its letters, sections and plan standards.
    """
    folder = find_rulebook(name, beside)
    if folder.parent == SHIPPED and not wording:
        return _load_rules(folder)
    edits = () if folder.parent == SHIPPED else tuple((path, _edited(path)) for path in rulebook_files(folder))
    return _load(folder, edits)


def read_rulebook(name: str | Path) -> dict[str, Any]:
    """A rulebook as one plain mapping that holds all it includes, so that it can be stored and never changes."""
    return _read(find_rulebook(name))


def parse_rulebook(data: dict[str, Any]) -> Rulebook:
    """The rulebook that ``data``, as :func:`read_rulebook` gives it, describes."""
    book = build(Rulebook, data)
    check_references(book)
    if not book.amendments:
        return book
    from outfall.law.amendments.versions import amended

    return amended(book, data)


def find_rulebook(name: str | Path, beside: Path | None = None) -> Path:
    if (shipped := identifier(str(name)).replace("_", "-")) in shipped_rulebooks():
        return SHIPPED / shipped
    for base in filter(None, (beside, Path())):
        path = base / name
        folder = path.parent if path.name == MAIN_FILE else path
        try:
            if (folder / MAIN_FILE).is_file():
                return folder
        except OSError:
            break
    hint = suggestion(str(name), shipped_rulebooks())
    raise InputError(
        f"There is no rulebook {quoted(name)}. {hint} A folder with a {MAIN_FILE} also serves.", field="town"
    )


@lru_cache(maxsize=32)
def _load(folder: Path, edits: object) -> Rulebook:
    """``edits`` only makes a rulebook that was changed miss the cache."""
    try:
        return parse_rulebook(_read(folder))
    except InputError as error:
        raise InputError(error.message, field=error.field, file=error.file or _holder(folder, error.field)) from None


@cache
def _load_rules(folder: Path) -> Rulebook:
    """Its references go unchecked, since they include those to what is left out. The tests check shipped rulebooks."""
    data = _read(folder, skip=("letters", "sections", "standards"))
    return _load(folder, ()) if data.get("amendments") else build(Rulebook, data)


def rulebook_files(folder: Path) -> list[Path]:
    rank = {name: number for number, name in enumerate(_CORE_FILES)}
    return sorted(folder.glob("[!.]*.yaml"), key=lambda path: (rank.get(path.name, len(rank)), path.name))


def _edited(path: Path) -> object:
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


def _holder(folder: Path, field: str | None) -> str:
    """The file that holds the most of the path of keys in ``field``."""

    def depth(path: Path) -> int:
        value: Any = read_part(path)
        keys = (field or "").split(".")
        for number, key in enumerate(keys):
            if not isinstance(value, dict) or key not in value:
                return number
            value = value[key]
        return len(keys)

    return str(max(rulebook_files(folder), key=depth))


def _read(folder: Path, skip: tuple[str, ...] = ()) -> dict[str, Any]:
    paths = [path for path in rulebook_files(folder) if not path.name.startswith(skip)]
    if folder.parent == SHIPPED:
        return assemble({path: read_part(path) for path in paths}, _refuse)
    size = Size()
    data = assemble({path: _weighed(size, read_part(path), path) for path in paths}, _refuse)
    return _weighed(Size(), data, folder / MAIN_FILE)


def _weighed(size: Size, data: dict[str, Any], path: Path) -> dict[str, Any]:
    try:
        size.add(data)
    except InputError as error:
        raise InputError(error.message, file=str(path)) from None
    return data


def _refuse(error: InputError) -> None:
    raise error


def shared_parts() -> dict[str, Path]:
    return {f"{path.parent.name}/{path.stem}": path for path in SHIPPED.glob("*/*.yaml")}


def assemble(files: Mapping[Path, dict[str, Any]], report: Report) -> dict[str, Any]:
    """What the ``files`` of a folder say, laid over the parts that they include. It goes on past each fault."""
    own: dict[str, Any] = {}
    includes: list[tuple[Any, Path]] = []
    for path, part in files.items():
        includes += [(name, path) for name in listed(part.get("include"))]
        own = _merge(own, {key: value for key, value in part.items() if key != "include"})
    shared = shared_parts()
    data: dict[str, Any] = {}
    for name, path in includes:
        if isinstance(name, str) and name in shared:
            data = _merge(data, read_part(shared[name]))
        else:
            offered = sorted(one for one in shared if one.startswith(("calendars/", "common/")))
            message = f"There is no shared part {quoted(name)}. {suggestion(str(name), offered)}"
            report(InputError(message, field="include", file=str(path)))
    data = _merge(data, own)
    _fill_choices(data, report)
    _fill_procedure(data, report)
    return data


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _fill_procedure(data: dict[str, Any], report: Report) -> None:
    """Puts each event that says ``after`` into the procedure, behind the first of those named that the town has."""
    events, procedure = data.get("events"), data.get("procedure")
    if not (isinstance(events, dict) and isinstance(procedure, list)):
        return
    behind: dict[str, list[str]] = {}
    last = []
    for name, rule in events.items():
        if isinstance(rule, dict) and (wanted := listed(rule.pop("after", None))) and name not in procedure:
            if (other := next((one for one in wanted if isinstance(one, str) and one in events), None)) is None:
                cause = f"There is no event {quoted(wanted[0])}. {suggestion(str(wanted[0]), events)}"
                report(InputError(cause, field=f"events.{name}.after"))
                last.append(name)
            else:
                behind.setdefault(other, []).append(name)

    waiting, data["procedure"] = [*procedure, *last][::-1], []
    while waiting:
        data["procedure"].append(name := waiting.pop())
        waiting += behind.pop(str(name), [])[::-1]


def _fill_choices(data: dict[str, Any], report: Report) -> None:
    """Puts the named list in place of each ``choices: name``."""
    lists = data.pop("lists", None)
    lists = lists if isinstance(lists, dict) else {}
    for path, field, name in list(_list_users(data, "")):
        if name not in lists:
            report(InputError(f"There is no list {quoted(name)}. {suggestion(name, lists)}", field=f"{path}choices"))
        # The list that was probably meant spares a check from reporting each of its choices too.
        meant = name if name in lists else next(iter(get_close_matches(name[:100], lists, n=1)), None)
        field["choices"] = lists.get(meant, {})


def _list_users(value: dict[str, Any], path: str) -> Iterator[tuple[str, dict[str, Any], str]]:
    for key, item in value.items():
        if key == "choices" and isinstance(item, str):
            yield path, value, item
        elif isinstance(item, dict):
            yield from _list_users(item, f"{path}{key}.")


def read_part(path: Path) -> dict[str, Any]:
    data = read_yaml(path) or {}
    if not isinstance(data, dict):
        raise InputError("The file must hold keys and their values.", file=str(path))
    return data


def _merge(base: dict[str, Any], over: dict[str, Any], depth: int = 1) -> dict[str, Any]:
    """``over`` laid on ``base``: by section, rule and key, and on into named fields and facts. Null removes a key."""
    merged = dict(base)
    for key, value in over.items():
        if value is None and key in base:
            del merged[key]
        elif isinstance(value, dict) and isinstance(base.get(key), dict) and (depth < 3 or key in _KEYED):
            merged[key] = _merge(base[key], value, 2 if key in _KEYED else depth + 1)
        else:
            merged[key] = value
    return merged


# Deeper than a rule's own keys a value is an expression, and half of one expression is no use to another.
_KEYED = ("fields", "facts", "questions", "blanks", "parts", "stages", "accounts", "figures")
