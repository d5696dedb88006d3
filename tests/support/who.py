"""Who is let in, for the walk of every route."""

ANYONE = frozenset({"parent", "friend", "outsider", "nobody"})
SIGNED_IN = frozenset({"parent", "friend", "outsider"})
PLAYERS = frozenset({"parent", "friend"})
# Requests name the parent's binder, so a page that works on "your binder" is the parent's alone.
PARENT = frozenset({"parent"})
SITE_OWNER = frozenset()
