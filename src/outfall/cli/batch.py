"""What the commands that answer for each of several files share."""

import gc
import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from outfall.readers.errors import InputError
from outfall.readers.text import printable


def file_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="YAML or JSON files.")
    parser.add_argument(
        "--json", action="store_true", dest="as_json", help="Print one JSON object a file, a line each."
    )


def answer_each(
    files: list[Path], answer: Callable[[Any, Path], str], as_json: bool, read: Callable[[Path], Any] | None = None
) -> None:
    """One bad file does not stop the rest. Among several, it keeps its line, so that lines and files still pair up."""
    # The first file loads the engine, none of which is garbage: searching it, now or on the way out, is lost time.
    gc.disable()
    from outfall.readers.yamlfile import read_yaml

    failed = False
    for path in files:
        try:
            print(answer((read or read_yaml)(path), path))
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
