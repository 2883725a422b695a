from datetime import timedelta

from django.db import models
from django.utils import timezone

from outfall.web.towns.models import TownOwned

SILENT_FOR = timedelta(minutes=5)
"""A check that has not been heard of for so long was stopped with the server."""


class Check(TownOwned):
    """The latest check that was asked for, on the page or by the command."""

    started_at = models.DateTimeField()
    heard_at = models.DateTimeField()
    part = models.CharField(max_length=20, blank=True)
    """What is being checked, or "" once it has ended."""
    report = models.JSONField(null=True, blank=True)
    failure = models.TextField(blank=True)

    @property
    def running(self) -> bool:
        return bool(self.part) and timezone.now() - self.heard_at < SILENT_FOR
