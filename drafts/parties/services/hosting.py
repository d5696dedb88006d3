"""A party from its making to its end."""

from collections.abc import Sequence
from dataclasses import asdict

from django.db import transaction
from django.shortcuts import get_object_or_404

from collection.cards.boosters import Odds, odds_problem
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.codes import keep_code_fresh
from cubecreatures.tables.handovers import turn_away
from cubecreatures.tables.models import MIN_SEATS, Status
from cubecreatures.tables.seating import check_may_host
from drafts.parties.models import Party
from drafts.parties.planning import LARGEST_TABLE, SMALLEST_TABLE
from drafts.parties.services import members
from drafts.parties.services.seats import plan_of
from drafts.rules import DEFAULT_PAIRS, settings_problem
from drafts.services.lobby import Settings, create_draft


@transaction.atomic
def create_party(
    host: User, names: Sequence[str], profiles: Sequence[int], source: str, settings: Settings
) -> Party:
    check_may_host(host)
    party = Party(kind="party", host=host)
    _apply(party, source, settings)
    party.save()
    keep_code_fresh(party)
    return members.add(party.pk, host, names, profiles)


def party_of(party_id: int, user: Visitor) -> Party:
    """For its host, or someone who has joined it."""
    party = get_object_or_404(Party, pk=party_id)
    if not (party.is_hosted_by(user) or party.members_of(user)):
        turn_away(party, user)
    return party


def change_settings(party_id: int, host: User, source: str, settings: Settings) -> Party:
    with members.changing(party_id, host) as party:
        if party.started:
            raise Refusal("The drafts have started, so change each at its own table.", "started")
        _apply(party, source, settings)
    return party


def why_waiting(party: Party) -> str:
    """Why the tables that have no draft yet can't start."""
    if not party.started and len(party.people) < SMALLEST_TABLE:
        return f"A party needs at least {SMALLEST_TABLE} people."
    for number, people, draft in party.groups:
        if not draft and len(people) < MIN_SEATS:
            return f"{people[0]} is alone at table {number}. Move someone."
        if not draft and len(people) > LARGEST_TABLE:
            return (
                f"Table {number} has {len(people)} people, and seats {LARGEST_TABLE}. Move someone."
            )
    return ""


def start(party_id: int, host: User) -> Party:
    """Starts a draft at each table that has none, which later on means the latecomers'."""
    with members.changing(party_id, host) as party:
        if reason := why_waiting(party):
            raise Refusal(reason, "not_ready")
        for _, people, _ in party.groups[len(party.started) :]:
            plans = [plan_of(one, people[:index]) for index, one in enumerate(people)]
            settings = Settings(
                party.pairs,
                party.equal_picks,
                party.packs_each,
                odds=Odds(**party.odds),
                sources=[party.source] * len(people),
            )
            draft = create_draft(host, plans, settings)
            party.drafts.add(draft)
            party.started.append(draft)
            for member, seat in zip(people, draft.seats.all(), strict=True):
                member.seat = seat
                member.save()
        party.status = Status.PLAYING
    return party


def finish(party_id: int, host: User) -> Party:
    """It shuts the door. Drafts and games carry on, and the big screen keeps their results."""
    with members.changing(party_id, host) as party:
        party.status = Status.FINISHED
    return party


def _apply(party: Party, source: str, settings: Settings) -> None:
    pairs = DEFAULT_PAIRS if settings.pairs is None else settings.pairs
    packs, odds = settings.packs_each, settings.odds or Odds()
    if problem := settings_problem(pairs, 1 if packs is None else packs):
        raise Refusal(problem, "bad_settings")
    if problem := odds_problem(odds, current_catalogue()):
        raise Refusal(problem, "bad_odds")
    party.source, party.pairs, party.packs_each = source, pairs, packs
    party.equal_picks, party.odds = settings.equal_picks, asdict(odds)
