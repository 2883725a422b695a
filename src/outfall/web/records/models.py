from __future__ import annotations

from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse

from outfall.web.files.models import Sealing, storage_path
from outfall.web.matters.models import Matter, Party
from outfall.web.towns.models import AppendOnly


class Record(AppendOnly):
    """A PDF of a matter as it was made. It is no StoredFile: it may be of any size, and only its own route sends it."""

    matter = models.ForeignKey(Matter, models.PROTECT, related_name="records")
    party = models.ForeignKey(Party, models.PROTECT, null=True, blank=True, related_name="+")
    public = models.BooleanField()
    purpose = models.CharField(max_length=200, blank=True)
    sha256 = models.CharField(max_length=64)
    size = models.PositiveBigIntegerField()
    pages = models.PositiveIntegerField()
    holds = models.JSONField(default=list, blank=True)
    """The hashes of the files whose content or name it shows."""
    choices = models.JSONField(default=dict, blank=True)
    """What staff ticked and typed. It may name a complainant, so it stays out of the log."""
    report = models.JSONField(default=dict, blank=True)
    """What was ``withheld``, the ``passages`` that lost words, and ``cautions`` for staff."""
    complainants = models.CharField(max_length=64, blank=True)
    """A hash of the details that were searched for."""
    entries = models.PositiveIntegerField()
    """How many the case had."""
    made_at = models.DateTimeField()
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return title_of(public=self.public)

    def get_absolute_url(self) -> str:
        return reverse("records:record", args=[self.town.slug, self.pk])

    @property
    def path(self) -> str:
        return storage_path(self.town.slug, self.sha256)

    @cached_property
    def sealing(self) -> Sealing | None:
        """What closes it, if a file in it is sealed."""
        closed = Sealing.in_force(self.town_id)
        return next((closed[sha256] for sha256 in self.holds if sha256 in closed), None)


class Release(AppendOnly):
    """A public-records version going out to someone."""

    record = models.ForeignKey(Record, models.PROTECT, related_name="releases")
    to = models.CharField(max_length=200)
    released_at = models.DateTimeField()
    released_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return self.record.get_absolute_url()


def title_of(*, public: bool) -> str:
    return "Public-records version" if public else "Record of the matter"
