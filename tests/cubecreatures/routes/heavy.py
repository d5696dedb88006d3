from tests.support.who import ANYONE, SIGNED_IN

WHO_MAY = {
    ANYONE: "heavy_work",
    SIGNED_IN: "download_data",
}
