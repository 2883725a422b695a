"""Where a permit stands, and which steps belong to it."""

from dataclasses import dataclass
from datetime import date, datetime

from outfall.law.schema.permits import PermitStage
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing


@dataclass(frozen=True)
class Position:
    id: str
    stage: PermitStage
    step: str
    day: date
    """The label and the day of the step that put it there."""
    changes_at: datetime | None


def position(standing: Standing) -> Position | None:
    """None until some step puts it at a stage."""
    book = standing.book
    for name, stage in book.permits.stages.items() if book.permits else ():
        if found := standing.chosen_by(stage.on):
            step = found[-1].anchor
            return Position(name, stage, step.rule.label, step.day, standing.state.changes_at)
    return None


def needs_plan(standing: Standing) -> bool:
    rule = standing.book.permits
    return rule is not None and bool(standing.chosen_by(rule.needs_plan))


def of_the_permit(book: Rulebook, event: str) -> bool:
    return book.permits is not None and book.events[event].topic in book.permits.topics.values()
