"""Pausing an account after too many wrong passwords or codes. django-axes does the counting."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from axes.handlers.proxy import AxesProxyHandler
from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth import authenticate, user_login_failed
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.law import words
from outfall.web.accounts.models import User, plain_email


def account_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    given = credentials or {}
    return plain_email(given.get("username") or given.get("email") or request.POST.get("username", ""))


def locked_out(request: HttpRequest, response: HttpResponse | None, credentials: dict[str, Any] | None) -> HttpResponse:
    return render(request, "accounts/locked.html", {"wait": words.span(settings.AXES_COOLOFF_TIME)}, status=429)


def knows_password(request: HttpRequest, password: str) -> bool:
    """Whether it is that of whoever is signed in. A wrong one counts as it would at signing in."""
    return authenticate(request, username=request.user.get_username(), password=password) is not None


def passes(request: HttpRequest, user: User, check: Callable[[], bool]) -> bool:
    """Runs ``check`` unless the account is paused. A failure counts together with wrong passwords."""
    credentials = {"username": user.email}
    if not AxesProxyHandler.is_allowed(request, credentials):
        vars(request)["axes_locked_out"] = True
    elif check():
        return True
    user_login_failed.send(__name__, credentials=credentials, request=request)
    return False


def paused(now: datetime) -> set[str]:
    """The addresses with which nobody can sign in just now."""
    recent = AccessAttempt.objects.filter(attempt_time__gte=now - settings.AXES_COOLOFF_TIME)
    counted = recent.values("username").annotate(failures=Sum("failures_since_start"))
    return {str(one["username"]) for one in counted.filter(failures__gte=settings.AXES_FAILURE_LIMIT)}


def end_pause(user: User) -> None:
    AxesProxyHandler.reset_attempts(username=user.email)
