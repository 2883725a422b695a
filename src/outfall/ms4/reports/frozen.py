"""A report as JSON and back, and how two differ."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from typing import Any, NamedTuple, Self

from outfall.ms4.reports.values import NOT_THE_FORM, Figure, Narrative, Report, Row, Section

_AT_A_TIME = 1000


@dataclass(frozen=True)
class FrozenRows(Sequence[Row]):
    """Rows in little memory. They are read anew each time, so take a list of them before picking any."""

    packed: bytes
    length: int

    @classmethod
    def of(cls, text: str, length: int) -> Self:
        return cls(zlib.compress(text.encode(), 1), length)

    @classmethod
    def taking(cls, rows: Iterator[Row]) -> Sequence[Row]:
        """With only some of them in memory at a time."""
        pieces, length = [], 0
        while some := list(islice(rows, _AT_A_TIME)):
            pieces.append(freeze(some)[1:-1])
            length += len(some)
        return cls.of(f"[{', '.join(pieces)}]", length) if length else ()

    @property
    def text(self) -> str:
        return zlib.decompress(self.packed).decode()

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Row]:
        decoder, text, at = json.JSONDecoder(object_hook=_revived), self.text, 0
        while (at := text.find("[", at + 1)) > 0:
            (link, cells, amount), at = decoder.raw_decode(text, at)
            yield Row(tuple(link), tuple(cells), amount)

    def __getitem__(self, at: Any) -> Any:
        return list(self)[at]


def freeze(value: Report | Sequence[Row]) -> str:
    """A report is kept without its figures' rows, which can be many and are seldom read."""
    return value.text if isinstance(value, FrozenRows) else json.dumps(value, default=_kept)


def thaw(text: str) -> Report:
    data = json.loads(text, object_hook=_revived)
    sections = [
        Section(
            **one
            | {"figures": [Figure(**figure, rows=()) for figure in one["figures"]]}
            | {name: [Narrative(**told) for told in one[name]] for name in ("narratives", "measures")}
        )
        for one in data["sections"]
    ]
    return Report(**data | {"sections": sections})


def with_rows(report: Report, lists: Mapping[str, str]) -> Report:
    """``lists`` holds the frozen rows of some of its figures."""

    def filled(one: Figure) -> Figure:
        return replace(one, rows=FrozenRows.of(lists[one.id], one.records) if one.id in lists else ())

    return replace(report, sections=[replace(one, figures=list(map(filled, one.figures))) for one in report.sections])


def _kept(value: Any) -> Any:
    if isinstance(value, date):
        return {"day": value.isoformat()}
    return {name: one for name, one in vars(value).items() if name != "rows"}


def _revived(data: dict[str, Any]) -> Any:
    return date.fromisoformat(data["day"]) if data.keys() == {"day"} else data


def plain(report: Report) -> dict[str, Any]:
    """For other programs. Its keys stay from one release to the next."""
    names = ("town", "title", "permit", "year", "filing", "standing", "amended_because", "caution")
    return {
        **{name: getattr(report, name) for name in names},
        **{name: getattr(report, name).isoformat() for name in ("first_day", "last_day", "as_of")},
        "note": NOT_THE_FORM,
        "sections": [
            {
                "title": section.title,
                "status": section.status,
                "basis": section.basis,
                "figures": list(map(_plain_figure, section.figures)),
                "narratives": [_plain_words(one, question=one.ask, text=one.text) for one in section.narratives],
                "measures": [
                    _plain_words(one, measure=one.ask, goal=one.goal, status=one.text, responsible=one.responsible)
                    for one in section.measures
                ],
            }
            for section in report.sections
        ],
        "unanswered": [{"id": one.id, "question": one.ask, "why": one.waiting} for one in report.unanswered],
    }


def _plain_figure(one: Figure) -> dict[str, Any]:
    names = ("value", "unit", "state", "computed", "reason", "by", "how", "caution", "columns")
    rows = [
        {"cells": [cell.isoformat() if isinstance(cell, date) else cell for cell in row.cells], "adds": row.amount}
        for row in one.rows
    ]
    return {"id": one.id, "question": one.ask, **{name: getattr(one, name) for name in names}, "records": rows}


def _plain_words(one: Narrative, **said: str) -> dict[str, Any]:
    return {"id": one.id, **said, "carried_from": one.carried_from or None}


class Difference(NamedTuple):
    id: str
    ask: str
    filed: str
    now: str
    gone: Sequence[Row] = ()
    come: Sequence[Row] = ()
    """A record that was changed is in both."""


def differences(filed: Report, now: Report) -> Iterator[Difference]:
    """Records that differ are a difference even where they come to the same figure."""
    before, after = ({one.id: one for one in report.items} for report in (filed, now))
    for name, item in (before | after).items():
        pair = before.get(name), after.get(name)
        said = [f"{one.shown}\n{one.remark}".strip() if one else "Not in the report" for one in pair]
        rows = [one.rows if isinstance(one, Figure) else () for one in pair]
        old, new = (Counter(() if rows[0] == rows[1] else one) for one in rows)
        gone, come = list((old - new).elements()), list((new - old).elements())
        if said[0] != said[1] or gone or come or len({one.ask for one in pair if one}) > 1:
            yield Difference(name, item.ask, said[0], said[1], gone, come)
