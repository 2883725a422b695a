"""Filters and tags that every template has without loading them."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.urls import reverse
from django.utils import timezone

from outfall.law import words
from outfall.web.ui.addresses import address

register = template.Library()


def _local(value: date) -> date:
    return timezone.localtime(value) if isinstance(value, datetime) else value


@register.filter
def when(value: date | None) -> str:
    return words.when(_local(value)) if value else ""


@register.filter
def deadline(value: date | None) -> str:
    return words.deadline(_local(value)) if value else ""


@register.filter
def relative(value: date | None, now: datetime) -> str:
    return words.relative(_local(value), timezone.localtime(now)) if value else ""


@register.filter
def money(amount: Decimal | str | None) -> str:
    return "" if amount is None or amount == "" else words.money(Decimal(amount))


@register.simple_tag
def is_demo() -> bool:
    return bool(settings.DEMO)


@register.simple_tag(takes_context=True)
def town_url(context: Context, route: str, *args: Any, **kwargs: Any) -> str:
    """``{% url %}`` for a route of the town in hand."""
    slug = context["town"].slug
    return reverse(route, kwargs={"slug": slug, **kwargs}) if kwargs else address(route, slug, *args)
