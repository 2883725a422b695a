from django.db import models
from django.urls import reverse

from outfall.web.files.models import StoredFile
from outfall.web.towns.models import TownOwned


class Removable(TownOwned):
    """A correction changes the row, and the town's log keeps what it said. A removed row stays, and counts nowhere."""

    notes = models.TextField(max_length=10_000, blank=True)
    files = models.ManyToManyField(StoredFile, related_name="+")
    removed_because = models.CharField("reason for removal", max_length=300, blank=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        abstract = True


STANDING = models.Q(removed_because="")


class Activity(Removable):
    """Work for the permit that has no other home. ``kinds.ASKS`` says which columns each kind has."""

    class Kind(models.TextChoices):
        EDUCATION = "education", "Education message"
        MEETING = "meeting", "Public meeting or event"
        TRAINING = "training", "Training"
        SWEEPING = "sweeping", "Street sweeping"
        BASINS = "basins", "Catch basins, in bulk"
        SCREENING = "screening", "Outfall screening, in bulk"
        SEPTIC = "septic", "Failing septic system"
        PHOSPHORUS = "phosphorus", "Phosphorus removed"
        MAPPING = "mapping", "Mapping"
        OTHER = "other", "Other work"

    class Audience(models.TextChoices):
        RESIDENTS = "residents", "Residents"
        BUSINESSES = "businesses", "Businesses and institutions"
        DEVELOPERS = "developers", "Developers and contractors"
        INDUSTRY = "industry", "Industrial facilities"
        SCHOOLS = "schools", "Schools"
        STAFF = "staff", "Town staff"
        BOARDS = "boards", "Boards and commissions"

    kind = models.CharField(max_length=20, choices=Kind.choices)
    day = models.DateField("date")
    title = models.CharField("what was done", max_length=200)
    done_by = models.CharField(max_length=200, blank=True)
    place = models.CharField(max_length=300, blank=True)
    audience = models.CharField(max_length=20, choices=Audience.choices, blank=True)
    people = models.PositiveIntegerField("people reached", null=True, blank=True)
    hours = models.FloatField(null=True, blank=True)
    miles = models.FloatField(null=True, blank=True)
    tons = models.FloatField("tons removed", null=True, blank=True)
    cubic_yards = models.FloatField("cubic yards removed", null=True, blank=True)
    inspected = models.PositiveIntegerField("basins inspected", null=True, blank=True)
    cleaned = models.PositiveIntegerField("basins cleaned", null=True, blank=True)
    screened = models.PositiveIntegerField("outfalls screened", null=True, blank=True)
    pounds = models.FloatField("pounds of phosphorus a year", null=True, blank=True)
    fixed_on = models.DateField("date repaired", null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["town", "kind", "day"], name="activities_by_day")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("activities:activity", args=[self.town.slug, self.pk])


class Opening(TownOwned):
    """The counts from the day the permit began to the day before ``began_on``. An empty one is not known."""

    permit_began_on = models.DateField("date the permit began", null=True, blank=True)
    began_on = models.DateField("first day of the records in Outfall", null=True, blank=True)
    discharges_found = models.PositiveIntegerField("illicit discharges found", null=True, blank=True)
    discharges_removed = models.PositiveIntegerField("illicit discharges removed", null=True, blank=True)
    overflows_found = models.PositiveIntegerField("sewer overflows found", null=True, blank=True)
    overflows_removed = models.PositiveIntegerField("sewer overflows removed", null=True, blank=True)
    outfalls_screened = models.PositiveIntegerField(null=True, blank=True)
    source = models.TextField("where these come from", max_length=2000, blank=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town"], name="one_opening_a_town")]

    def get_absolute_url(self) -> str:
        return reverse("activities:opening", args=[self.town.slug])


class Done(Removable):
    """One of the state permit's dates, met."""

    name = models.CharField(max_length=80)
    """Of the permit's figure."""
    year = models.PositiveSmallIntegerField()
    """The calendar year in which the reporting year before the date starts."""
    title = models.CharField(max_length=200)
    day = models.DateField("date done")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "name", "year"], condition=STANDING, name="done_once")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("activities:done", args=[self.town.slug, self.pk])


class ProgramStep(Removable):
    """A step under the ordinance that is about the town's own program, and so belongs to no case."""

    name = models.CharField(max_length=100)
    """Of its event in the rulebook."""
    title = models.CharField(max_length=200)
    subject = models.CharField("what it is about", max_length=200, blank=True)
    day = models.DateField("date")
    values = models.JSONField("details", default=dict, blank=True)
    answers = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.title}: {self.subject}" if self.subject else self.title

    def get_absolute_url(self) -> str:
        return reverse("activities:step", args=[self.town.slug, self.pk])
