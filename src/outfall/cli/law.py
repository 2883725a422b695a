"""``outfall docket`` and ``outfall discharge``."""

import gc
import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from outfall.readers.errors import InputError
from outfall.readers.text import printable


def discharge_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="YAML or JSON files.")
    parser.add_argument(
        "--json", action="store_true", dest="as_json", help="Print one JSON object a file, a line each."
    )


def docket_arguments(parser: ArgumentParser) -> None:
    discharge_arguments(parser)
    parser.add_argument("--why", action="store_true", help="Show the working under the table.")


def docket(files: list[Path], as_json: bool, why: bool) -> None:
    """Compute the deadlines, defects and penalties of case files."""
    now = datetime.now(UTC).replace(microsecond=0)

    def answer(data: Any, path: Path) -> str:
        from outfall import law

        file = law.read_case(data, path.parent)
        result = law.compute_docket(file.rulebook, file.case, file.as_of or now)
        if as_json:
            return json.dumps(law.plain(result))
        from outfall.cli.tables import docket_text

        return docket_text(path, file.rulebook, result, why)

    _answer_each(files, answer, as_json)


def discharge(files: list[Path], as_json: bool) -> None:
    """Say whether the discharge that each file describes is allowed."""

    def answer(data: Any, path: Path) -> str:
        from outfall import law

        rulebook, facts, readings = law.read_discharge(data, path.parent)
        result = law.judge_discharge(rulebook, facts, readings)
        if as_json:
            return json.dumps(law.plain(result))
        from outfall.cli.tables import verdict_text

        return verdict_text(path, rulebook, result)

    _answer_each(files, answer, as_json)


def _answer_each(files: list[Path], answer: Callable[[Any, Path], str], as_json: bool) -> None:
    """One bad file does not stop the rest. Among several, it keeps its line, so that lines and files still pair up."""
    # The first file loads the engine, none of which is garbage: searching it, now or on the way out, is lost time.
    gc.disable()
    from outfall.readers.yamlfile import read_yaml

    failed = False
    for path in files:
        try:
            print(answer(read_yaml(path), path))
        except InputError as error:
            failed = True
            message = str(error) if error.file == str(path) else f"{path}: {error}"
            print(printable(message).replace("\n", " "), file=sys.stderr)
            if as_json and len(files) > 1:
                print(json.dumps({"error": error.message, "file": str(path), "field": error.field}))
        finally:
            if not gc.isenabled():
                gc.freeze()
                gc.enable()
    if failed:
        sys.exit(2)
