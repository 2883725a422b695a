"""Times the annual report in a large town: ``python benchmarks/report.py [CASES]``."""

import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from typing import Any

CASES, YEARS = int(sys.argv[1]) if sys.argv[1:] else 50_000, 10
NOW = datetime(2026, 8, 3, 16, tzinfo=UTC)
STORY = (
    *(("change", "opened"), ("step", "violation_found"), ("note", ""), ("step", "notice_issued")),
    *(("step", "notice_served"), ("step", "notice_received"), ("step", "corrected"), ("step", "reinspected")),
    *(("note", ""), ("change", "closed")),
)
"""The ten entries of each case."""


def fill(town: Any) -> None:
    """Every case is a complaint by a named person, and a discharge that was found and removed."""
    from outfall.web.matters.models import Complainant, Entry, Matter
    from outfall.web.places.models import Property

    chance = random.Random(1)
    places = Property.objects.bulk_create(Property(town=town, address=f"{n} Sample Street") for n in range(10_000))
    days = sorted(date(2026, 6, 30) - timedelta(chance.randrange(365 * YEARS)) for _ in range(CASES))
    facts = {"town": town, "source": "complaint", "summary": "Suds in the gutter. " * 5, "outcome": "corrected"}
    cases = Matter.objects.bulk_create(
        Matter(year=day.year, serial=n, place=chance.choice(places), opened_on=day, closed_on=day, **facts)
        for n, day in enumerate(days)
    )
    Complainant.objects.bulk_create(
        Complainant(town=town, matter=one, name=f"Pat {''.join(chance.sample('aeiklmnorst', 6))}", phone=f"555-{n:04}")
        for n, one in enumerate(cases)
    )
    for start in range(0, CASES, 1000):
        entries = [
            Entry(town=town, matter=case, number=n, kind=kind, name=name, happened_on=case.opened_on + timedelta(n))
            for case in cases[start : start + 1000]
            for n, (kind, name) in enumerate(STORY)
        ]
        for one in entries:
            one.origin, one.title, one.note, one.recorded_at = one.pk, one.name, "Seen from the street. " * 4, NOW
            one.values = {"corrected": "true"} if one.name == "reinspected" else {}
        Entry.objects.bulk_create(entries)


def timed(what: str, work: Callable[[], Any]) -> Any:
    clock, processor = time.perf_counter(), time.process_time()
    result = work()
    print(f"{what}: {time.perf_counter() - clock:.1f} s ({time.process_time() - processor:.1f} s of work)", flush=True)
    return result


def main() -> None:
    from outfall import law
    from outfall.web import site

    site.start()

    from outfall.web.reports.drafts import Draft
    from outfall.web.reports.filings import FORMATS
    from outfall.web.towns.access import Actor
    from outfall.web.towns.actions import add_town

    fill(town := add_town(law.read_rulebook("chicopee-ma"), NOW)[0])
    report = timed(f"The report of {CASES:,} cases", Draft(Actor.local(town, NOW), 2025).report)
    print(f"{sum(one.records for one in report.figures.values()):,} records stand behind its figures.")
    for kind in FORMATS.values():
        timed(f"Its {kind.label} file", lambda kind=kind: kind.render(report))  # type: ignore[misc]


if __name__ == "__main__":
    os.environ.pop("OUTFALL_DATABASE_URL", None)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["OUTFALL_HOME"] = folder
        main()
