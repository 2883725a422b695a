from django.apps import AppConfig


class ComplaintsConfig(AppConfig):
    name = "outfall.web.complaints"

    def ready(self) -> None:
        from outfall.web.complaints.inbox import duties
        from outfall.web.matters.agenda import add_source

        add_source(duties)
