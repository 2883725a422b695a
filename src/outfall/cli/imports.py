"""``outfall import``, ``outfall imports list`` and ``outfall imports undo``."""

import gc
import json
import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from outfall.cli.site import acting_in, town_argument
from outfall.cli.terminal import block, plain_errors, say, table
from outfall.readers.errors import InputError, quoted

if TYPE_CHECKING:
    from outfall.web.imports.staged import Guess, NeedsChoice, Progress, Staged

KINDS = ("outfalls", "structures", "pipes", "practices", "parcels", "samples", "complaints")
MOST_SHOWN = 20


def import_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS, type=str.lower, metavar="KIND", help=f"One of: {', '.join(KINDS)}.")
    add("file", type=Path, metavar="FILE", help="CSV, Excel, GeoJSON, GeoPackage, KML, KMZ, or a zip of GIS files.")
    list_arguments(parser)
    add("--dry-run", action="store_true", help="Show what would happen, and save nothing.")
    add("--crs", metavar="EPSG:N", help="The coordinate system, where the file does not say.")
    add("--sheet", metavar="NAME", help="The sheet or layer.")
    pairs: dict[str, Any] = {"action": "append", "type": _pair, "default": []}
    add("--map", dest="columns", metavar="FIELD=COLUMN", help="The column of a field; FIELD= for none.", **pairs)
    add("--code", dest="codes", metavar="TYPE=KIND", help="What a type of structure is: 2=catch_basin.", **pairs)
    add("--header-row", type=int, metavar="N", help="The row of the headings; 0 if there are none.")
    add("--separator", metavar="MARK", help="What stands between cells, such as comma, semicolon or tab.")
    add("--dates", choices=("month-first", "day-first"), help="How to read 3/2/2026.")


def list_arguments(parser: ArgumentParser) -> None:
    town_argument(parser)
    parser.add_argument("--json", dest="as_json", action="store_true", help="Print JSON.")


def undo_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", type=int, nargs="?", metavar="NUMBER", help="Which import; the latest by default.")
    list_arguments(parser)


def _pair(text: str) -> tuple[str, str]:
    left, equals, right = text.partition("=")
    if not (left.strip() and equals):
        raise ArgumentTypeError(f"{quoted(text)} needs a name, an equals sign and a value, like id=OUTFALL_NO.")
    return left.strip(), right.strip()


def import_(kind: str, file: Path, town: str, dry_run: bool, as_json: bool, **chosen: Any) -> None:
    """Bring in a file of outfalls, structures, pipes, practices, parcels, samples or complaints."""
    with plain_errors():
        actor = acting_in(town)

        from outfall.web.imports import actions, staging
        from outfall.web.imports.staged import Choices, NeedsChoice

        choices = Choices(columns=dict(chosen.pop("columns")), codes=dict(chosen.pop("codes")), **chosen)
        with _progress() as progress, _no_collecting():
            try:
                staged = staging.stage(actor, kind, file, choices, progress=progress)
            except NeedsChoice as error:
                raise InputError(f"{error.message}\n{_remedy(error)}", file=error.file) from None
            progress(*actions.SAVING)
            number = None if dry_run else actions.apply(actor, staged).pk
    if as_json:
        print(json.dumps(_as_data(staged, number), indent=2))
    else:
        print("\n".join(_as_text(staged, number, actor.town.slug)))


def imports_list(town: str, as_json: bool) -> None:
    """List a town's imports, the latest first."""
    with plain_errors():
        actor = acting_in(town)

    from outfall.law import words
    from outfall.web.imports.models import Run

    counts = ("created", "updated", "unchanged", "rejected")
    runs = list(Run.objects.visible_to(actor).values("id", "at", "kind", "name", "state", *counts))
    if as_json:
        print(json.dumps([run | {"at": run["at"].isoformat()} for run in runs], indent=2))
    elif runs:
        rows = [["Number", "When", "Kind", "File", "State", *map(str.capitalize, counts)]]
        for run in runs:
            cells = run | {"at": words.when(run["at"].astimezone(actor.town.zone))}
            rows.append([f"{cell:,}" if name in counts else str(cell) for name, cell in cells.items()])
        print("\n".join(table(rows, right=len(counts))))
    else:
        say(["Nothing has been imported yet. Run: outfall import KIND FILE --town " + actor.town.slug])


