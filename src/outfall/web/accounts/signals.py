from django.dispatch import Signal

password_changed = Signal()
"""Sent with ``user`` and ``now``, inside the transaction."""
