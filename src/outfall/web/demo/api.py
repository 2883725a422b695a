"""A token whose secret nobody has, so that the list is not empty."""

from typing import TYPE_CHECKING, Any

from outfall.web.api.tokens import make_token, new_secret

if TYPE_CHECKING:
    from outfall.web.demo.build import Story


def token(story: "Story", matter: None, act: dict[str, Any]) -> None:
    make_token(story.actor("coordinator", act["at"]), new_secret(), name=act["name"], scopes=act["scopes"])
