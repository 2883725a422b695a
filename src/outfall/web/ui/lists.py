"""Searching and paging a list."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q
from django.http import HttpRequest

PAGE_SIZE = 50


def paged(request: HttpRequest, rows: Any, size: int = PAGE_SIZE) -> "Page[Any]":
    """The page that ``?page=`` names, or the nearest there is."""
    return Paginator(rows, size).get_page(request.GET.get("page"))


def matching(query: str, *fields: str) -> Q:
    """Rows in which each word of ``query`` appears in one of ``fields``."""
    found = Q()
    for word in query[:200].replace(",", " ").split()[:10]:
        anywhere = Q()
        for field in fields:
            anywhere |= Q(**{f"{field}__icontains": word})
        found &= anywhere
    return found
