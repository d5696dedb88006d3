from tests.support.who import ANYONE, PLAYERS, SIGNED_IN

WHO_MAY = {
    ANYONE: "tables:invitation tables:poll tables:code tables:door",
    SIGNED_IN: "api:invitation api:join",
    PLAYERS: """
        tables:change_seat tables:abandon api:table_seat api:table_seat_changes api:table_abandon
        tables:set_door api:table_door
    """,
}


def arguments(route, world):
    return {"token": world.waiting.door.token} if route == "tables:door" else None
