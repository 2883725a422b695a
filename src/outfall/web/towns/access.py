"""Who is acting, in which town, and whether they may."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import wraps
from typing import Any, Concatenate, Self, TypeVar

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.utils import timezone

from outfall.web.accounts.models import User
from outfall.web.phone.middleware import ACCOUNT
from outfall.web.towns import unsaved
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import Membership, Role, Town
from outfall.web.towns.prepared import prepared

View = TypeVar("View", bound=Callable[Concatenate[HttpRequest, "Actor", ...], HttpResponseBase])

_memberships = prepared(lambda user, town: Membership.objects.filter(user=user, town=town, user__is_active=True))
_memberships_by_slug = prepared(
    lambda user, slug: Membership.objects.select_related("town").filter(user=user, town__slug=slug)
)


@dataclass(frozen=True)
class Actor:
    """Someone at work in one town at one moment. Without a ``user`` it is whoever runs a command on the server."""

    user: User | None
    town: Town
    role: Role
    now: datetime
    key: str = ""
    content: str = ""
    outsider: str = ""
    """What the log calls someone who acts without an account."""
    token: str = ""
    """What the log calls the API token through which they act."""

    @classmethod
    def of(cls, user: User, town: Town, now: datetime) -> Self:
        """``user`` in the role that they hold in ``town``."""
        if not (held := _memberships(user.pk, town.pk)):
            raise PermissionDenied("You are not on this town's staff.")
        return cls(user, town, Role(held[0].role), now.astimezone(town.zone))

    @classmethod
    def local(cls, town: Town, now: datetime) -> Self:
        return cls(None, town, Role.ADMINISTRATOR, now.astimezone(town.zone))

    def at(self, now: datetime) -> Self:
        return replace(self, now=now.astimezone(self.town.zone))

    def once(self, key: str, content: object = None) -> Self:
        """This actor with an idempotency key. A repeat is known by ``content``, or else by the action's arguments."""
        return replace(self, key=key, content="" if content is None else digest(content))

    def require(self, role: Role) -> None:
        if self.role < role:
            raise PermissionDenied(
                f"This takes the {role.label.lower()} role, and yours in this town is {self.role.label.lower()}. "
                "An administrator can change that."
            )

    def require_every_town(self, what: str) -> None:
        """For taking away ``what``, which spans the towns of the installation."""
        if not self.user or not self.runs_every_town:
            raise PermissionDenied(f"{what} covers every town here, so only an administrator of all can have it.")
        if not self.user.two_step and Town.objects.filter(requires_two_step=True).exists():
            raise PermissionDenied(f"{what} covers a town that requires two-step sign-in. Turn yours on first.")

    @property
    def runs_every_town(self) -> bool:
        """A town that shares an installation must not add to it, or learn which others it holds."""
        held = Membership.objects.filter(user=self.user, role=Role.ADMINISTRATOR)
        return self.user is not None and not Town.objects.exclude(pk__in=held.values("town")).exists()

    @property
    def today(self) -> date:
        return self.now.astimezone(self.town.zone).date()

    @property
    def can_inspect(self) -> bool:
        return self.role >= Role.INSPECTOR

    @property
    def can_coordinate(self) -> bool:
        return self.role >= Role.COORDINATOR

    @property
    def can_administer(self) -> bool:
        return self.role >= Role.ADMINISTRATOR


def town_view(role: Role) -> Callable[[View], Callable[..., HttpResponseBase]]:
    """Guard a route under ``/t/<slug>/``. The view is called with ``(request, actor, ...)`` in the town's time zone."""

    def decorate(view: View) -> Callable[..., HttpResponseBase]:
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            if not isinstance(request.user, User):
                if request.method == "POST":
                    return redirect_to_login(unsaved.keep(request, slug, timezone.now()))
                return redirect_to_login(request.get_full_path())
            held = next(iter(_memberships_by_slug(request.user.pk, slug)), None)
            if held is None:  # Not a 403, which would tell a stranger that the town is here.
                raise Http404
            if held.town.requires_two_step and not request.user.two_step:
                return _to_two_step(request, slug)
            actor = Actor(request.user, held.town, Role(held.role), timezone.now().astimezone(held.town.zone))
            request.actor = actor  # type: ignore[attr-defined]
            actor.require(role)
            with timezone.override(held.town.zone):
                response = view(request, actor, **kwargs)
            if response.status_code < 400 and unsaved.MARK in request.POST:
                unsaved.forget(request, request.POST[unsaved.MARK])
            return response

        guarded.role = role  # type: ignore[attr-defined]
        return guarded

    return decorate


def _to_two_step(request: HttpRequest, slug: str) -> HttpResponseBase:
    if ACCOUNT in request.headers:  # A phone would take a redirect to mean that its form was saved.
        return JsonResponse({}, status=401)
    onward = request.get_full_path()
    if request.method == "POST":
        onward = unsaved.keep(request, slug, timezone.now(), "This town now requires two-step sign-in")
    return redirect_to_login(onward, "accounts:two_step")
