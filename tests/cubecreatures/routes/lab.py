from tests.support.who import ANYONE, PARENT, SIGNED_IN

WHO_MAY = {
    ANYONE: "lab:new",
    SIGNED_IN: "api:lab_runs",
    PARENT: "lab:run lab:progress lab:cancel lab:resume lab:again lab:copy lab:swap "
    "api:lab_run api:lab_cancel api:lab_swaps",
}
