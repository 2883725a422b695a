"""The demo's made-up amendment."""

from outfall.web.demo.build import Act, Story
from outfall.web.rules.amendments import adopt_amendments


def adopt(story: Story, matter: None, act: Act) -> None:
    amendment = act["amendment"] | {"effective": story.day(act["amendment"]["effective"]).isoformat()}
    adopt_amendments(story.actor("administrator", act["at"]), {"made_up": amendment})
    story.town.refresh_from_db()
