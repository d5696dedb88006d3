from django.apps import AppConfig

from cubecreatures.celery import make_app


class SiteConfig(AppConfig):
    name = "cubecreatures"

    def ready(self) -> None:
        make_app(current=True).set_default()
