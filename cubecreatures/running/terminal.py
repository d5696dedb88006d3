"""What `serve` does for a person who is watching it start."""

import io
import os
import sys
import threading
import webbrowser

import segno

from cubecreatures.running.advice import Stuck, WayOut

# By number, since a theme may change the named colours.
WHITE_ON_BLACK, PLAIN = "\x1b[38;5;231;48;5;16m", "\x1b[0m"


def started_by_a_person() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def open_browser(url: str) -> None:
    # With no screen, Python would start a text browser in this very terminal.
    screen = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}
    if "BROWSER" in os.environ or (screen and "SSH_CONNECTION" not in os.environ):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def qr_code(url: str) -> str:
    """In colours of its own: in the terminal's, it is a negative on a light background."""
    if sys.platform == "win32":
        os.system("")  # After any command, its old console understands colours.
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True)
    return "\n".join(WHITE_ON_BLACK + line + PLAIN for line in code.getvalue().splitlines())


def ask(stuck: Stuck) -> WayOut:
    """Someone who double-clicked has nowhere to type a command."""
    ways = {str(number): way for number, way in enumerate(stuck.ways_out, 1)}
    menu = "".join(f"  {number}  {way.what}\n" for number, way in ways.items())
    try:
        answer = input(f"{stuck.problem}\n\n{menu}\nType a number and Enter, or Enter to stop: ")
    except EOFError:
        answer = ""
    if answer.strip() not in ways:
        raise stuck
    return ways[answer.strip()]
