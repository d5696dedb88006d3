"""Parties, made through the API."""

from drafts.advice import suggest
from drafts.models import Draft
from drafts.parties.models import Party
from drafts.services import picks

NAMES = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivy Jo Kit Leo".split()  # noqa: SIM905


def make_party(client, names=NAMES, **options):
    answer = client.post("/api/v1/parties/", {"names": names, **options}, format="json")
    assert answer.status_code == 201, answer.json()
    return Party.objects.get(pk=answer.json()["id"])


def seating(party):
    """The names at each table, which a draft's seats must agree with."""
    groups = Party.objects.get(pk=party.pk).groups
    for _, members, draft in groups:
        if draft:
            people = {seat.name for seat in draft.seats.all() if not seat.bot}
            assert people == {member.name for member in members}
    return [" ".join(member.name for member in group.members) for group in groups]


def pick_pairs(draft, count):
    for _ in range(count):
        draft = Draft.objects.get(pk=draft.pk)
        keys = [copy.key for copy in suggest(draft.position).pair]
        draft = picks.pick(draft.pk, draft.seat(draft.decider).user, draft.version, *keys)
    return draft
