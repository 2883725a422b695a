"""Practices and their schedules in the demo."""

from outfall.web.assets.parcels import spots_of
from outfall.web.demo.build import Act, Story
from outfall.web.matters.models import Matter
from outfall.web.upkeep import actions


def practice(story: Story, matter: Matter, act: Act) -> None:
    """It lies ``east`` of its property's own spot, in degrees."""
    actor = story.actor("coordinator", act["at"])
    spot = spots_of(actor, [matter.place])[0]
    given = {name: act[name] for name in ("name", "type")}
    given["schedule"] = [task | {"due": story.dated(task["due"]).isoformat()} for task in act["schedule"]]
    actions.add_practice(actor, matter, spot=spot and (spot[0] + float(act["east"]), spot[1]), **given)


def existing(story: Story, matter: None, case: Act) -> Matter:
    actor, person = story.actor("coordinator", case["at"]), story.people[case["for"]]
    return actions.enter_existing(actor, place=case["place"], person=person, practice=case["practice"])
