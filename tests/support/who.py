"""Who is let in, for the walk of every route."""

# A sibling is another person of the parent's household, on a device that knows its password.
# Requests name the parent's binder, so a page that works on "your binder" is that household's.
PARENT = frozenset({"parent", "sibling", "paired"})
PLAYERS = PARENT | {"friend"}
SIGNED_IN = PLAYERS | {"outsider"}
ANYONE = SIGNED_IN | {"nobody"}
SITE_OWNER = frozenset()


def unless_paired(who):
    return who - {"paired"}
