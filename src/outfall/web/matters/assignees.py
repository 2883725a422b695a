"""Whom work can be given to."""

from django.db.models import QuerySet

from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Membership, Role


def staff(actor: Actor) -> QuerySet[User]:
    """Those who can be given a case."""
    working = Membership.objects.visible_to(actor).filter(role__gte=Role.INSPECTOR)
    return User.objects.filter(pk__in=working.values("user")).order_by("name")


def on_staff(actor: Actor, user: User | None) -> User | None:
    if user and not staff(actor).filter(pk=user.pk).exists():
        raise InputError(f"{user} is not among those who work on this town's cases.", field="assignee")
    return user
