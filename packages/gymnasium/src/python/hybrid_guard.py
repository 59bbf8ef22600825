"""Ends a server that outlives its Node thread. A thread of the server could not: C code that hangs
holds the interpreter's lock."""

import os
import signal
import sys
import threading
import time

BEAT_SECONDS = 0.25
SECONDS_TO_CLOSE = 2


def watch_node():
    try:
        while True:
            # Node drops this byte, and writing it fails once Node is gone.
            os.write(2, b"\0")
            time.sleep(BEAT_SECONDS)
    except OSError:
        time.sleep(SECONDS_TO_CLOSE)
        os.kill(int(sys.argv[1]), getattr(signal, "SIGKILL", signal.SIGTERM))
        os._exit(0)


signal.signal(signal.SIGINT, signal.SIG_IGN)
threading.Thread(target=watch_node, daemon=True).start()
# The server holds the other end, so this returns when the server has ended.
sys.stdin.read()
