"""Times the annual report and its files in a large town: ``python -m benchmarks.report FOLDER [MATTERS]``."""

import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from benchmarks.town.home import open_town


def timed(what: str, work: Callable[[], Any]) -> Any:
    clock, processor = time.perf_counter(), time.process_time()
    result = work()
    print(f"{what}: {time.perf_counter() - clock:.1f} s ({time.process_time() - processor:.1f} s of work)", flush=True)
    return result


def main(folder: str, matters: str = "50000") -> None:
    town, now = open_town(Path(folder), int(matters)), datetime.now(UTC)

    from outfall.web.reports.drafts import Draft
    from outfall.web.reports.filings import FORMATS
    from outfall.web.towns.access import Actor

    report = timed("The report", Draft(Actor.local(town, now), now.year - 1).report)
    print(f"{sum(one.records for one in report.figures.values()):,} records stand behind its figures.")
    for kind in FORMATS.values():
        timed(f"Its {kind.label} file", lambda kind=kind: kind.render(report))  # type: ignore[misc]


if __name__ == "__main__":
    main(*sys.argv[1:])
