"""A static host on loopback, which serves a folder under a path, as GitHub Pages does."""

import gzip
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PREFIX = "/some one/ladder/"

# Disables the service worker's timeout, which a slow machine could trigger by accident.
NO_TIMERS = b"self.setTimeout = () => {};"


class Host:
    def __init__(self, folder: Path, caching: str = "no-cache", may_hang: bool = False) -> None:
        """`caching` is the Cache-Control header. If empty, browsers use Last-Modified."""
        self.is_up = True
        self.hangs = False
        self.closed = threading.Event()
        self.sent: list[Path] = []  # The files whose bodies were sent.
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path: str) -> str:
                within = path.replace("%20", " ").removeprefix(PREFIX)
                return super().translate_path(within) if not within.startswith("/") else "/nothing"

            def do_GET(self) -> None:
                if host.hangs:
                    host.closed.wait()
                elif host.is_up and self.path.endswith("/service-worker.js") and not may_hang:
                    script = folder / "service-worker.js"
                    self.send_response(200)
                    self.send_header("Content-Type", "text/javascript")
                    self.end_headers()
                    self.wfile.write(NO_TIMERS + script.read_bytes())
                    host.sent.append(script)
                elif host.is_up:
                    super().do_GET()

            def end_headers(self) -> None:
                if caching:
                    self.send_header("Cache-Control", caching)
                super().end_headers()

            def copyfile(self, source: Any, outputfile: Any) -> None:
                host.sent.append(Path(source.name))
                super().copyfile(source, outputfile)

            def log_message(self, format: str, *args: Any) -> None:
                pass

        ThreadingHTTPServer.request_queue_size = 64
        self.server = ThreadingHTTPServer(
            ("127.0.0.1", 0), lambda *given: Handler(*given, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server.server_port}{PREFIX.replace(' ', '%20')}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def close(self) -> None:
        self.closed.set()
        self.server.shutdown()
        self.server.server_close()

    def gzipped_bytes_sent(self) -> int:
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in self.sent)
