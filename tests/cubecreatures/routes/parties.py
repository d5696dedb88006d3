from cubecreatures.tables.doors import come_in
from drafts.parties.services import hosting
from drafts.services.lobby import Settings
from tests.support.who import ANYONE, PARENT, PLAYERS, SIGNED_IN

WHO_MAY = {
    ANYONE: "parties:new parties:screen",
    SIGNED_IN: "api:parties",
    PLAYERS: "parties:table api:party",
    PARENT: """
        parties:settings parties:start parties:finish parties:even_out parties:move
        parties:free_name parties:remove parties:screen_link parties:show api:party_start
        api:party_finish api:party_members api:party_member api:big_screen
    """,
}


def stock(world, name):
    world.party = hosting.create_party(world.parent, [name] * 3, [], "simulated", Settings())
    come_in(world.party.door.token, world.friend, name, is_expected=True)
    world.party.set_shared(True)


def arguments(route, world):
    if route.startswith(("parties:", "api:party", "api:big_screen")):
        party = world.party
        return {
            **dict.fromkeys(("pk", "id"), party.pk),
            "member": party.people[0].pk,
            "token": party.share_token,
        }
    return None
