"""Starts a headless browser and speaks WebDriver BiDi to it.

Chromium and Firefox both support that protocol. Firefox needs no separate driver for it, which
matters because Debian does not package one.
"""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import websocket

from serving import TIMEOUT

CHROMIUM_FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--hide-scrollbars",
    "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-prefers-reduced-motion"]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # With these, it connects only to loopback.
    "network.connectivity-service.enabled": False,
    "network.captive-portal-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "ui.prefersReducedMotion": 1,
}


class Session:
    def __init__(self, port: int, capabilities: object, quit_command: str) -> None:
        """`quit_command` is the command that closes the browser."""
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session", TIMEOUT, suppress_origin=True,
            http_no_proxy=["127.0.0.1"], skip_utf8_validation=True)
        self.events: list[Any] = []
        self.sent = 0
        self.quit_command = quit_command
        self.send("session.new", capabilities={"alwaysMatch": capabilities})
        self.send("session.subscribe", events=["log.entryAdded"])

    def close(self) -> None:
        self.send(self.quit_command)
        self.socket.shutdown()

    def send(self, method: str, **parameters: object) -> Any:
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, "method": method, "params": parameters}))
        while (message := json.loads(self.socket.recv())).get("id") != self.sent:
            self.events.append(message.get("params"))
        assert message["type"] == "success", f"{method}: {message}"
        return message["result"]


def find_program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(f"{names[0]} is not on PATH. ./dev test installs it.")


def free_port() -> int:
    """ChromeDriver's own choice may be free only in IPv6, and then it fails to start."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(command: list[str], folder: Path, announcement: str) -> Iterator[None]:
    log = folder / "log"
    home = {**os.environ, "HOME": str(folder)}
    with (log.open("w") as output,
          subprocess.Popen(command, stdout=output, stderr=output, env=home) as child):
        try:
            deadline = time.monotonic() + TIMEOUT
            while announcement not in log.read_text():
                assert child.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.02)
            yield
        finally:
            child.terminate()


@contextmanager
def chromium(folder: Path, dark: bool) -> Iterator[Session]:
    flags = [*CHROMIUM_FLAGS, f"--blink-settings=preferredColorScheme={int(not dark)}",
             f"--user-data-dir={folder}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    options = {"binary": find_program("chromium", "chromium-browser", "google-chrome"),
               "args": flags}
    port = free_port()
    with (running([find_program("chromedriver"), f"--port={port}"], folder, "successfully"),
          closing(Session(port, {"goog:chromeOptions": options}, "session.end")) as session):
        yield session


@contextmanager
def firefox(folder: Path, dark: bool) -> Iterator[Session]:
    preferences = {**FIREFOX_PREFERENCES, "ui.systemUsesDarkTheme": int(dark)}
    (folder / "user.js").write_text("".join(
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in preferences.items()))
    port = free_port()
    command = [find_program("firefox-esr", "firefox"), "--headless", "--no-remote",
               "--profile", str(folder), f"--remote-debugging-port={port}"]
    with (running(command, folder, "BiDi listening"),
          closing(Session(port, {}, "browser.close")) as session):
        yield session


BROWSERS = {"chromium": chromium, "firefox": firefox}


@contextmanager
def open_browser(name: str, dark: bool = False) -> Iterator[Session]:
    with (tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
          BROWSERS[name](Path(folder), dark) as session):
        yield session
