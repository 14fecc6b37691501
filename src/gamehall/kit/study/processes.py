"""What every worker process does first."""

import multiprocessing
import os
import signal
import threading


def follow_parent() -> None:
    """End with the parent, even if that is killed, and leave Ctrl+C to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
