from tests.support.who import ANYONE, PARENT, SIGNED_IN

WHO_MAY = {
    ANYONE: "adventure:map adventure:rival adventure:play adventure:copy api:rivals",
    SIGNED_IN: "adventure:wear api:rival_games",
    PARENT: "api:profile_adventure",
}


def arguments(route, world):
    if route == "api:profile_adventure":
        return {"id": world.child.pk}
    return {"key": "dozy"} if route.startswith(("adventure:", "api:rival")) else None
