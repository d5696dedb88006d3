"""Every polite way to stop a command becomes Ctrl-C, so that it tidies up as it goes."""

import signal


def interrupt_on_signals() -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    # Closing the terminal's window, unless `nohup` has said to ignore that.
    for name in ("SIGHUP", "SIGBREAK"):
        if (closing := getattr(signal, name, None)) and signal.getsignal(closing) == signal.SIG_DFL:
            signal.signal(closing, signal.default_int_handler)
