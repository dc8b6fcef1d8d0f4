"""HTTP methods, headers, message framing and CORS."""

from pathlib import Path

import pytest

from serving import Server

PAGE = Path(__file__).resolve().parents[3] / "query/page"
GAME = "Origin: https://game.example\r\n"
POST = b"POST /healthz HTTP/1.1\r\nHost: test\r\n"
LADDER = "/v1/ladder?from=hit&to=cog"


def test_the_credits_are_built_in(example: Server) -> None:
    reply = example.get("/NOTICE.txt")
    assert reply.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert reply.body == (PAGE / "../../datasets/NOTICE").read_bytes()


def test_the_page_is_built_in(example: Server) -> None:
    types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css",
             ".svg": "image/svg+xml"}
    assert example.get("/?from=a-link").body == (PAGE / "index.html").read_bytes()
    for file in PAGE.iterdir():
        reply = example.get("/" + file.name)
        if file.suffix in types:
            assert reply.headers.get_content_type() == types[file.suffix]
            assert reply.body == file.read_bytes()
        else:
            assert reply.status == 404


@pytest.mark.parametrize("path", ["/", "/main.js", "/healthz", "/nothing", LADDER, "/v1/ladder",
                                  "/v1/all?from=hit&to=cog&format=svg"])
def test_every_response_has_a_strict_policy(example: Server, path: str) -> None:
    headers = example.get(path).headers
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/", LADDER, "/v1/stats", "/nothing"])
def test_head_is_get_without_the_body(example: Server, path: str) -> None:
    with example.connect() as client:
        head = client.ask(path, "HEAD").reply(has_body=False)
        full = client.ask(path).reply()
    assert (head.status, int(head.headers["Content-Length"])) == (full.status, len(full.body))


@pytest.mark.parametrize("path", ["/v1", "/v1/", "/v1/ladder/", "/../CMakeLists.txt", "*"])
def test_other_paths_are_not_found(example: Server, path: str) -> None:
    reply = example.get(path)
    assert reply.status == 404
    assert "/v1/ladder" in reply.json["error"]


@pytest.mark.parametrize("site", ["http://test", "HTTP://test:80", "https://[::1]"])
def test_an_absolute_url_is_a_valid_target(example: Server, site: str) -> None:
    assert example.get(site + LADDER).json["length"] == 5
    assert example.get(site).body == example.get(site + "?a=/b").body == example.get("/").body


def test_blank_lines_before_a_request_are_ignored(example: Server) -> None:
    with example.connect() as client:
        for blank in (b"\r\n", b"\r\n\r\n", b"\n"):
            assert client.send(blank).ask(LADDER).reply().status == 200


@pytest.mark.parametrize("framing, status", [
    ("Content-Length: 2", 405), ("Transfer-Encoding: chunked", 405), ("Content-Length: 9999", 413)])
def test_a_client_that_waits_to_send_its_body_is_answered_at_once(
        example: Server, framing: str, status: int) -> None:
    with example.connect() as client:
        reply = client.ask(LADDER, "POST", f"Expect: 100-Continue\r\n{framing}\r\n").reply()
        assert (reply.status, reply.headers["Connection"]) == (status, "close")


@pytest.mark.parametrize("path, fields, status", [
    (LADDER + "a" * 20_000, "", 431), (LADDER, "A: b\r\n" * 3000, 431),
    (LADDER, "Content-Length: 9999\r\n", 413), (LADDER, "no colon\r\n", 400),
    (LADDER, "Host: again\r\n", 400)], ids=lambda value: str(value)[-12:])
def test_an_error_response_to_head_has_no_body(
        example: Server, path: str, fields: str, status: int) -> None:
    with example.connect() as client:
        assert client.ask(path, "HEAD", fields).reply(has_body=False).status == status
        assert client.is_dropped()


@pytest.mark.parametrize("method, status", [("POST", 405), ("DELETE", 405), ("GET", 400)])
def test_a_small_body_is_refused_and_the_connection_stays_open(
        example: Server, method: str, status: int) -> None:
    with example.connect() as client:
        reply = client.ask(LADDER, method, "Content-Length: 2\r\n").send(b"{}").reply()
        assert reply.status == status
        assert reply.headers["Allow"] == ("GET, HEAD, OPTIONS" if status == 405 else None)
        assert client.ask(LADDER).reply().status == 200


def test_pipelined_requests_are_answered_in_order(example: Server) -> None:
    routes = ["distances", "contains"] * 100
    with example.connect() as client:
        client.send("".join(f"GET /v1/{route}?word=hot HTTP/1.1\r\nHost: test\r\n\r\n"
                            for route in routes).encode())
        for route in routes:
            assert ("results" in client.reply().json) == (route == "distances")


