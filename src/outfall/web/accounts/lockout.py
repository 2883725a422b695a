"""What django-axes asks of us: whose failures to count, and what to show after too many."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.law import words
from outfall.web.accounts.models import plain_email


def account_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    given = credentials or {}
    return plain_email(given.get("username") or given.get("email") or request.POST.get("username", ""))


def locked_out(request: HttpRequest, response: HttpResponse | None, credentials: dict[str, Any] | None) -> HttpResponse:
    return render(request, "accounts/locked.html", {"wait": words.span(settings.AXES_COOLOFF_TIME)}, status=429)
