"""Checks openapi.json against the routes and parameters that the server's errors list."""

import re
from typing import Any
from urllib.parse import parse_qs, urlsplit

import jsonschema
import pytest

from samples import SAMPLES
from serving import Server, target

Json = dict[str, Any]
NOT_JSON = ["export?kind=dot", "puzzle?title=T", "schedule?title=T"]  # See test_answers.py.


def expand(node: Any, document: Json) -> Any:
    """Resolves each $ref, and forbids extra properties, so that an undocumented field fails."""
    if isinstance(node, list):
        return [expand(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, components, kind, name = node["$ref"].split("/")
        return expand(document[components][kind][name], document)
    closed = {"additionalProperties": False} if "properties" in node else {}
    return {key: expand(value, document) for key, value in node.items()} | closed


@pytest.fixture(scope="module")
def operations(english: Server) -> Json:
    document = english.get("/openapi.json").json
    return {path: expand(item["get"], document) for path, item in document["paths"].items()}


def questions(operations: Json) -> list[tuple[str, list[Json]]]:
    return [(path.removeprefix("/v1/"), operation.get("parameters", []))
            for path, operation in operations.items() if path.startswith("/v1/")]


def listed(server: Server, path: str) -> set[str]:
    """The comma-separated names at the end of an error message."""
    names = re.findall(r": ([^:]*)\.$", server.get(path).json["error"])[0]
    return set(names.split(", ")) - {"none"}


def test_it_describes_exactly_the_routes(english: Server, operations: Json) -> None:
    assert listed(english, "/nothing") == {*operations, "/", "/openapi.json"}


def test_it_describes_exactly_their_parameters(english: Server, operations: Json) -> None:
    for route, parameters in questions(operations):
        assert listed(english, f"/v1/{route}?nothing") == {each["name"] for each in parameters}


def test_it_says_which_are_required_and_repeatable_and_their_values(
        games: Server, operations: Json) -> None:
    def sample(parameter: Json) -> Any:
        kind = parameter["schema"]["type"]
        kind = kind[0] if isinstance(kind, list) else kind  # A number, or a range as a string.
        other = {"integer": 2, "boolean": "true"}.get(kind, "cat")
        return "today" if parameter["name"] == "date" else parameter["schema"].get(
            "enum", [other])[0]

    for route, parameters in questions(operations):
        if route == "schedule":  # It needs one of two parameters, and others refer to each other.
            continue
        least = {each["name"]: sample(each) for each in parameters if each.get("required")}
        assert games.get(target(route, least)).status == 200, route
        for parameter in parameters:
            name, schema, value = parameter["name"], parameter["schema"], sample(parameter)
            if name == "title":  # It needs format=html.
                continue
            cases = [([], not parameter.get("required")), ([value] * 2, schema["type"] == "array")]
            cases += [([allowed], True) for allowed in schema.get("enum", [value])]
            if "minimum" in schema:
                cases += [([schema["minimum"]], True), ([schema["minimum"] - 1], False)]
            if "maxItems" in schema:
                cases += [([value] * (schema["maxItems"] + more), not more) for more in (0, 1)]
            for values, is_good in cases:
                path = target(route, {**least, name: values})
                assert games.get(path).status == (200 if is_good else 400), path


def test_the_samples_use_every_parameter(operations: Json) -> None:
    for route, parameters in questions(operations):
        used = {name for sample in map(urlsplit, [*SAMPLES, *NOT_JSON])
                if sample.path == route for name in parse_qs(sample.query)}
        assert used == {each["name"] for each in parameters}, route


@pytest.mark.parametrize("path", ["/healthz", "/v1/ladder", *("/v1/" + each for each in SAMPLES)])
def test_answers_fit_their_schemas(english: Server, operations: Json, path: str) -> None:
    reply = english.get(path)
    responses = operations[urlsplit(path).path]["responses"]
    content = responses.get(str(reply.status), responses["default"])["content"]
    jsonschema.validate(reply.json, content[reply.headers.get_content_type()]["schema"])
