"""Serves one Gymnasium environment to Node, over the standard input and output.

A frame is two little-endian uint32, its kind and its size in bytes, and then float64s or JSON.
`frames.ts` lists the kinds.
"""

import signal

# Ctrl-C reaches every process of a terminal. Node decides what it means.
signal.signal(signal.SIGINT, signal.SIG_IGN)

import atexit
import contextlib
import faulthandler
import json
import os
import re
import struct
import subprocess
import sys
import traceback

GREETING = b"\0hybrid-gymnasium\0"
OPEN, RESET, STEP, AHEAD, BACK, END, FAILURE = range(7)
HEADER = struct.Struct("<II")
# The frames that lead to the user's code say nothing about the fault.
PLUMBING = re.compile(r"hybrid_\w+\.py$|importlib|envs.registration\.py$")


def take_pipes():
    """Keeps Node's pipes from the environment, whose prints, even from C, go to standard error."""
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, replies


def json_frame(kind, value):
    body = json.dumps(value).encode()
    return HEADER.pack(kind, len(body)) + body


def describe_failure(error):
    # By name, since the module that defines it needs Gymnasium, which may be what failed.
    if type(error).__name__ == "Refusal":
        return {"summary": str(error)}
    summary = traceback.format_exception_only(type(error), error)[-1].strip()
    frames = error.__traceback__
    while frames and PLUMBING.search(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    if not frames and not isinstance(error, SyntaxError):
        return {"summary": summary}
    lines = traceback.format_exception(type(error), error, frames)
    return {"summary": summary, "traceback": "".join(lines).rstrip()}


def serve(requests, send, on_exit):
    def receive():
        header = requests.read(HEADER.size)
        if len(header) < HEADER.size:
            return None, None
        kind, size = HEADER.unpack(header)
        return kind, requests.read(size)

    settings = json.loads(receive()[1])
    try:
        import gymnasium  # noqa: F401
    except ModuleNotFoundError as error:
        if error.name != "gymnasium":
            raise
        return send(json_frame(OPEN, {"executable": sys.executable}))
    from hybrid_simulator import Simulator

    simulator = Simulator(settings["id"], settings["options"])
    on_exit(simulator.close)
    send(json_frame(OPEN, {"executable": sys.executable, "spaces": simulator.spaces}))
    unpack = struct.Struct(f"<{simulator.action_size}d").unpack
    while True:
        kind, body = receive()
        if kind == STEP:
            numbers = simulator.step(unpack(body))
        elif kind == AHEAD:
            numbers = simulator.play_ahead()
        elif kind == RESET:
            numbers = simulator.reset(**json.loads(body))
        elif kind == BACK:
            numbers = simulator.go_back(json.loads(body))
        else:
            return
        frame = struct.pack(f"<II{len(numbers)}d", STEP, 8 * len(numbers), *numbers)
        send(json_frame(END, simulator.metrics()) + frame if simulator.ended else frame)


def main():
    requests, replies = take_pipes()
    faulthandler.enable()
    if hasattr(faulthandler, "register"):
        # Node ends a server that hangs, and this says where it hung.
        faulthandler.register(signal.SIGTERM, chain=True)
    script = os.path.join(os.path.dirname(__file__), "hybrid_guard.py")
    guard = subprocess.Popen(
        [sys.executable, "-I", "-S", script, str(os.getpid())], stdin=subprocess.PIPE
    )
    atexit.register(lambda: (guard.kill(), guard.wait()))

    def send(frame):
        replies.write(frame)
        replies.flush()

    # A failure is reported before the environment is closed, which may fail in turn.
    with contextlib.ExitStack() as stack:
        try:
            send(GREETING)
            serve(requests, send, stack.callback)
        except BaseException as error:
            send(json_frame(FAILURE, describe_failure(error)))


if __name__ == "__main__":
    main()
