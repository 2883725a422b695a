"""One party's proceeding, arranged for its page."""

from dataclasses import dataclass, field

from django.urls import reverse

from outfall.law import Docket
from outfall.law.results import Clock
from outfall.law.schema.tracks import Stage
from outfall.law.timeline import Step
from outfall.law.tracks import stage_steps
from outfall.web.matters import layout
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Party
from outfall.web.matters.review import findings_in
from outfall.web.matters.steps import role_for
from outfall.web.towns.access import Actor


@dataclass
class Item:
    """A step in its stage. One that has stages of its own, as a milestone does, also shows how it stands."""

    line: layout.Line
    clock: Clock | None = None
    details: list[tuple[str, str]] = field(default_factory=list)
    """Those that its clock does not show."""
    later: list[layout.Line] = field(default_factory=list)
    buttons: list[layout.Button] = field(default_factory=list)

    @property
    def awaited(self) -> bool:
        return self.clock is not None and self.clock.awaited


@dataclass
class Row:
    rule: Stage
    label: str
    items: list[Item]
    done: bool
    button: layout.Button | None
    is_next: bool = False

    @property
    def awaited(self) -> bool:
        return any(item.awaited for item in self.items)

    @property
    def lines(self) -> list[layout.Line]:
        return [line for item in self.items for line in (item.line, *item.later)]


def rows(actor: Actor, dossier: Dossier, party: Party, name: str, docket: Docket) -> list[Row]:
    book, rule = dossier.book, dossier.book.tracks[name]
    standing = dossier.standing(party, actor.now)
    timeline = layout.timeline(actor, dossier, list(findings_in(dossier, party, docket)))
    lines = {str(line.entry.origin): line for line in timeline if line.mended_by is None}
    taken = {key: [one for one in steps if one.event.id in lines] for key, steps in stage_steps(standing, rule).items()}
    openers = [step for key, stage in rule.stages.items() if stage.opens for step in taken[key]]
    alive = {step for steps in taken.values() for step in steps if not (step.void or standing.state.annulment(step))}

    def button(stage: Stage, candidates: set[Step]) -> layout.Button | None:
        best = next((kinds for kinds in book.followed(stage.step.event[0]) if standing.state.named(*kinds)), ())
        parents = [step for step in candidates if step.name in best]
        return _button(actor, dossier, party, name, stage, parents[0].event.id if len(parents) == 1 else None)

    def item(step: Step, own: list[str]) -> Item:
        clock = next((one for one in docket.clocks if own and one.started_by == step.event.id), None)
        later = sorted((one for key in own for one in taken[key] if one.parent is step), key=lambda one: one.index)
        buttons = [button(rule.stages[key], {step}) for key in own] if clock and clock.awaited else []
        shown = [lines[str(one.event.id)] for one in (step, *later)]
        in_label = book.clocks[clock.id].detail if clock else None
        rest = [one.label for key, one in step.rule.fields.items() if one.type != "date" and key != in_label]
        details = [detail for detail in shown[0].details if detail[0] in rest]
        return Item(shown[0], clock, details, shown[1:], [one for one in buttons if one])

    found = []
    for key, stage in rule.stages.items():
        applies = stage.if_ is None or taken[key] or any(standing.scope(one).holds(stage.if_) for one in openers)
        if applies and not stage.of:
            own = [other for other, one in rule.stages.items() if one.of == key]
            items = [item(step, own) for step in taken[key]]
            done = any(not step.void for step in taken[key]) and not any(one.awaited for one in items)
            label = stage.label or book.events[stage.step.event[0]].label
            found.append(Row(stage, label, items, done, button(stage, alive)))
    track = next((one for one in docket.tracks if one.id == name), None)
    # Withdrawing is always possible and seldom meant.
    wanted = tuple(one for one in docket.next if book.events[one].annuls is not True) if track else ()
    clocks = [docket.clocks[place] for place in track.clocks] if track else []
    owed = {event for one in clocks if one.awaited for meets in book.clocks[one.id].met_by for event in meets.event}
    if not (track and track.ended) and (row := _likeliest(found, wanted, owed)):
        row.is_next = True
    return found


def _likeliest(found: list[Row], wanted: tuple[str, ...], owed: set[str]) -> Row | None:
    """The stage that the docket calls for, or else the first that is needed after the last one taken.

    Failing both, one whose step is ``owed`` to a running clock, as the next of several reports is.
    """
    last = max((place for place, row in enumerate(found) if row.done), default=-1)
    ahead = found[last + 1 :]
    needed = next((row for row in ahead if not row.rule.optional or row.awaited), None)
    within_reach = [row for row in found[: found.index(needed) + 1 if needed else None] if not row.rule.opens]
    for event in wanted:
        for row in within_reach:
            if event in row.rule.step.event and (row in ahead or not row.done or event == wanted[0]):
                return row
    if needed is None:
        return next((row for event in wanted if event in owed for row in found if event in row.rule.step.event), None)
    # What is awaited there has buttons of its own.
    return None if needed.awaited else needed


def _button(
    actor: Actor, dossier: Dossier, party: Party, track: str, stage: Stage, follows: str | None
) -> layout.Button | None:
    """``follows`` is the step of this proceeding that the new one belongs under, so that it goes to no other."""
    event, matter = stage.step.event[0], dossier.matter
    if not matter.is_open or actor.role < role_for(dossier.book, event):
        return None
    values = {name: wanted[0] for name, wanted in stage.step.where.items() if len(wanted) == 1}
    button = layout.step_button(actor, matter, event, party, values | {"track": track})
    url = button.url
    if stage.letter and actor.can_coordinate:
        url = reverse("letters:write", args=[actor.town.slug, matter.pk, party.pk, stage.letter])
    button = layout.Button(stage.action or button.label, url)
    return button.answering(follows) if follows else button
