"""``outfall route``."""

import json
from pathlib import Path
from typing import Any

from outfall.cli.batch import answer_each


def route(files: list[Path], as_json: bool) -> None:
    """Compute the runoff of drainage models, and route it through their ponds and reaches."""

    def answer(data: Any, path: Path) -> str:
        from outfall import hydrology

        result = hydrology.route(hydrology.read_model(data))
        if as_json:
            return json.dumps(result.plain())
        from outfall.cli.route_text import result_text

        return result_text(str(path), result)

    answer_each(files, answer, as_json)
