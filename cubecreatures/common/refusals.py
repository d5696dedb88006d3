"""How a service says no. Pages and the API both show the sentence, and nothing is saved."""

from typing import Any


class Refusal(Exception):
    status = 400

    def __init__(self, detail: str, code: str = "invalid", **fields: Any) -> None:
        super().__init__(detail)
        self.detail = detail
        self.code = code
        self.fields = fields
        self.headers: dict[str, str] = {}


class Forbidden(Refusal):
    status = 403


class Conflict(Refusal):
    """The request was made from an out-of-date page or version."""

    status = 409


class TooMany(Refusal):
    status = 429

    def __init__(self, detail: str, retry_after: int) -> None:
        super().__init__(detail, "too_many")
        self.headers = {"Retry-After": str(retry_after)}
