"""What the page and its phones cost: size, waking, memory, the GM's key to frame, and idling.

    python -m benchmarks.serving.phones

The GM's app runs on a pseudo-terminal and is timed from outside, alone and then with 8 phones and
50 watching pages. Those are bare sockets in another process. Size, waking and idling are measured
in Chromium, through a relay that can go silent as a locked phone's socket does.
"""

import asyncio
import json
import multiprocessing
import shutil
import socket
import sys
import threading
import time
from contextlib import contextmanager, suppress
from statistics import mean, median, quantiles

from playwright.sync_api import sync_playwright
from websockets.asyncio.client import connect

from benchmarks.serving.viewers import (
    CODES,
    LIMIT,
    PRESSES,
    ROOM_KEY,
    SEATS,
    STILL_SECONDS,
    WATCHERS,
    answer_for_one_seat,
    free_port,
    hosted,
    measure,
)
from saves.savefile import load_game

WAKINGS = 5
IDLE_SECONDS = 45
MOST_BYTES, MOST_SECONDS_TO_WAKE, MOST_MEMORY = 100_000, 2.0, 2**20
NAME = "table.test"


def be_pages(port, codes, parent):
    """Read all that comes. When the parent asks, tell it each page's bytes since last time."""
    received = [0] * len(codes)

    async def be_a_page(number):
        async with connect(f"ws://127.0.0.1:{port}/socket", proxy=None) as page:
            await page.send(json.dumps({"type": "hello", "codes": codes[number]}))
            async for message in page:
                received[number] += len(message.encode())

    def tell():
        parent.recv()
        parent.send(received)
        received[:] = [0] * len(codes)

    async def main():
        asyncio.get_running_loop().add_reader(parent.fileno(), tell)
        await asyncio.gather(*map(be_a_page, range(len(codes))))

    asyncio.run(main())


@contextmanager
def pages(gm, port, codes):
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=be_pages, args=(port, codes, theirs))
    process.start()

    def count():
        ours.send(None)
        return ours.recv()

    try:
        arrived = [0] * len(codes)
        while min(arrived) < 2000:  # Until each has had a table, and not only a welcome.
            gm.drain(STILL_SECONDS)
            arrived = list(map(sum, zip(arrived, count(), strict=True)))
        yield count
    finally:
        process.kill()
        process.join()


def time_the_gm(original, results):
    with hosted(original) as (gm, save):
        results["alone"] += [answer_for_one_seat(gm, crowded=False) for _ in range(PRESSES)]
        played_alone = load_game(save).table
    port = free_port()
    with hosted(original, "--web", port, "--allow-watchers") as (gm, save):
        before = gm.memory()
        with pages(gm, port, [[code] for code in CODES]) as phones:
            results["phone memory"].append((gm.memory() - before) / SEATS)
            with pages(gm, port, [[ROOM_KEY]] * WATCHERS):
                for _ in range(PRESSES):
                    results["crowded"].append(answer_for_one_seat(gm, crowded=True))
                    gm.drain()
                    results["step bytes"].append(mean(phones()))
                results["page memory"].append((gm.memory() - before) / (SEATS + WATCHERS))
        assert load_game(save).table == played_alone, "the two runs played different steps"


class Relay:
    """After `go_silent`, its connections stay open and carry nothing. New ones work."""

    def __init__(self, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port, self._live = self._listener.getsockname()[1], []
        threading.Thread(target=self._accept, args=[port], daemon=True).start()

    def go_silent(self):
        self._live.clear()

    def _accept(self, port):
        while True:
            ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", port))
            self._live += ends
            for pair in (ends, ends[::-1]):
                threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if source in self._live:
                    sink.sendall(data)
            if source in self._live:
                sink.shutdown(socket.SHUT_WR)


def try_a_real_page(original, results):
    port = free_port()
    relay = Relay(port)
    url = f"http://{NAME}:{relay.port}/"
    flags = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    with hosted(original, "--web", port, "--public-url", url) as (gm, _), sync_playwright() as play:
        browser = play.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 360, "height": 640})
        requests, frames = [], []

        def listen(line):
            for event in ("framesent", "framereceived"):
                line.on(event, lambda text: frames.append(json.loads(text)["type"]))

        page.on("request", lambda request: requests.append(request))
        page.on("websocket", listen)
        page.goto(f"{url}#{CODES[0]}")
        page.wait_for_selector(".own")
        results["elsewhere"] = [each.url for each in requests if not each.url.startswith(url)]
        files = {each.url: each for each in requests}.values()  # The icon is asked for twice.
        results["size"] = [len(each.response().body()) for each in files]
        results["sent"] = [each.sizes()["responseBodySize"] for each in requests]
        for _ in range(WAKINGS):
            gm.drain()
            relay.go_silent()
            frames.clear()
            woke = time.perf_counter()
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            while "whole" not in frames:
                page.wait_for_timeout(5)
            page.wait_for_selector("#app:not(:has(.trouble)) .own")
            results["waking"].append(time.perf_counter() - woke)
        frames.clear()
        for _ in range(IDLE_SECONDS):
            gm.drain(0)
            page.wait_for_timeout(1000)
        results["idle"] = frames[:]
        browser.close()


def report(results):
    def times(name):
        values = results[name]
        return f"{median(values) * 1000:.1f} ms (90%: {quantiles(values, n=10)[-1] * 1000:.1f})"

    size, waking, memory = (
        sum(results["size"]),
        max(results["waking"]),
        max(results["phone memory"]),
    )
    ratio = median(results["crowded"]) / median(results["alone"])
    pings = results["idle"].count("ping")
    others = len(results["idle"]) - pings
    rows = [
        ("the page's files", f"{size / 1000:.1f} kB in {len(results['size'])}", size > MOST_BYTES),
        ("  as sent, compressed", f"{sum(results['sent']) / 1000:.1f} kB", False),
        ("  asked of other sites", len(results["elsewhere"]), results["elsewhere"]),
        ("back in its seat, slowest waking", f"{waking:.2f} s", waking > MOST_SECONDS_TO_WAKE),
        ("memory in the host, per phone", f"{memory / 1024:.0f} kB", memory > MOST_MEMORY),
        (
            "  per page, with watchers, after play",
            f"{max(results['page memory']) / 1024:.0f} kB",
            0,
        ),
        ("GM's key to frame, alone", times("alone"), False),
        (f"  with {SEATS} phones and {WATCHERS} pages", times("crowded"), False),
        ("  ratio", f"{ratio:.2f}x (at most {LIMIT}x)", ratio > LIMIT),
        ("a step, to a phone", f"{mean(results['step bytes']):.0f} B", False),
        (f"in {IDLE_SECONDS} idle seconds", f"{pings} pings, {others} other messages", others),
    ]
    for name, figure, missed in rows:
        print(f"{name:40}{figure}{'  MISSED' * bool(missed)}")
    return any(missed for *_, missed in rows)


if __name__ == "__main__":
    sys.exit(report(measure(time_the_gm, try_a_real_page)))
