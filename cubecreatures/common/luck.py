import random

from django.conf import settings


def site_random(*occasion: object) -> random.Random:
    """Unguessable luck; or, on a site seeded for tests, the same luck for the same occasion."""
    if settings.LUCK_SEED:
        return random.Random(repr((settings.LUCK_SEED, *occasion)))
    return random.SystemRandom()
