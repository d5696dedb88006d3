from tests.support.who import ANYONE, PARENT

WHO_MAY = {
    ANYONE: "decks:paste",
    PARENT: """
        binders:import binders:preview binders:settle binders:save_import api:collection api:export
        api:imports decks:check_list binders:full_set api:forecast
    """,
}
