import json
from datetime import date
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.text import slugify

from outfall.web.files.models import StoredFile
from outfall.web.reviews.strays import strays
from outfall.web.towns.models import AppendOnly, TownOwned


class Project(TownOwned):
    """A development whose plans the town reviews."""

    name = models.CharField(max_length=200)
    archived = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Revision(TownOwned):
    """One submission of a project's plan."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField()
    received_on = models.DateField("date received")
    text = models.TextField(default="{}")
    """The plan file as JSON. It is text because PostgreSQL's JSON type forgets the order of keys."""
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["project", "number"]
        constraints = [models.UniqueConstraint(fields=["project", "number"], name="one_revision_a_number")]

    def __str__(self) -> str:
        return f"{self.project}, revision {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("reviews:findings", args=[self.town.slug, self.pk])

    @property
    def file_stem(self) -> str:
        return f"{slugify(self.project.name)[:60] or 'plan'}-revision-{self.number}"

    @property
    def data(self) -> dict[str, Any]:
        """A copy of the plan. It may be unfinished, so that it cannot be reviewed yet."""
        dated = {"submitted": self.submitted.isoformat()} if self.town.rules.amends_plans else {}
        return dict(json.loads(self.text)) | dated

    @cached_property
    def submitted(self) -> date:
        """The day on which the project's first plan came in. Its revisions keep the standards of that day."""
        first = self.project.revisions.first() if self.number > 1 else None
        return (first or self).received_on

    @property
    def strays(self) -> list[str]:
        return strays(self.data)


class Superseded(TownOwned):
    """A revision's plan as it stood before a change."""

    revision = models.ForeignKey(Revision, models.PROTECT, related_name="earlier")
    version = models.PositiveIntegerField()
    text = models.TextField()


class IssuedLetter(AppendOnly):
    """A comment letter with its report, as it went out."""

    revision = models.ForeignKey(Revision, models.PROTECT, related_name="letters")
    version = models.PositiveIntegerField()
    plan_file = models.TextField()
    """The plan that it was written from, with the town's readings of that day."""
    table_changes = models.JSONField(null=True, blank=True)
    """The ids of the town's own treatment tables then in force. None in a letter from before these were recorded."""
    file = models.ForeignKey(StoredFile, models.PROTECT, related_name="+")
    outcome = models.TextField()
    issued_at = models.DateTimeField()
    issued_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return reverse("reviews:letter", args=[self.town.slug, self.revision_id])

    @property
    def own_tables(self) -> "list[TableChange]":
        return list(TableChange.objects.filter(town=self.town_id, pk__in=self.table_changes or []).defer("text"))


class TableChange(AppendOnly):
    """A treatment table as the town set it. The latest row for a table is the one in use."""

    table = models.CharField(max_length=50)
    text = models.TextField(blank=True)
    """As CSV, every curve that then differed from the shipped table. Blank goes back to that table."""
    summary = models.TextField()
    changed_at = models.DateTimeField()
    changed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return reverse("reviews:tables", args=[self.town.slug])

    @property
    def label(self) -> str:
        from outfall.hydrology.treatment.tables import LABELS  # Every command loads the models, and few need numpy.

        return LABELS[self.table]
