"""Refusing a body that is over the web server's limit, in words that the sender gets to read."""

import contextlib
import socket
import time
from typing import Any

from django.http import HttpRequest
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from cubecreatures.common.errors import error_response

MAX_BODY_BYTES = 25 * 2**20
SECONDS_TO_FINISH_SENDING = 20


class Explanation(ErrorTask):
    def execute(self: Any) -> None:
        if not isinstance(self.request.error, RequestEntityTooLarge):
            return super().execute()
        request = HttpRequest()
        request.path = self.request.path
        request.META = {f"HTTP_{name}": value for name, value in self.request.headers.items()}
        detail = f"That is too much to send: an upload can be {MAX_BODY_BYTES // 2**20} MB at most."
        response = error_response(request, 413, detail, "too_big")
        self.status = "413 Content Too Large"
        self.response_headers.extend(response.items())
        self.content_length = len(response.content)
        self.set_close_on_finish()
        self.channel.refused = True
        self.write(response.content)


class PatientChannel(HTTPChannel):
    """Closing while a browser still sends would show it a broken connection, not our answer.
    So after a refusal, what still comes is read for a while and thrown away."""

    error_task_class = Explanation
    refused = False
    patient_until = 0.0

    def handle_close(self) -> None:
        if not self.refused or self.patient_until or self.socket is None:
            return super().handle_close()
        self.patient_until = time.monotonic() + SECONDS_TO_FINISH_SENDING
        self.will_close = False
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_WR)

    def received(self, data: bytes) -> bool:
        if not self.refused:
            return super().received(data)
        self.will_close = 0 < self.patient_until < time.monotonic()
        return False
