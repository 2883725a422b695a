"""One party's proceeding, arranged for its page."""

from dataclasses import dataclass, replace

from django.urls import reverse

from outfall.law import Docket
from outfall.law.record import Record
from outfall.law.schema.tracks import Stage
from outfall.law.state import Guesses
from outfall.law.tracks import stage_steps
from outfall.web.matters import layout
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Party
from outfall.web.matters.review import findings_in
from outfall.web.matters.steps import role_for
from outfall.web.towns.access import Actor


@dataclass
class Row:
    rule: Stage
    label: str
    lines: list[layout.Line]
    done: bool
    button: layout.Button | None
    is_next: bool = False


def rows(actor: Actor, dossier: Dossier, party: Party, name: str, docket: Docket) -> list[Row]:
    book, rule = dossier.book, dossier.book.tracks[name]
    standing = Record.read(book, dossier.case_for(party), actor.now, Guesses()).standing(actor.now)
    timeline = layout.timeline(actor, dossier, list(findings_in(dossier, party, docket)))
    lines = {str(line.entry.origin): line for line in timeline if line.mended_by is None}
    found = []
    for key, steps in stage_steps(standing, rule).items():
        stage = rule.stages[key]
        label = stage.label or book.events[stage.step.event[0]].label
        shown = [lines[step.event.id] for step in steps if step.event.id in lines]
        done = any(not step.void for step in steps)
        found.append(Row(stage, label, shown, done, _button(actor, dossier, party, name, stage)))
    track = next((one for one in docket.tracks if one.id == name), None)
    if not (track and track.ended) and (row := _likeliest(found, docket.next if track else ())):
        row.is_next = True
    return found


def _likeliest(found: list[Row], wanted: tuple[str, ...]) -> Row | None:
    """The stage that the docket calls for, or else the first that is needed after the last one taken."""
    last = max((place for place, row in enumerate(found) if row.done), default=-1)
    ahead = found[last + 1 :]
    needed = next((row for row in ahead if not row.rule.optional), None)
    within_reach = [row for row in found[: found.index(needed) + 1 if needed else None] if not row.rule.opens]
    for event in wanted:
        for row in within_reach:
            if event in row.rule.step.event and (row in ahead or not row.done or event == wanted[0]):
                return row
    return needed


def _button(actor: Actor, dossier: Dossier, party: Party, track: str, stage: Stage) -> layout.Button | None:
    event, matter = stage.step.event[0], dossier.matter
    if not matter.is_open or actor.role < role_for(dossier.book, event):
        return None
    values = {name: wanted[0] for name, wanted in stage.step.where.items() if len(wanted) == 1}
    button = layout.step_button(actor, matter, event, party, values | {"track": track})
    if stage.letter and actor.can_coordinate:
        button = replace(
            button, url=reverse("letters:write", args=[actor.town.slug, matter.pk, party.pk, stage.letter])
        )
    return replace(button, label=stage.action or button.label)
