"""The one page that everybody watches, from the lobby to the finished deck."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from collection.binders.lists import read_cards
from collection.binders.services import binders_of
from collection.cards.cardmap import number_of
from collection.cards.deckrules import MIN_PAIRS
from collection.cards.publisher import DRAFT_GUIDE_URL
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import Visitor
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.forms import cleaned
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Status
from cubecreatures.tables.turns import table_of, viewing_seat
from drafts.forms import PickForm, VersionForm
from drafts.models import Draft
from drafts.rules import GUIDE_PLAYERS, Half, Position, Source, equal_pairs
from drafts.services import lobby, picks, progress
from drafts.services.owners import real_copies
from drafts.views import shown


@require_safe
def table(request: HttpRequest, pk: int) -> HttpResponse:
    user = request.user
    draft = table_of(Draft, pk, user)
    position = draft.position
    players = shown.players(draft, position, user)
    context = {
        "draft": draft,
        "hosting": draft.is_hosted_by(user),
        "players": players,
        "all_real": position.is_all_real,
        "mixed": not position.is_all_real and len(set(position.sources)) > 1,
        "house_rule": len(players) != GUIDE_PLAYERS,
        "uneven": draft.pairs % len(players),
        "equal_pairs": equal_pairs(draft.pairs, len(players), len(draft.log)),
        "undoable": (undoable := picks.undoable(draft, user)),
        "take_back_question": undoable and shown.take_back_question(draft, undoable, user),
        "is_correctable": bool(real_copies(draft)),
        "guide_url": DRAFT_GUIDE_URL,
        **shown.centre(draft, position, players),
    }
    if draft.status == Status.WAITING:
        context |= _lobby(draft, user)
    elif draft.status == Status.PLAYING:
        context |= _picking(draft, position, players, user)
    else:
        context |= {"deck": progress.deck_of(draft, user), "has_real": bool(position.sort_back())}
    return render(request, "drafts/table.html", context)


def _lobby(draft: Draft, user: Visitor) -> dict[str, Any]:
    most = draft.pairs - max(draft.position.shortfall(half) for half in Half)
    return {
        "waiting": lobby.why_waiting(draft),
        "warning": lobby.warning(draft),
        "pairs_that_fit": most if most >= MIN_PAIRS else None,
        "inviting": draft.is_hosted_by(user) and any(seat.is_open for seat in draft.seats.all()),
        "binders": binders_of(user),
        "has_real": Source.REAL in draft.sources,
        "first": draft.seat(draft.first),
    }


def _picking(
    draft: Draft, position: Position, players: list[shown.Player], user: Visitor
) -> dict[str, Any]:
    turn, seat = players[position.turn], viewing_seat(draft, user)
    you = next((player for player in players if player.is_you), None)
    picker = shown.picker(draft, position) if picks.can_pick(draft, user) else None
    return {
        "turn": turn,
        "picker": picker,
        # Your own pool, to plan with while you wait; on a shared screen, the picker's.
        "watched": you if you and not picker else turn,
        "lacking": " or ".join(f"{half.label}s" for half in position.lacking),
        "unseen": bool(position.unseen_seats),
        "stumped": bool(turn.seat.bot) and picks.stumps_a_bot(position),
        "is_last": len(draft.log) + 1 == draft.pairs,
        "can_stop": len(draft.log) >= MIN_PAIRS,
        "opener": seat and players[seat.index],
        # Nothing happens, or nothing for this person, until a seat is seen to.
        "needs_seats": not picker and (turn.seat.is_open or (you and you.seat.bot)),
        "sealed": shown.sealed_packs(draft, seat, position.cards),
    }


@require_POST
def pick(request: HttpRequest, pk: int) -> HttpResponse:
    data = cleaned(PickForm(request.POST))
    keys, pools = {}, []
    for half in Half:
        key, _, pool = data[half].partition(":")
        pools.append(pool or data[f"{half}_from"])
        if key:
            keys[half] = key
    if data["cards"]:
        catalogue = {**current_catalogue(), **table_of(Draft, pk, request.user).cards}
        for key, count in read_cards(data["cards"], catalogue).items():
            half = Half.CREATURE if catalogue[number_of(key)].is_creature else Half.OTHER
            if half in keys or count > 1:
                raise Refusal(f"That is too many {half.label}s. A pair has just one.", "wrong_kind")
            keys[half] = key
    if missing := [f"one {half.label}" for half in Half if half not in keys]:
        raise Refusal(f"Choose {' and '.join(missing)} first.", "wrong_kind")
    creature, other = (keys[half] for half in Half)
    user, version = user_or_404(request), data["version"]
    return redirect(
        picks.pick(pk, user, version, creature, other, pools[0], pools[1], data["owner"])
    )


@require_POST
def count_turn(request: HttpRequest, pk: int) -> HttpResponse:
    version = cleaned(VersionForm(request.POST))["version"]
    return redirect(picks.count_turn(pk, user_or_404(request), version))


@require_POST
def take_back(request: HttpRequest, pk: int, pick_id: int) -> HttpResponse:
    return redirect(picks.take_back(pk, user_or_404(request), pick_id))


@require_POST
def save_deck(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect("decks:deck", progress.save_deck_again(pk, user_or_404(request)).pk)


@require_safe
def sort_back(request: HttpRequest, pk: int) -> HttpResponse:
    draft = table_of(Draft, pk, request.user)
    position = draft.position
    owners = [
        (owner, sum(cards.values()), shown.stacks(cards, position.cards))
        for owner, cards in position.sort_back().items()
    ]
    pretend = len(position.picked) - sum(count for _, count, _ in owners)
    context = {"draft": draft, "owners": owners, "pretend": pretend}
    return render(request, "drafts/sort_back.html", context)
