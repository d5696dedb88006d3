"""Celery. The database is the truth, and the broker only wakes a worker."""

from celery import Celery
from django.conf import settings

BOT_QUEUE = "bots"


def make_app(*, current: bool) -> Celery:
    app = Celery("cubecreatures", set_as_current=current)
    app.conf.update(
        broker_url=settings.REDIS_URL or "memory://localhost/",
        broker_transport_options={} if settings.REDIS_URL else {"polling_interval": 0.02},
        broker_connection_retry_on_startup=True,
        task_default_queue=BOT_QUEUE,
        task_ignore_result=True,
        # The sweep wakes whatever a failed publish missed, so nobody waits for a retry.
        task_publish_retry=False,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
    )
    return app
