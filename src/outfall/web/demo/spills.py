"""The demo's spills, played through the actions of the spill pages."""

from typing import TYPE_CHECKING, Any

from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter
from outfall.web.spills import actions, contacts
from outfall.web.spills.situation import spills_of
from outfall.web.towns.access import Actor

if TYPE_CHECKING:
    from outfall.web.demo.build import Act, Story


def numbers(story: "Story", matter: None, act: "Act") -> None:
    actor = story.actor("coordinator", act["at"])
    for agency, phone in act.get("agencies", {}).items():
        contacts.set_number(actor, agency, phone=phone)
    for contact in act.get("contacts", []):
        contacts.add_contact(actor, **contact)


def report(story: "Story", matter: None, act: "Act") -> Matter:
    return actions.report_spill(story.actor("inspector", act["at"]), **_said(act))


def call(story: "Story", matter: Matter, act: "Act") -> None:
    actions.record_call(*_about(story, matter, act), **{"result": "reached", **_said(act)})


def identify(story: "Story", matter: Matter, act: "Act") -> None:
    actions.identify_material(*_about(story, matter, act), **_said(act))


def name(story: "Story", matter: Matter, act: "Act") -> None:
    said: dict[str, Any] = _said(act) | {"person": story.people[act["person"]], "knew_at": story.moment(act["knew_at"])}
    actions.name_responsible(*_about(story, matter, act), **said)


def _about(story: "Story", matter: Matter, act: "Act") -> tuple[Actor, Matter, str]:
    actor = story.actor("inspector", act["at"])
    return actor, matter, spills_of(Dossier.load(matter), actor.now)[-1].id


def _said(act: "Act") -> dict[str, Any]:
    return {key: value for key, value in act.items() if key not in ("at", "do", "then")}
