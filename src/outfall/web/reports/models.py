from django.conf import settings
from django.db import models
from django.urls import reverse

from outfall.web.files.models import StoredFile
from outfall.web.towns.models import AppendOnly, TownOwned


class Answer(TownOwned):
    """What staff have said to one question of one year's report. What the records say is never stored here."""

    year = models.PositiveSmallIntegerField()
    """The calendar year in which the reporting year starts."""
    question = models.CharField(max_length=80)
    value = models.FloatField(null=True, blank=True)
    """A figure in place of the computed one. Without a reason, it is a zero that staff have confirmed."""
    reason = models.TextField(max_length=1000, blank=True)
    computed = models.FloatField(null=True, blank=True)
    """What the records gave when the figure was entered."""
    text = models.TextField(max_length=10_000, blank=True)
    """A narrative, or the status of a measure."""
    measure = models.CharField(max_length=200, blank=True)
    goal = models.TextField(max_length=2000, blank=True)
    responsible = models.CharField("who is responsible", max_length=200, blank=True)
    dropped = models.BooleanField(default=False)
    by = models.CharField(max_length=200, blank=True)
    on = models.DateField()
    version = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "year", "question"], name="one_answer_a_question")]

    def get_absolute_url(self) -> str:
        return reverse("reports:draft", args=[self.town.slug, self.year])


class Filing(AppendOnly):
    """A report as it was filed. The first of a year is number 1, and each later one amends it."""

    year = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    first_day = models.DateField()
    last_day = models.DateField()
    report = models.TextField()
    """As JSON, without its lists."""
    reason = models.TextField(max_length=2000, blank=True)
    pdf = models.ForeignKey(StoredFile, models.PROTECT, related_name="+")
    docx = models.ForeignKey(StoredFile, models.PROTECT, related_name="+")
    xlsx = models.ForeignKey(StoredFile, models.PROTECT, related_name="+")
    filed_at = models.DateTimeField()
    filed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["year", "number"]
        constraints = [models.UniqueConstraint(fields=["town", "year", "number"], name="one_filing_a_number")]

    def get_absolute_url(self) -> str:
        return reverse("reports:filed", args=[self.town.slug, self.year, self.number])


class FiledList(AppendOnly):
    """The records behind one figure of a filing, as JSON."""

    filing = models.ForeignKey(Filing, models.PROTECT, related_name="lists")
    question = models.CharField(max_length=80)
    rows = models.TextField()
