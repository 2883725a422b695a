from django.apps import AppConfig


class NoncomplianceConfig(AppConfig):
    name = "outfall.web.noncompliance"

    def ready(self) -> None:
        from outfall.web.matters import agenda
        from outfall.web.noncompliance import schedule

        agenda.add_source(schedule.duties)
