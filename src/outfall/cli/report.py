"""``outfall report``."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from outfall.cli.saving import check_place, replacing
from outfall.cli.site import acting_in, town_argument
from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError

if TYPE_CHECKING:
    from outfall.ms4.reports.values import Report

_STARTS = {"pdf": b"%PDF-", "docx": b"PK", "xlsx": b"PK"}
_OPTION = "--output"


def report_arguments(parser: ArgumentParser) -> None:
    town_argument(parser)
    add = parser.add_argument
    add("--year", type=int, help="The year in which the reporting year starts. By default, the last that has ended.")
    add("--draft", action="store_true", help="Work it out from today's records, even if it is filed.")
    add("--json", dest="as_json", action="store_true", help="Print it as JSON, with the records behind each figure.")
    add(_OPTION, type=Path, metavar="FILE", help="Write it as a .pdf, .docx or .xlsx file.")


def report(town: str, year: int | None, draft: bool, as_json: bool, output: Path | None) -> None:
    """Print or write the annual report: as it was last filed, or else as a draft."""
    with plain_errors():
        ending = _ending(output) if output else ""
        actor = acting_in(town)

        from outfall.ms4.reports.frozen import plain
        from outfall.web.reports.drafts import Draft, Years
        from outfall.web.reports.filings import FORMATS, filed_report
        from outfall.web.reports.models import Filing

        try:
            wanted = Draft(actor, Years(actor).current - 1 if year is None else year)
        except InputError as error:
            raise InputError(error.message, field="--year") from None
        filing = None if draft else Filing.objects.visible_to(actor).filter(year=wanted.year).last()
        found = filed_report(filing) if filing else wanted.report()
        if output:
            with replacing(output, _OPTION) as file:
                file.write_bytes(getattr(filing, ending).read() if filing else FORMATS[ending].render(found))
    if as_json:
        print(json.dumps(plain(found)))
    else:
        say([f"Wrote the report for {found.label} to {output}. {found.standing}."] if output else list(_lines(found)))


def _ending(output: Path) -> str:
    if (ending := output.suffix.lower().removeprefix(".")) not in _STARTS:
        raise InputError("Its ending names no format. End it with .pdf, .docx or .xlsx.", field=f"{_OPTION} {output}")
    other = "This file exists and is of another kind, so it is left as it is. Give another name."
    check_place(
        output,
        _OPTION,
        f"report.{ending}",
        lambda start: other * (start[: len(_STARTS[ending])] not in (b"", _STARTS[ending])),
    )
    return ending


def _lines(found: "Report") -> Iterator[str]:
    from outfall.ms4.reports.values import NOT_THE_FORM

    yield from (f"{found.title}: {found.town}", found.period, found.standing, NOT_THE_FORM)
    yield from filter(None, (found.amended_because and f"Amended because: {found.amended_because}", found.caution))
    for section in found.sections:
        yield from ("", section.title)
        for figure in section.figures:
            yield f"  {figure.ask}: {figure.shown}"
            yield from (f"    {line}" for line in f"{figure.remark}\n{figure.caution}".splitlines() if line)
        for told in (*section.measures, *section.narratives):
            yield f"  {told.ask}"
            yield from (f"    {line}" for line in f"{told.shown or 'Not answered.'}\n{told.remark}".splitlines())
    if found.unanswered:
        yield from ("", "Still unanswered", *(f"  {one.ask}: {one.waiting}" for one in found.unanswered))
