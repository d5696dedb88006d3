from tests.support.who import ANYONE, PLAYERS, SIGNED_IN

WHO_MAY = {
    ANYONE: """
        games:history games:new games:play_now games:rules games:guided games:watch api:rules
    """,
    SIGNED_IN: "api:games",
    PLAYERS: """
        games:rematch games:from_draft games:draft_modes games:table games:replay games:move
        games:undo games:hint games:players games:share api:game api:game_moves api:game_undo
        api:game_hint api:game_log api:game_rematch games:catch_up
    """,
}
