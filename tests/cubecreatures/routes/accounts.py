from tests.support.who import ANYONE, SIGNED_IN

WHO_MAY = {
    ANYONE: """
        home api:accounts accounts:sign_up accounts:sign_in accounts:sign_out accounts:become_owner
    """,
    SIGNED_IN: """
        accounts:account accounts:change_password accounts:replace_token accounts:delete
        api:account_token api:account_password api:account_deletion
    """,
}
