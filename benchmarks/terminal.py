"""A program on a pseudo-terminal, timed from outside as a user would feel it."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[1]
PROGRAM = [sys.executable, "-m", "tui"]
_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$]*[A-Za-z]")


class Terminal:
    def __init__(self, command, env=None, size=(80, 24)):
        self.fd, child = pty.openpty()
        self.resize(*size)
        settings = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "PYTHONPATH": str(ROOT)}
        self.output = b""
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=child,
            stdout=child,
            stderr=child,
            env=os.environ | settings | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def resize(self, width, height):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def send(self, keys):
        os.write(self.fd, keys.encode())

    def read(self, seconds):
        """What arrives next, or nothing within this long."""
        if not select.select([self.fd], [], [], seconds)[0]:
            return b""
        try:
            data = os.read(self.fd, 1 << 16)
        except OSError:  # The program has ended.
            return b""
        self.output = (self.output + data)[-(1 << 18) :]
        return data

    def drain(self, quiet=0.05):
        """Read until the screen has been still for a moment. Returns the number of bytes."""
        return sum(map(len, iter(lambda: self.read(quiet), b"")))

    @property
    def text(self):
        return _ESCAPES.sub(b"", self.output).decode(errors="replace")

    def wait_for(self, text, seconds=60):
        """Seconds from the program's start until this text was drawn."""
        deadline = time.perf_counter() + seconds
        while text not in self.text:
            if time.perf_counter() > deadline or self.process.poll() is not None:
                raise TimeoutError(f"{text!r} never came:\n{self.text[-2000:]}")
            self.read(0.05)
        return time.perf_counter() - self.started

    def time_key(self, key):
        """Seconds from a key press to the last byte of the frame that answers it."""
        self.drain()
        pressed = time.perf_counter()
        self.send(key)
        if not self.read(10):
            raise TimeoutError(f"{key!r} drew nothing:\n{self.text[-2000:]}")
        drawn = time.perf_counter()
        while self.read(0.002):
            drawn = time.perf_counter()
        return drawn - pressed

    def memory(self):
        """Resident bytes."""
        return psutil.Process(self.process.pid).memory_info().rss
