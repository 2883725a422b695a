from django.apps import AppConfig


class TownsConfig(AppConfig):
    name = "outfall.web.towns"

    def ready(self) -> None:
        from outfall.web.accounts.signals import account_changed
        from outfall.web.towns.account_log import log_account_change

        account_changed.connect(log_account_change)
