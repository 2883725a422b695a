"""Demo scenes for plan review."""

from typing import Any

from outfall.web.demo.build import Act, Story
from outfall.web.reviews.letters import issue
from outfall.web.reviews.models import Project
from outfall.web.reviews.plans import add_revision, start_project


def submit(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    plan = _changed(act["plan"], act.get("changes", {}))
    start_project(actor, plan["project"]["name"], actor.today, plan)


def comment(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    revision = Project.objects.visible_to(actor).get(name=act["project"]).revisions.latest("number")
    letter = act["letter"] | {"reviewer": actor.user.name if actor.user else ""}
    issue(actor, revision, revision.version, revision.data | {"letter": letter})


def revise(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    project = Project.objects.visible_to(actor).get(name=act["project"])
    add_revision(actor, project, actor.today, _changed(project.revisions.latest("number").data, act["changes"]))


def _changed(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _changed(old.get(key), value) for key, value in new.items()}
