"""A party's link, and something that they sent with it."""

from typing import TYPE_CHECKING

from django.core.files.base import ContentFile

from outfall.web.demo.pictures import catch_basin
from outfall.web.portal.arrivals import send_in
from outfall.web.portal.links import make_link, working_links
from outfall.web.portal.visit import Visit

if TYPE_CHECKING:
    from outfall.web.demo.build import Act, Story


def send(story: "Story", _: None, act: "Act") -> None:
    matter, actor = story.cases[act["case"]], story.actor("coordinator", act["at"])
    party = story.party(matter, act)
    link = next(iter(working_links(actor, matter, party)), None) or make_link(actor, matter, party)
    visit = Visit.by(link.code, actor.now)
    assert visit
    photo = ContentFile(catch_basin(act["photo"]), "catch-basin.jpg")
    send_in(visit, act["event"], sender=act["sender"], message=act["message"], files=[photo])
