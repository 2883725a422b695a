"""Times ``outfall docket`` as a user runs it, a new process each time: ``python benchmarks/docket.py``."""

import json
import resource
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median

OUTFALL = Path(sys.executable).with_name("outfall")
STEPS = [
    {"event": "violation_found"},
    {"event": "notice_issued"},
    {"event": "notice_served", "method": "certified_mail"},
    {"event": "notice_received"},
    {"event": "reinspected", "corrected": False},
    {"event": "ticket_issued", "offense_date": "2025-01-06", "amount": 100},
    {"event": "ticket_served", "method": "hand"},
    {"event": "fine_paid"},
    {"event": "compliance_reported"},
    {"event": "reinspected", "corrected": True},
]


def write_case(path: Path, events: int) -> Path:
    """A case under the largest rulebook, a step a day. After ten steps the violation is found again."""
    days = (str(date(2025, 1, 6) + timedelta(days=number)) for number in range(events))
    steps = [{**STEPS[number % len(STEPS)], "at": day} for number, day in enumerate(days)]
    path.write_text(json.dumps({"town": "chicopee-ma", "as_of": "2028-01-03", "events": steps}))
    return path


def measure(label: str, runs: int, *arguments: str | Path) -> None:
    elapsed, cpu = [], []
    for _ in range(runs):
        started, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([OUTFALL, "docket", *arguments], check=True, stdout=subprocess.DEVNULL)
        elapsed.append(time.perf_counter() - started)
        cpu.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used)
    print(f"{label:<28}{median(elapsed):6.2f} s elapsed{median(cpu):6.2f} s CPU   (median of {runs})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        files = [write_case(Path(folder, f"{number}.json"), 10) for number in range(500)]
        measure("10 events, table", 21, files[0])
        measure("10 events, --json", 21, "--json", files[0])
        measure("500 files of 10 events", 3, "--json", *files)
        measure("500 events", 3, "--json", write_case(Path(folder, "long.json"), 500))
