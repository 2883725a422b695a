"""``outfall docket`` and ``outfall discharge``."""

import json
from argparse import ArgumentParser
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from outfall.cli.batch import answer_each, file_arguments


def docket_arguments(parser: ArgumentParser) -> None:
    file_arguments(parser)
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
        from outfall.cli.law_text import docket_text

        return docket_text(path, file.rulebook, result, why)

    answer_each(files, answer, as_json)


def discharge(files: list[Path], as_json: bool) -> None:
    """Say whether the discharge that each file describes is allowed."""

    def answer(data: Any, path: Path) -> str:
        from outfall import law
        from outfall.law.discharge import discharge_day

        rulebook, facts, readings = law.read_discharge(data, path.parent)
        result = law.judge_discharge(rulebook, facts, readings, discharge_day(data))
        if as_json:
            return json.dumps(law.plain(result))
        from outfall.cli.law_text import verdict_text

        return verdict_text(path, rulebook, result)

    answer_each(files, answer, as_json)
