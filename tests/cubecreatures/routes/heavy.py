from tests.support.who import SIGNED_IN

WHO_MAY = {
    SIGNED_IN: "download_data",
}