def test_a_request_may_come_a_byte_at_a_time(example: Server) -> None:
    with example.connect() as client:
        for byte in f"GET {LADDER} HTTP/1.1\r\nHost: test\r\n\r\n".encode():
            client.send(bytes([byte]))
            assert example.get("/healthz").status == 200
        assert client.reply().json["length"] == 5


@pytest.mark.parametrize("request_, status", [
    (b"GET /healthz HTTP/1.0\r\n\r\n", 200),
    (b"GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n", 200),
    (b"GET /healthz HTTP/1.1\r\n\r\n", 400),
    (b"GET /healthz HTTP/1.1\r\nHost: a/b\r\n\r\n", 400),
    (POST + b"Host: test\r\n\r\n", 400),
    (POST + b"Transfer-Encoding: gzip\r\n\r\n", 400),
    (POST + b"Transfer-Encoding: chunked, gzip\r\n\r\n", 400),
    (POST + b"Transfer-Encoding: gzip, chunked\r\n\r\n", 501),
    (POST + b"Transfer-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n", 501),
    (POST + b"Transfer-Encoding: Chunked\r\nConnection: close\r\n\r\n0\r\n\r\n", 405),
    (b"GET /healthz HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", 400),
    (b"hello\r\n\r\n", 400),
    (b"\x16\x03\x01\x02\x00\x01\x00", 400),
    (POST + b"Content-Length: -1\r\n\r\n", 400),
    (POST + b"Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", 400),
])
def test_the_last_request_is_answered_before_the_connection_closes(
        example: Server, request_: bytes, status: int) -> None:
    with example.connect() as client:
        assert client.send(request_).reply().status == status
        assert client.is_dropped()


def test_other_origins_are_not_allowed_by_default(example: Server) -> None:
    for method in ("GET", "OPTIONS"):
        headers = example.get(LADDER, method, GAME).headers
        assert not [name for name in headers.keys() if name.startswith("Access-Control")]


def test_only_the_named_origins_are_allowed(example_index: Path) -> None:
    with Server("-i", example_index, "--allow-origin", "http://localhost:3000",
                "--allow-origin", "https://game.example") as server:
        for path in (LADDER, "/v1/ladder", "/v1/stats"):
            headers = server.get(path, fields=GAME).headers
            assert headers["Access-Control-Allow-Origin"] == "https://game.example"
            assert headers["Vary"] == "Origin"
        preflight = server.get(LADDER, "OPTIONS", GAME + "Access-Control-Request-Method: GET\r\n")
        assert preflight.status == 204
        assert "GET" in preflight.headers["Access-Control-Allow-Methods"]
        for fields in ("", "Origin: https://game.example.org\r\n", "Origin: null\r\n"):
            assert "Access-Control-Allow-Origin" not in server.get(LADDER, fields=fields).headers


@pytest.mark.parametrize("given, sent", [
    ("https://game.example:443", "https://game.example"), ("http://[::1]:80", "http://[::1]"),
    ("http://game.example:443", "http://game.example:443"), ("app://game:080", "app://game:80")])
def test_an_origin_is_matched_as_browsers_send_it(
        example_index: Path, given: str, sent: str) -> None:
    with Server("-i", example_index, "--allow-origin", given) as server:
        headers = server.get(LADDER, fields=f"Origin: {sent}\r\n").headers
        assert headers["Access-Control-Allow-Origin"] == sent
        assert headers["Access-Control-Expose-Headers"] == "Retry-After"


@pytest.mark.parametrize("path, fields, status", [
    (LADDER, "{}Content-Length: 9999\r\n", 413), (LADDER + "a" * 200_000, "{}", 431),
    (LADDER, "{}Cookie: " + "a" * 20_000 + "\r\n", 431), (LADDER, "A: b\r\n" * 9000 + "{}", 431),
    (LADDER, "Cookie: " + "a" * 100_000 + "\r\n{}", 431)], ids=lambda value: str(value)[-12:])
def test_a_too_large_request_still_gets_cors_headers(
        example_index: Path, path: str, fields: str, status: int) -> None:
    with Server("-i", example_index, "--allow-origin", "https://game.example") as server:
        for origin, allowed in [(GAME, "https://game.example"), ("Origin: null\r\n", None),
                                ("", None)]:
            reply = server.get(path, fields=fields.format(origin))
            assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (status, allowed)


def test_a_star_allows_every_origin(example_index: Path) -> None:
    with Server("-i", example_index, "--allow-origin", "*") as server:
        assert server.get(LADDER, fields=GAME).headers["Access-Control-Allow-Origin"] == "*"
