"""Reports from the public page: one that became a case and is published, one referred, and three that wait."""

from datetime import timedelta
from typing import TYPE_CHECKING, Any

from outfall.web.assets.models import Parcel
from outfall.web.complaints.actions import refer, start_case
from outfall.web.demo.pictures import catch_basin
from outfall.web.public.actions import publish, reply, resident, take_report
from outfall.web.public.models import Report

if TYPE_CHECKING:
    from outfall.web.demo.build import Act, Story


def reports(story: "Story", matter: None, act: "Act") -> None:
    staff = story.actor("coordinator", act["at"])
    lots = list(Parcel.objects.visible_to(staff).exclude(lat=None).exclude(address="").order_by("pk")[:40])

    def send(hours_ago: int, lot: int, **said: Any) -> Report:
        place = lots[lot % len(lots)]
        where: dict[str, Any] = {"address": place.address, "lon": place.lon, "lat": place.lat}
        return take_report(resident(staff.town, staff.now - timedelta(hours=hours_ago)), **where | said)

    mud = send(30, 11, service="mud", description="Brown water runs off the cleared lot whenever it rains.")
    trash = send(26, 23, service="trash", description="A sofa is lying by the state highway ramp.")
    send(7, 37, service="color", name="Robin Example", phone="555-0142", photos=[catch_basin("white")], ongoing=True)
    send(5, 37, service="color", address="", description="The gutter is white, like paint, all the way to the grate.")
    send(2, 5, service="sewage", description="It smells of sewage at the corner, and it has not rained all week.")
    start_case(staff, mud.complaint)
    reply(staff, mud, text="Thank you. An inspector will visit the site this week.")
    publish(staff, mud, version=mud.version, public_words="Muddy water running from a cleared lot.", public_pin=True)
    refer(
        staff, trash.complaint, to="the state highway department", tell="That road is the state's. We have told them."
    )
