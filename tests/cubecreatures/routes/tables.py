from tests.support.who import ANYONE, PLAYERS, SIGNED_IN

WHO_MAY = {
    ANYONE: "tables:invitation tables:poll",
    SIGNED_IN: "api:invitation",
    PLAYERS: """
        tables:change_seat tables:abandon api:table_seat api:table_seat_changes api:table_abandon
    """,
}
