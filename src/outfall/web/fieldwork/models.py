from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse

from outfall.ms4.checklists.answers import deficiencies, signs_of_discharge
from outfall.ms4.checklists.schema import Checklist, Item
from outfall.ms4.checklists.shipped import parse_checklist
from outfall.web.assets.models import Asset
from outfall.web.files.models import StoredFile
from outfall.web.matters.models import Matter
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import AppendOnly, TownOwned


class Edition(AppendOnly):
    """One version of a checklist."""

    class Origin(models.TextChoices):
        COPY = "copy", "As it ships, kept for the visits answered on it"
        CHANGED = "changed", "Changed by the town"
        RESTORED = "restored", "Put back as it ships"

    checklist = models.CharField(max_length=80)
    origin = models.CharField(max_length=20, choices=Origin.choices)
    content = models.TextField()

    @property
    def questions(self) -> Checklist:
        return parse_checklist(self.content)

    @property
    def mark(self) -> str:
        """What a form knows it by, even before it is saved."""
        return digest(self.content)[:32]


class Foreman(TownOwned):
    """Who gets the tasks that a checklist opens. Without one, whoever made the visit does."""

    checklist = models.CharField(max_length=80)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "checklist"], name="one_foreman_a_checklist")]


class Visit(TownOwned):
    """A checklist, filled in. Only ``matter`` ever changes: a mistake is mended by a visit that supersedes it."""

    uuid = models.UUIDField(default=uuid4, unique=True)
    checklist = models.CharField(max_length=80)
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    day = models.DateField()
    """The day of ``at`` in the town."""
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    recorded_at = models.DateTimeField()
    recorded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    asset = models.ForeignKey(Asset, models.PROTECT, null=True, blank=True, related_name="visits")
    place = models.CharField(max_length=300, blank=True)
    lon = models.FloatField("longitude", null=True, blank=True)
    lat = models.FloatField("latitude", null=True, blank=True)
    accuracy_m = models.FloatField(null=True, blank=True)
    answers = models.JSONField(default=dict, blank=True)
    notes = models.TextField(max_length=10_000, blank=True)
    photos = models.ManyToManyField(StoredFile, related_name="+")
    supersedes = models.OneToOneField("self", models.PROTECT, null=True, blank=True, related_name="correction")
    reason = models.CharField(max_length=300, blank=True)
    struck = models.BooleanField(default=False)
    """It only says that the visit which it supersedes never happened."""
    matter = models.ForeignKey(Matter, models.PROTECT, null=True, blank=True, related_name="visits")

    class Meta:
        indexes = [
            models.Index(fields=["town", "checklist", "day"], name="visits_by_day"),
            models.Index(fields=["asset", "checklist", "day"], name="visits_by_asset"),
        ]

    def __str__(self) -> str:
        return f"{self.questions.title}: {self.where}"

    def get_absolute_url(self) -> str:
        return reverse("fieldwork:record", args=[self.town.slug, self.pk])

    @property
    def questions(self) -> Checklist:
        return self.edition.questions

    @property
    def where(self) -> str:
        return str(self.asset or self.place)

    @property
    def position(self) -> dict[str, Any]:
        """``lon`` and ``lat``: the asset's if it is on the map, or else the phone's."""
        source = self.asset if self.asset and self.asset.lon is not None else self
        return {"lon": source.lon, "lat": source.lat}

    @property
    def stands(self) -> bool:
        return not self.struck and not hasattr(self, "correction")

    @property
    def deficiencies(self) -> list[Item]:
        return deficiencies(self.questions, self.answers)

    @property
    def signs(self) -> list[Item]:
        return signs_of_discharge(self.questions, self.answers)


STANDING = models.Q(correction=None, struck=False)
"""The visits that count: neither superseded nor struck out."""


class Task(TownOwned):
    """Work that a visit found to be needed, or that someone added by hand."""

    class State(models.TextChoices):
        OPEN = "open", "Open"
        DONE = "done", "Done"
        WITHDRAWN = "withdrawn", "No longer needed"

    title = models.CharField("what to do", max_length=200)
    notes = models.TextField("details", max_length=10_000, blank=True)
    asset = models.ForeignKey(Asset, models.PROTECT, null=True, blank=True, related_name="tasks")
    place = models.CharField(max_length=300, blank=True)
    due_on = models.DateField("due date")
    dated_by_hand = models.BooleanField(default=False)
    assignee = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    checklist = models.CharField(max_length=80, blank=True)
    fault = models.CharField(max_length=50, blank=True)
    """The id of the checklist's item."""
    visits = models.ManyToManyField(Visit, related_name="tasks")
    matter = models.ForeignKey(Matter, models.PROTECT, null=True, blank=True, related_name="tasks")
    """The case that it serves, and with which it ends."""
    state = models.CharField(max_length=20, choices=State.choices, default=State.OPEN)
    ended_at = models.DateTimeField(null=True, blank=True)
    ended_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    mended_in = models.ForeignKey(Visit, models.PROTECT, null=True, blank=True, related_name="mended")
    outcome = models.TextField(max_length=2000, blank=True)
    photos = models.ManyToManyField(StoredFile, related_name="+")
    version = models.PositiveIntegerField(default=1)

    class Meta:
        indexes = [models.Index(fields=["town", "state", "due_on"], name="tasks_by_date")]

    def __str__(self) -> str:
        return f"{self.title} ({self.where})" if self.where else self.title

    def get_absolute_url(self) -> str:
        return reverse("fieldwork:task", args=[self.town.slug, self.pk])

    @property
    def where(self) -> str:
        return str(self.asset or self.place)

    @property
    def is_open(self) -> bool:
        return self.state == self.State.OPEN
