"""Demo scenes for the practices that a town has adopted."""

from outfall.web.demo.build import Act, Story
from outfall.web.letters.actions import write_and_issue
from outfall.web.matters.models import Matter
from outfall.web.practices.actions import add_practice, retire_practice
from outfall.web.practices.models import Practice


def adopt(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    for activity, requirement in act["practices"].items():
        add_practice(actor, activity=activity, requirement=requirement, adopted_on=actor.today, adopted_by=act["by"])


def retire(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    practice = Practice.objects.visible_to(actor).get(activity=act["activity"])
    retire_practice(actor, practice, retired_on=actor.today, reason=act["reason"])


def require(story: Story, matter: Matter, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    lines = "\n".join(one.line for one in Practice.objects.visible_to(actor).filter(activity__in=act["tick"]))
    write_and_issue(actor, matter, story.party(matter, act), "practices", practices=lines, **story.dated(act["says"]))
