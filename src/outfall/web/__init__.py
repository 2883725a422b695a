"""The Django project: an app a subject."""
