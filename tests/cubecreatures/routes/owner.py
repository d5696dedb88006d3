from tests.support.who import ANYONE, SITE_OWNER

WHO_MAY = {
    ANYONE: "health admin_login api:schema",
    SITE_OWNER: "accounts:house_rules accounts:sign_ups",
}
