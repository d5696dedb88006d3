"""The site: settings, addresses, the Celery app and its commands."""
