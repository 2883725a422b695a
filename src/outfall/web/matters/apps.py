from django.apps import AppConfig


class MattersConfig(AppConfig):
    name = "outfall.web.matters"

    def ready(self) -> None:
        from outfall.web.matters import staleness

        staleness.watch()
