from datetime import date

from django.conf import settings
from django.db import models
from django.urls import reverse

from outfall.web.towns.models import Membership, TownOwned


class Scope(models.TextChoices):
    """What a token may be used for. None of them includes another."""

    READ = "read", "Read the town's records"
    CASES = "cases", "Work on cases, permits, plans, complaints, people and properties"
    FIELD = "field", "Record structures, inspections and samples"
    FILES = "files", "Upload files and photos"
    CALCULATE = "calculate", "Calculate dockets, discharge verdicts and plan reviews"
    OPEN311 = "open311", "Post residents' reports through Open311"


class Token(TownOwned):
    """Lets a program act as one member of the staff. Only the hash of its secret is kept."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    member = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    """Cleared when they leave the staff, so that the token stays dead if they come back."""
    name = models.CharField(max_length=80)
    sha256 = models.CharField(max_length=64, unique=True)
    ends_with = models.CharField(max_length=4)
    scopes = models.JSONField()
    made_at = models.DateTimeField()
    expires_on = models.DateField("last day", null=True, blank=True)
    used_at = models.DateTimeField(null=True, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("api:tokens", args=[self.town.slug])

    @property
    def purposes(self) -> list[str]:
        return [scope.label for scope in Scope if scope in self.scopes]

    def ended(self, today: date) -> str:
        """Why it no longer works, if it does not."""
        if self.revoked_at:
            return "Revoked"
        if self.member_id is None or not self.user.is_active:
            return "Its owner has left the staff"
        return "Expired" if self.expires_on and self.expires_on < today else ""
