"""``outfall hydrocad`` and ``outfall quickcheck``, which work from what an applicant submitted."""

import json
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from outfall.cli.batch import answer_each
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import decode, printable


def hydrocad_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="A HydroCAD project (.hcp).")
    parser.add_argument("--json", action="store_true", dest="as_json", help="Print the draft, gaps and notes as JSON.")


def quickcheck_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="Text copied from a report, or a table.")
    parser.add_argument(
        "--json", action="store_true", dest="as_json", help="Print one JSON object a file, a line each."
    )
    parser.add_argument("--distribution", metavar="NAME", help="Such as type_III, where the text names none.")
    advice = "Where the text gives no depth: 3.2 for every storm, or 2=3.2 for the 2-year. May be repeated."
    parser.add_argument("--rain", action="append", type=_rain, default=[], metavar="[YEARS=]INCHES", help=advice)


def hydrocad(file: Path, as_json: bool) -> None:
    """Print a HydroCAD project as a draft drainage model, naming what is left to enter."""
    from outfall.hydrology.hydrocad import read_hydrocad
    from outfall.hydrology.hydrocad_text import model_file, summary
    from outfall.readers.yamlfile import read_file

    def answer(data: bytes, path: Path) -> str:
        draft = read_hydrocad(data)
        if as_json:
            return json.dumps(draft.plain())
        if draft.gaps:  # The draft itself usually goes to a file.
            print(printable(f"{path}: {summary(draft)}"), file=sys.stderr)
        return model_file(draft)

    answer_each([file], answer, as_json, read_file)


def quickcheck(files: list[Path], as_json: bool, distribution: str | None, rain: list[tuple[str, float]]) -> None:
    """Recompute the catchments in a drainage report's summary, and flag those that differ."""
    from outfall.cli.submitted_text import check_text
    from outfall.readers.yamlfile import read_file
    from outfall.review.summary import quick_check

    def answer(data: bytes, path: Path) -> str:
        if data.startswith((b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise InputError("Open this file, copy its summary, and paste that into a text file to check.")
        check = quick_check(decode(data), distribution=distribution, rain_in=dict(rain))
        return json.dumps(check.plain()) if as_json else check_text(str(path), check)

    answer_each(files, answer, as_json, read_file)


def _rain(typed: str) -> tuple[str, float]:
    found = re.fullmatch(r"(?:([1-9][0-9]{0,3})=)?([0-9]{1,2}(?:\.[0-9]+)?|\.[0-9]+)", typed.strip())
    if not found or not 0.01 <= float(found[2]) < 60:
        raise ArgumentTypeError(f"{quoted(typed)} is not inches of rain. Write it like 3.2, or 2=3.2.")
    return found[1] or "", float(found[2])
