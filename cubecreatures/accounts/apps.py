from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class AccountsConfig(AppConfig):
    name = "cubecreatures.accounts"

    def ready(self) -> None:
        from cubecreatures.accounts import devices

        user_logged_in.connect(devices.start)
        user_logged_out.connect(devices.forget)
