from django.apps import AppConfig


class TownsConfig(AppConfig):
    name = "outfall.web.towns"

    def ready(self) -> None:
        from outfall.web.accounts.signals import password_changed
        from outfall.web.towns.staff import log_password_change

        password_changed.connect(log_password_change)
