"""A change to an account is written in the log of each town that it belongs to."""

from datetime import datetime
from typing import Any

from outfall.web.accounts.models import User
from outfall.web.towns.access import Actor
from outfall.web.towns.log import log
from outfall.web.towns.models import Invitation


def log_account_change(user: User, now: datetime, action: str, summary: str, **kwargs: Any) -> None:
    for held in user.memberships.select_related("town").order_by("town_id"):
        log(Actor.of(user, held.town, now), action, summary)
    # Whoever has just proved the account theirs needs no way back into it.
    Invitation.objects.filter(resets=user, ended_at=None).update(ended_at=now)
