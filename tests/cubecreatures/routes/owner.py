from tests.support.who import ANYONE, SITE_OWNER

WHO_MAY = {
    ANYONE: "health admin_login api:schema api_reference",
    SITE_OWNER: """
        accounts:house_rules accounts:sign_ups site:owner site:phones api:phones
        site:backups site:download site:restore site:restore_file
        api:backups api:backup_download api:backup_restore
    """,
}
