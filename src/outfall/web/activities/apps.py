from django.apps import AppConfig


class ActivitiesConfig(AppConfig):
    name = "outfall.web.activities"

    def ready(self) -> None:
        from outfall.web.activities import permit_dates, program
        from outfall.web.matters import agenda

        agenda.add_source(permit_dates.duties)
        agenda.add_source(program.duties)