def imports_undo(number: int | None, town: str, as_json: bool) -> None:
    """Undo an import, keeping whatever staff have done since."""
    with plain_errors():
        actor = acting_in(town)

        from outfall.web.imports import actions
        from outfall.web.imports.models import Run

        runs = Run.objects.visible_to(actor)
        run = (runs.filter(state=Run.State.FINISHED) if number is None else runs.filter(pk=number)).first()
        if run is None:
            raise InputError(f"There is no import {'to undo' if number is None else number}. See: outfall imports list")
        run = actions.undo(actor, run)
    if as_json:
        print(json.dumps({"id": run.pk, "message": run.message}, indent=2))
    else:
        say([f"Undid import {run.pk}, of {run.name}.", run.message])


@contextmanager
def _progress() -> Iterator["Progress"]:
    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:<58}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda step, percent: show(f"{percent:3}%  {step}")
    finally:
        show("")


@contextmanager
def _no_collecting() -> Iterator[None]:
    """An import makes millions of objects and no cycles, so searching them for garbage is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _remedy(error: "NeedsChoice") -> str:
    guess = next(one for one in error.guesses if one.name == error.needed)
    if guess.group == "columns":
        return f"Name the column with --map {_key(guess)}=COLUMN, or look elsewhere with --sheet or --header-row."
    options = [f"  --{guess.name} {shlex.quote(value)}    {words}" for value, words in guess.alternatives.items()]
    return "\n".join(["Run it again with one of:", *options[:5]] if options else ["Give it with --crs EPSG:N."])


def _as_data(staged: "Staged", number: int | None) -> dict[str, Any]:
    guesses: dict[str, Any] = {"columns": {}, "codes": {}}
    for guess in _made(staged):
        value = int(guess.value) if guess.name == "header_row" and guess.group == "file" else guess.value
        (guesses if guess.group == "file" else guesses[guess.group])[_key(guess)] = value
    guesses["remembered"] = [_key(guess) for guess in staged.guesses if guess.source == "remembered"]
    return {
        "id": number,
        "kind": staged.kind.name,
        "dry_run": number is None,
        **staged.counts,
        "rejections": [one._asdict() for one in staged.rejections],
        "warnings": staged.warnings,
        "guesses": guesses | {"kept": staged.kept},
    }


def _key(guess: "Guess") -> str:
    from outfall.web.imports.kinds import Kind

    return Kind.key(guess.name) if guess.group == "columns" else guess.name


def _made(staged: "Staged") -> list["Guess"]:
    order = ("file", "columns", "codes")
    return sorted((one for one in staged.guesses if one.value), key=lambda one: order.index(one.group))


def _as_text(staged: "Staged", number: int | None, slug: str) -> Iterator[str]:
    rows = [["What", "Read as", "", "To change it"]]
    for guess in _made(staged):
        option = {"columns": f"--map {_key(guess)}=", "codes": f"--code {shlex.quote(guess.name)}="}.get(guess.group)
        words = guess.alternatives.get(guess.value, guess.value)
        words += f", {guess.value}" if guess.name == "crs" and len(guess.value) < 30 else ""
        rows.append([guess.label, words, guess.source, option or f"--{guess.name.replace('_', '-')}"])
    yield from table(rows)
    rejections = [f"Row {row}: {reason}" for row, reason in staged.rejections[:MOST_SHOWN]]
    if more := len(staged.rejections[MOST_SHOWN:]):
        rejections.append(f"And {more:,} more, which --json lists.")
    kept = [", ".join(staged.kept)] if staged.kept else []
    for heading, lines in (("Kept beside each record", kept), ("Warnings", staged.warnings), ("Rejected", rejections)):
        if lines:
            yield f"\n{block(heading, lines)}"
    yield (
        f"\n{staged.kind.label}: " + ", ".join(f"{count:,} {outcome}" for outcome, count in staged.counts.items()) + "."
    )
    yield (
        f"To undo it: outfall imports undo {number} --town {slug}"
        if number
        else "This was a dry run. Nothing was saved."
    )
