"""The one way in. Until the second step is passed a session has no user, so no page can forget to ask for it."""

from datetime import timedelta

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone

from outfall.web.accounts.models import User

TIME_FOR_CODE = timedelta(minutes=10)
_WAITING = "awaiting_code"
_BACKEND = "django.contrib.auth.backends.ModelBackend"


def enter(request: HttpRequest, user: User, onward: str) -> HttpResponseRedirect:
    """For someone who has given or just chosen their password: signs them in, or asks for their code."""
    if not user.two_step:
        request.session.pop(_WAITING, None)
        login(request, user, _BACKEND)
        return HttpResponseRedirect(onward)
    request.session.cycle_key()
    until = (timezone.now() + TIME_FOR_CODE).timestamp()
    request.session[_WAITING] = {
        "user": user.pk,
        "hash": user.get_session_auth_hash(),
        "until": until,
        "onward": onward,
    }
    return HttpResponseRedirect(reverse("accounts:code"))


def awaited(request: HttpRequest) -> User | None:
    """Whose code this session may give. A new password ends the wait."""
    waiting = request.session.get(_WAITING)
    if not waiting or waiting["until"] < timezone.now().timestamp():
        return None
    user = User.objects.get(pk=waiting["user"])
    return user if user.is_active and user.get_session_auth_hash() == waiting["hash"] else None


def onward_of(request: HttpRequest) -> str:
    return str(request.session.get(_WAITING, {}).get("onward", "/"))


def finish(request: HttpRequest, user: User) -> HttpResponseRedirect:
    onward = request.session.pop(_WAITING)["onward"]
    login(request, user, _BACKEND)
    return HttpResponseRedirect(onward)
