from cubecreatures.accounts import codes
from cubecreatures.accounts.models import Code
from cubecreatures.household.services import add_person
from tests.support.who import ANYONE, PARENT, SIGNED_IN, SITE_OWNER, unless_paired

WHO_MAY = {
    ANYONE: """
        home api:accounts accounts:sign_up accounts:sign_in accounts:sign_out accounts:join
        accounts:join_by_link accounts:waiting household:people household:add
    """,
    unless_paired(ANYONE): "accounts:become_owner accounts:add_device",
    SIGNED_IN: """
        accounts:account accounts:devices api:devices api:profiles household:keep_safe
        household:saw_way_back
    """,
    unless_paired(SIGNED_IN): """
        accounts:change_password accounts:replace_token accounts:delete api:account_token
        api:account_password api:account_deletion api:pairings
    """,
    PARENT: """
        household:profile household:become household:change household:remove
        household:from_binder api:profile api:profile_record
    """,
    unless_paired(PARENT): "accounts:pairing accounts:sign_device_out api:pairing api:device",
    SITE_OWNER: "household:households household:way_back",
}


def stock(world, name):
    world.child = add_person(world.parent, name)
    world.pairing = codes.make_code(world.parent, Code.Kind.PAIRING)
    world.device = world.parent.devices.create(session_key="another browser's", name=name)


def arguments(route, world):
    if route.startswith(("household:", "api:profile")):
        thing = world.friend if "way_back" in route else world.child
    elif route.startswith(("accounts:", "api:pairing", "api:device")):
        thing = world.pairing if "pairing" in route else world.device
    else:
        return None
    return {"pk": thing.pk, "id": thing.pk, "letters": str(world.pairing)}
