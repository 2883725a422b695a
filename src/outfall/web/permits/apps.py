from django.apps import AppConfig


class PermitsConfig(AppConfig):
    name = "outfall.web.permits"

    def ready(self) -> None:
        from outfall.web.matters import cautions
        from outfall.web.permits.cautions import about_the_application

        cautions.add_source(about_the_application)
