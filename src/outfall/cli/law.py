"""``outfall docket`` and ``outfall discharge``."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from outfall.readers.errors import InputError
from outfall.readers.text import printable

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="YAML or JSON files.", readable=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, a line a file.")]


def docket(
    files: Files,
    as_json: AsJson = False,
    why: Annotated[bool, typer.Option("--why", help="Show the working under the table.")] = False,
) -> None:
    """Compute the deadlines, defects and penalties of case files."""
    from outfall import law

    now = datetime.now(UTC).replace(microsecond=0)

    def answer(data: Any, path: Path) -> None:
        file = law.read_case(data, path.parent)
        result = law.compute_docket(file.rulebook, file.case, file.as_of or now)
        if as_json:
            typer.echo(json.dumps(law.plain(result)))
        else:
            from outfall.cli.tables import show_docket

            show_docket(path, file.rulebook, result, why)

    _answer_each(files, answer, as_json)


def discharge(files: Files, as_json: AsJson = False) -> None:
    """Say whether the discharge that each file describes is allowed."""
    from outfall import law

    def answer(data: Any, path: Path) -> None:
        rulebook, facts, readings = law.read_discharge(data, path.parent)
        result = law.judge_discharge(rulebook, facts, readings)
        if as_json:
            typer.echo(json.dumps(law.plain(result)))
        else:
            from outfall.cli.tables import show_verdict

            show_verdict(path, rulebook, result)

    _answer_each(files, answer, as_json)


def _answer_each(files: list[Path], answer: Callable[[Any, Path], None], as_json: bool) -> None:
    """One bad file does not stop the rest. Among several, it keeps its line, so that lines and files still pair up."""
    from outfall.readers.yamlfile import read_yaml

    failed = False
    for path in files:
        try:
            answer(read_yaml(path), path)
        except InputError as error:
            failed = True
            message = str(error) if error.file == str(path) else f"{path}: {error}"
            typer.echo(printable(message).replace("\n", " "), err=True)
            if as_json and len(files) > 1:
                typer.echo(json.dumps({"error": error.message, "file": str(path), "field": error.field}))
    if failed:
        raise typer.Exit(2)
