"""A town's e-mail settings, and a calendar address for the visitor."""

from typing import TYPE_CHECKING, Any

from outfall.web.reminders.actions import make_feed, set_up_mail
from outfall.web.reminders.models import Cases

if TYPE_CHECKING:
    from outfall.web.demo.build import Story


def set_up(story: "Story", matter: None, act: dict[str, Any]) -> None:
    actor, domain = story.actor("administrator", act["at"]), f"{story.town.slug}.example"
    set_up_mail(actor, host=f"smtp.{domain}", sender=story.town.email, site_address=f"https://outfall.{domain}")
    make_feed(actor, Cases.ALL)
