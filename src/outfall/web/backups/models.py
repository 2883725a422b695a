from django.db import models


class Attempt(models.Model):
    """A backup that Outfall took by itself, or failed to. It spans towns, and every server reads it here."""

    at = models.DateTimeField()
    occasion = models.CharField(max_length=20)
    trouble = models.TextField(blank=True)
    """Why it failed. Every town's administrators read it, so it names no record."""

    class Meta:
        ordering = ["-at", "-pk"]
