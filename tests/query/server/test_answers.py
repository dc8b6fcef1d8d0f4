"""The server gives the same answers as the command, and rejects what it does not understand."""

import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from samples import SAMPLES
from serving import BIN, ENVIRONMENT, HOSTILE, Server, target


def command_output(arguments: str) -> bytes:
    result = subprocess.run([BIN / "ladder-query", *shlex.split(arguments)], env=ENVIRONMENT,
                            capture_output=True)
    assert result.returncode in (0, 1), result.stderr
    return result.stdout


@pytest.mark.parametrize("sample", SAMPLES)
def test_json_matches_the_command_byte_for_byte(english: Server, sample: str) -> None:
    expected = command_output("--format json " + SAMPLES[sample])
    if sample.startswith((
            "all", "distances", "puzzle", "measures", "nearest", "components", "cut-words")):
        truncated = b"true" if "limit=2" in sample else b"false"
        expected = b'{"results":[%b],"truncated":%b}\n' % (
            b",".join(expected.splitlines()), truncated)
    reply = english.get("/v1/" + sample)
    assert (reply.status, reply.body) == (200, expected)


@pytest.mark.parametrize("name, media", [("svg", "image/svg+xml"), ("dot", "text/vnd.graphviz")])
def test_pictures_match_the_command(english: Server, name: str, media: str) -> None:
    reply = english.get(f"/v1/all?from=work&to=play&format={name}")
    assert reply.headers.get_content_type() == media
    assert reply.body == command_output(f"--all work play --format {name}")


def test_a_worksheet_matches_the_command_and_may_use_inline_styles(english: Server) -> None:
    reply = english.get("/v1/puzzle?steps=4&seed=1&format=html&title=Quiz")
    assert reply.headers.get_content_type() == "text/html"
    assert "style-src 'unsafe-inline'" in reply.headers["Content-Security-Policy"]
    assert "script-src" not in reply.headers["Content-Security-Policy"]
    assert reply.body == command_output("--puzzle --steps 4 --seed 1 --format html --title Quiz")
    assert b"Quiz" in english.get("/v1/schedule?steps=4&format=html&title=Quiz").body


def test_an_export_is_text_and_limited_in_size(example: Server, english: Server) -> None:
    reply = example.get("/v1/export?kind=edges")
    assert reply.headers.get_content_type() == "text/plain"
    assert reply.body.startswith(b"dog\tdot\n")
    assert "ladder-query" in english.get("/v1/export?kind=graphml").json["error"]


def test_no_ladder_is_an_answer(example: Server) -> None:
    reply = example.get("/v1/ladder?from=hit&to=xyz")
    assert (reply.status, reply.json["reason"]) == (200, "not_connected")
    assert example.get("/v1/ladder?from=&to=hot").json["length"] == 0
    assert example.get("/v1/all?from=hit&to=xyz").json == {"results": [], "truncated": False}


def test_options_do_not_reach_the_next_request(example: Server) -> None:
    with example.connect() as client:
        for options, third in [("", "dot"), ("&avoid=dot", "lot"), ("", "dot")]:
            assert client.ask("/v1/ladder?from=hit&to=cog" + options).reply().json[
                "ladder"][2] == third


@pytest.mark.parametrize("request_, phrase", [
    ("ladder?from=hit", '"to" is missing'),
    ("ladder?from=hit&to=cog&form=x", '"form" is not a parameter'),
    ("ladder?from=hit&to=cog&to=dog", '"to" is repeated'),
    ("ladder?from=hit&to=cog&limit=1", '"limit" is not a parameter'),
    ("ladder?from=hit&to=cog&avoid-file=words.txt", "not a parameter"),
    ("ladder?from=hit&to=cog&require=all", "none"),
    ("ladder?from=hit&to=cog&top=0", "whole number"),
    ("ladder?from=hit&to=cog&top=-1", "whole number"),
    ("ladder?from=hit&to=cog&top=4294967296", "whole number"),
    ("ladder?from=hit&to=cog&top=1x", "whole number"),
    ("ladder?from=hit&to=cog&top", "whole number"),
    ("ladder?from=hit&to=cog&via=xyz", "xyz"),
    ("ladder?from=hit&to=cog" + "&via=dot" * 17, "at most 16 words"),
    ("ladder?from=h%&to=cog", "percent-encoding"),
    ("ladder?from=h%4&to=cog", "percent-encoding"),
    ("ladder?from=h%zzt&to=cog", "percent-encoding"),
    ("ladder?from=h%FFt&to=cog", "UTF-8"),
    ("ladder?from=h+t&to=cog", "white space"),
    ("ladder?from=h%00t&to=cog", "control"),
    ("ladder?to=cog&from=" + "a" * 256, "letters"),
    ("count?from=hit&to=cog&prefer=common", '"prefer" is not a parameter'),
    ("all?from=hit&to=cog&limit=0", "whole number"),
    ("all?from=hit&to=cog&format=png", "json, svg or dot"),
    ("all?from=hit&to=cog&format=svg&limit=1", '"limit"'),
    ("check", '"word" is missing'),
    ("contains?word=hot&word=dot", "repeated"),
    ("puzzle", '"steps" is missing'),
    ("puzzle?steps=2&unique=maybe", "true or false"),
    ("puzzle?steps=2&date=2027-02-30", "2027-02-30"),
    ("puzzle?steps=2&date=today&seed=1", "seed"),
    ("info?%FF=1", "takes: none"),
], ids=lambda value: str(value)[:50])
def test_a_bad_request_is_explained(example: Server, request_: str, phrase: str) -> None:
    reply = example.get("/v1/" + request_)
    assert reply.status == 400
    assert phrase in reply.json["error"]


@pytest.mark.parametrize("option", [
    "top=5", "prefer=common", "cost=rarity", "cost=frequency", "only-familiar", "avoid-sensitive"])
def test_missing_lists_are_explained_without_naming_the_file(
        example: Server, example_index: Path, option: str) -> None:
    reply = example.get("/v1/ladder?from=hit&to=cog&" + option)
    assert reply.status == 400
    assert reply.json["error"].startswith("This dictionary has no ")
    assert example_index.name not in reply.json["error"]


def test_words_stay_text_in_json_and_svg(hostile: Server) -> None:
    ends = {"from": HOSTILE[0], "to": HOSTILE[2], "via": HOSTILE[1]}
    assert hostile.get(target("ladder", ends)).json["ladder"] == HOSTILE

    picture = ElementTree.fromstring(hostile.get(target("all", {**ends, "format": "svg"})).body)
    assert [node.get("data-word") for node in picture.iterfind(".//*[@data-word]")] == HOSTILE
    tags = {node.tag.split("}")[1] for node in picture.iter()}
    assert tags <= {"svg", "title", "g", "rect", "path", "text"}
