"""Offers and their answers. Each is made or accepted with both binders locked."""

from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from collection.binders import changes, ledger
from collection.binders.models import Binder, Entry
from collection.binders.services import every_binder_of
from collection.cards.cardmap import CardMap, tidy
from collection.catalogue.services import current_catalogue
from collection.trades.models import Block, Trade
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Conflict, Forbidden, Refusal

Status = Trade.Status

MOST_SENT = 20
"""Open offers from one household."""
MOST_WAITING = 100
"""Open offers to one binder."""
TOO_LATE = {
    Status.DONE: "Too late: this trade is done.",
    Status.DECLINED: "This offer has been declined.",
    Status.WITHDRAWN: "This offer has been withdrawn.",
}


class Side(NamedTuple):
    """A trade as one of its binders sees it."""

    trade: Trade
    binder: Binder
    is_sender: bool
    give: CardMap
    get: CardMap
    other_name: str


def side_of(trade: Trade, binder: Binder) -> Side:
    if binder == trade.sender:
        return Side(trade, binder, True, trade.give, trade.get, trade.receiver_name)
    return Side(trade, binder, False, trade.get, trade.give, trade.sender_name)


def owns(user: Visitor, binder: Binder | None) -> bool:
    return binder is not None and binder.owner_id == user.pk


def trades_of(user: Visitor) -> QuerySet[Trade]:
    ours = every_binder_of(user)
    trades = Trade.objects.filter(Q(sender__in=ours) | Q(receiver__in=ours))
    return trades.select_related("sender", "receiver")


def trade_of(user: Visitor, pk: int) -> Trade:
    return get_object_or_404(trades_of(user), pk=pk)


def blocks_of(user: Visitor) -> QuerySet[Block]:
    # A blocked guest may since have joined the household that blocked it.
    return Block.objects.filter(owner=user.pk).exclude(sender=user.pk)


def name_seen_by(user: Visitor, binder: Binder) -> str:
    return binder.name if owns(user, binder) else binder.shared_name


def link_takes_offers(binder: Binder, user: Visitor) -> bool:
    """Someone who is blocked can't tell that from a link that takes no offers."""
    return binder.takes_offers and not blocks_of(binder.owner).filter(sender=user.pk).exists()


def can_offer(user: Visitor, binder: Binder) -> bool:
    return owns(user, binder) or link_takes_offers(binder, user)


def offer(sender: Binder, receiver: Binder, give: CardMap, get: CardMap, link: str = "") -> Trade:
    """`link` is the receiver's, which only a binder of the same household can do without."""
    changes.check_exchange(give, get)
    if sender == receiver:
        raise Refusal("A binder can't trade with itself.", "same_binder")
    ours = list(every_binder_of(sender.owner))
    # All of the household's, so that offers sent at once are counted one by one.
    with ledger.locked(receiver, *ours):
        there = Binder.objects.filter(removed=False)
        reached = Q(share_token=link) if link else Q(owner=sender.owner_id)
        sender = get_object_or_404(there, pk=sender.pk)
        receiver = get_object_or_404(there, reached, pk=receiver.pk)
        if link and not link_takes_offers(receiver, sender.owner):
            raise Forbidden("This link doesn't take offers.", "no_offers")
        trade = Trade(
            sender=sender,
            receiver=receiver,
            sender_name=name_seen_by(receiver.owner, sender),
            receiver_name=name_seen_by(sender.owner, receiver),
            by_link=bool(link),
            give=tidy(give),
            get=tidy(get),
        )
        if lack := lack_in(trade):
            raise Refusal(lack, "not_held")
        _check_room(ours, receiver)
        trade.save()
        return trade


def lack_in(trade: Trade) -> str:
    """Which card isn't there to be traded, if any. It doesn't say how many are."""
    sides = (
        (trade.sender, trade.sender_name, trade.give),
        (trade.receiver, trade.receiver_name, trade.get),
    )
    for binder, name, cards in sides:
        held = ledger.counts_of(binder) if binder else {}
        for key, count in cards.items():
            if held.get(key, 0) < count:
                return (
                    f"“{name}” doesn't have {count} × {ledger.name_of(key, current_catalogue())}."
                )
    return ""


def _check_room(ours: list[Binder], receiver: Binder) -> None:
    if _open(sender__in=ours).count() >= MOST_SENT:
        raise Refusal(
            f"You can have {MOST_SENT} offers open at a time. Withdraw one first.", "too_many"
        )
    if _open(receiver=receiver).count() >= MOST_WAITING:
        raise Refusal(
            f"A binder can have {MOST_WAITING} offers waiting, and this one is full.", "too_many"
        )


def accept(trade: Trade, user: Visitor) -> None:
    """Both binders change, or neither does and the offer stays open."""
    _check_received(trade, user)
    binders = [binder for binder in (trade.sender, trade.receiver) if binder]
    with ledger.locked(*binders):
        if not _close(trade, Status.DONE):
            return
        if lack := lack_in(trade):
            raise Conflict(f"{lack} Nothing was traded.", "card_gone")
        for side in (side_of(trade, binder) for binder in binders):
            note = f"Traded with {side.other_name}"
            ledger.write(
                side.binder, Entry.Kind.TRADE, note, ledger.difference(side.get, side.give)
            )


def decline(trade: Trade, user: Visitor) -> None:
    _check_received(trade, user)
    _close(trade, Status.DECLINED)


def withdraw(trade: Trade, user: Visitor) -> None:
    if not owns(user, trade.sender):
        raise Forbidden("Only the one who made an offer can withdraw it.", "not_yours")
    _close(trade, Status.WITHDRAWN)


def block(trade: Trade, user: User) -> None:
    """Declines all that the sender's household has offered ours, and takes no more."""
    _check_received(trade, user)
    if trade.between_siblings:
        raise Refusal("This offer is from your own family, which can't be blocked.", "sibling")
    if trade.sender:
        ours, them = list(every_binder_of(user)), trade.sender.owner
        with ledger.locked(*ours):
            user.blocks.get_or_create(sender=them, defaults={"name": trade.sender_name})
            _open(receiver__in=ours, sender__in=every_binder_of(them)).update(
                status=Status.DECLINED
            )
    trade.refresh_from_db(fields=["status"])


def withdraw_offers_of(binder: Binder) -> None:
    """Those that came through its link, or all of them if it has been removed."""
    to_or_from = Q(sender=binder) | Q(receiver=binder)
    ended = to_or_from if binder.removed else Q(receiver=binder, by_link=True)
    _open().filter(ended).update(status=Status.WITHDRAWN)


def end_stranded_trades(**signal: Any) -> None:
    """After a binder is deleted."""
    Trade.objects.filter(sender=None, receiver=None).delete()
    _open().filter(Q(sender=None) | Q(receiver=None)).update(status=Status.WITHDRAWN)


def _open(**filters: Any) -> QuerySet[Trade]:
    return Trade.objects.filter(status=Status.OFFERED, **filters)


def _check_received(trade: Trade, user: Visitor) -> None:
    if not owns(user, trade.receiver):
        raise Forbidden("Only the one who got an offer can answer it.", "not_yours")


def _close(trade: Trade, status: Status) -> bool:
    """False for a repeat. It is one statement, so of two answers at once only one counts."""
    closed = _open(pk=trade.pk).update(status=status)
    trade.refresh_from_db(fields=["status"])
    if trade.status != status:
        raise Conflict(TOO_LATE[Status(trade.status)], trade.status)
    return bool(closed)
