from django.dispatch import Signal

facts_changed = Signal()
"""Sent with ``person`` and ``actor``, inside the transaction, when a person's kind or prior offenses change."""
