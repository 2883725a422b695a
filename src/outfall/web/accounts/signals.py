from django.dispatch import Signal

account_changed = Signal()
"""Sent with ``user``, ``now``, and the log's ``action`` and ``summary``, inside the transaction."""
