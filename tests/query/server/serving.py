"""Starts ladder-serve on a free loopback port, and talks to it."""

import http.client
import json
import os
import queue
import re
import socket
import subprocess
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from email.message import Message
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

BUILD = Path(os.environ.get("LADDER_BUILD", Path(__file__).resolve().parents[3] / "build"))
BIN = BUILD / "bin"
TIMEOUT = 300  # Seconds. Only a failing test waits this long.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "LADDER_INDEX"}

EXAMPLE = ["hot", "dot", "dog", "lot", "log"]
# Words that differ only in their first character, followed by markup, quotes and escapes.
HOSTILE = [first + "<img/src=x/onerror=alert(1)>\"'&amp;\\%00#?+]]>" for first in "<&\""]


def build_index(path: Path, words: Iterable[str], *options: str) -> Path:
    """Builds an index from these lines of a word list."""
    subprocess.run([BIN / "ladder-index", "--quiet", "-", "-o", path, *options],
                   input="".join(word + "\n" for word in words).encode(), check=True)
    return path


def diamonds(count: int) -> list[str]:
    """Words with 2**count shortest ladders from the first of them to the last."""
    words = []
    for done in range(count):
        words += ["bb" * done + pair + "aa" * (count - done - 1) for pair in ("aa", "ab", "ba")]
    return [*words, "bb" * count]


def target(route: str, parameters: dict[str, Any]) -> str:
    return f"/v1/{route}?{urlencode(parameters, doseq=True)}"


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """One connection, on which a test may send any bytes."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), TIMEOUT)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.stream.close()
        self.socket.close()

    def send(self, data: bytes) -> "Client":
        self.socket.sendall(data)
        return self

    def ask(self, path: str, method: str = "GET", fields: str = "") -> "Client":
        return self.send(f"{method} {path} HTTP/1.1\r\nHost: test\r\n{fields}\r\n".encode())

    def reply(self, has_body: bool = True) -> Reply:
        line = self.stream.readline()
        assert line.startswith(b"HTTP/1."), line
        headers = http.client.parse_headers(self.stream)
        size = int(headers.get("Content-Length", 0)) if has_body else 0
        body = self.stream.read(size)
        assert len(body) == size
        return Reply(int(line.split()[1]), headers, body)

    def is_dropped(self) -> bool:
        """Waits until the server sends a byte or closes the connection. True if it closed."""
        try:
            return self.stream.read(1) == b""
        except ConnectionResetError:
            return True


class Server:
    """A running ladder-serve. Leaving the `with` block stops it and checks its exit status."""

    def __init__(self, *arguments: str | Path) -> None:
        if "--work-timeout" not in arguments:  # A slow machine must not change an answer.
            arguments += ("--work-timeout", "3600")
        self.process = subprocess.Popen([BIN / "ladder-serve", "--port", "0", *arguments],
                                        stderr=subprocess.PIPE, text=True, env=ENVIRONMENT)
        self.log: list[str] = []
        self._unread: queue.Queue[str] = queue.Queue()
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()
        self.url = self.await_log("serving").split()[-1]
        self.port = int(re.findall(r":(\d+)/", self.url)[0])

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            status = self.process.wait(TIMEOUT)
        finally:
            self.process.kill()
        self._reader.join()
        assert status == 0, "".join(self.log)

    def _read_log(self) -> None:
        for line in self.process.stderr or []:
            self.log.append(line)
            self._unread.put(line)
        self._unread.put("")

    def await_log(self, phrase: str) -> str:
        """The next line of the log that has `phrase` in it."""
        while phrase not in (line := self._unread.get(timeout=TIMEOUT)):
            assert line, "the server ended:\n" + "".join(self.log)
        return line

    def connect(self) -> Client:
        return Client(self.port)

    def get(self, path: str, method: str = "GET", fields: str = "") -> Reply:
        with self.connect() as client:
            return client.ask(path, method, fields).reply(has_body=method != "HEAD")
