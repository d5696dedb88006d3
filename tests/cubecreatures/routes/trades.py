from collection.binders import services as binders
from collection.trades import services
from cubecreatures.accounts.services import make_guest
from tests.support.who import PARENT, SIGNED_IN

WHO_MAY = {
    SIGNED_IN: "api:trades api:trade_blocks",
    PARENT: """
        trades:home trades:print trades:link_settings trades:unblock trades:with_link
        trades:with_sibling trades:swap trades:trade trades:accept trades:decline trades:withdraw
        trades:block api:trade api:trade_swaps api:trade_unblock api:trade_accept api:trade_decline
        api:trade_withdraw api:trade_block
    """,
}


def stock(world, name):
    """With a stranger, so that the friend knows nothing of them."""
    world.stranger = binders.make_binder(make_guest(), name)
    binders.set_shared(world.stranger, True)
    for binder in (world.binder, world.stranger):
        binders.set_takes_offers(binder, True)
    one = {"017": 1}
    world.sent = services.offer(world.binder, world.stranger, one, {}, world.stranger.share_token)
    world.got = services.offer(world.stranger, world.binder, {}, one, world.binder.share_token)
    world.block = world.parent.blocks.create(sender=make_guest(), name=name)


def arguments(name, world):
    if not name.startswith(("trades:", "api:trade")):
        return None
    things = {"unblock": world.block, "withdraw": world.sent, "sibling": world.other_binder}
    thing = next((thing for word, thing in things.items() if word in name), world.got)
    return {"pk": thing.pk, "id": thing.pk, "token": world.stranger.share_token}
