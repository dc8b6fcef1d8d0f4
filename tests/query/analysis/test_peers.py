"""Holds ladder-query against NetworkX, and has NetworkX, Graphviz and an XML parser read it."""

import io
import itertools
import json
import os
import random
import string
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterable
from xml.etree import ElementTree

import networkx
import pytest

BIN = Path(os.environ["LADDER_BUILD"]) / "bin"
SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ['a"b', "a\\b", "ab\\", 'a\\"', "<b>", "<&>", "]]>", "a'b", "a#b", "%12", "%13", "a--",
           "a->", "&lt;", "&gt;", "\\n;", "node", "edge", "007", "кот", "кит", "日本語", "日本人"]


def run(*command: str | Path, text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8",
                          check=True).stdout


def one_step(a: str, b: str, moves: str) -> bool:
    if len(a) == len(b):
        return ("change" in moves and sum(x != y for x, y in zip(a, b)) == 1
                or "anagram" in moves and a != b and sorted(a) == sorted(b))
    short, long = sorted((a, b), key=len)
    return "add-drop" in moves and any(long[:i] + long[i + 1:] == short for i in range(len(long)))


def graph_of(words: Iterable[str], moves: str) -> Any:
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for pair in itertools.combinations(graph, 2)
                         if one_step(*pair, moves))
    return graph


def edges_of(graph: Any) -> list[list[str]]:
    return sorted(sorted(edge) for edge in graph.edges)


@dataclass
class Dictionary:
    index: Path
    moves: str
    frequencies: dict[str, int]
    graph: Any

    def query(self, *arguments: str) -> str:
        return run(BIN / "ladder-query", "-i", self.index, *arguments)

    def objects(self, *arguments: str) -> list[Any]:
        return [json.loads(line) for line in self.query("--format=json", *arguments).splitlines()]


def build(folder: Path, words: list[str], moves: str) -> Dictionary:
    frequencies = {word: 7 * i % 11 + 1 for i, word in enumerate(words)}
    index = folder / "words.ladder"
    run(BIN / "ladder-index", "--quiet", "--alphabet=any", f"--moves={moves}", "-", "-o", index,
        text=json.dumps(frequencies))
    return Dictionary(index, moves, frequencies, graph_of(words, moves))


@pytest.fixture(scope="module", params=["change", "add-drop", "change,add-drop,anagram"])
def dictionary(request: Any, tmp_path_factory: pytest.TempPathFactory) -> Dictionary:
    chance = random.Random(request.param)
    words = {"".join(chance.choices("abcdeé", k=chance.randint(2, 5))) for _ in range(250)}
    return build(tmp_path_factory.mktemp("index"), sorted(words) + AWKWARD, request.param)


def check_stats(stats: Any, graph: Any) -> None:
    components = list(networkx.connected_components(graph))
    distances = [steps for _, row in networkx.all_pairs_shortest_path_length(graph)
                 for steps in row.values() if steps > 0]
    assert stats["words"] == graph.number_of_nodes()
    assert stats["edges"] == graph.number_of_edges()
    assert stats["components"] == len(components)
    assert stats["largest_component"] == max(map(len, components))
    assert stats["isolated"] == networkx.number_of_isolates(graph)
    assert stats["diameter"] == max(distances, default=0)
    if not distances:
        return
    assert stats["mean_distance"] == pytest.approx(sum(distances) / len(distances))
    ladder = stats["diameter_ladder"]
    assert networkx.is_path(graph, ladder)
    assert len(ladder) - 1 == networkx.shortest_path_length(graph, ladder[0], ladder[-1])
    assert len(ladder) - 1 == stats["diameter"]
    best = sorted((-degree, word) for word, degree in graph.degree if degree > 0)[:5]
    assert [(-item["neighbors"], item["word"]) for item in stats["best_connected"]] == best


def test_stats_match_networkx(dictionary: Dictionary) -> None:
    [stats] = dictionary.objects("--stats")
    graph = dictionary.graph
    check_stats(stats, graph)
    assert [part["letters"] for part in stats["by_length"]] == sorted(set(map(len, graph)))
    for part in stats["by_length"]:
        check_stats(part, graph.subgraph(w for w in graph if len(w) == part["letters"]).copy())


def test_components_and_cut_words_match_networkx(dictionary: Dictionary) -> None:
    parts = sorted(map(sorted, networkx.connected_components(dictionary.graph)),
                   key=lambda words: (-len(words), words))
    assert dictionary.query("--components").splitlines() == [
        f"{word}\t{number}\t{len(words)}" for number, words in enumerate(parts, 1)
        for word in words]
    cut = sorted(networkx.articulation_points(dictionary.graph))
    assert cut and dictionary.query("--cut-words").split() == cut


def check_measures(row: Any, graph: Any) -> None:
    word = row["word"]
    distances = networkx.single_source_shortest_path_length(graph, word)
    assert row["neighbors"] == sum(one_step(word, other, "change") for other in graph)
    assert row["degree"] == graph.degree[word]
    assert row["clustering"] == pytest.approx(networkx.clustering(graph, word))
    assert row["component_size"] == len(distances)
    assert row["eccentricity"] == max(distances.values())
    assert row["closeness"] == pytest.approx(networkx.closeness_centrality(graph, word))


def test_measures_match_networkx(dictionary: Dictionary) -> None:
    rows = dictionary.objects("--measures")
    assert [row["word"] for row in rows] == sorted(dictionary.graph)
    for row in rows:
        check_measures(row, dictionary.graph)


@pytest.mark.parametrize("word", ["az", "abz", "zzzzzzz"])
def test_unlisted_word_is_measured_as_if_added(dictionary: Dictionary, word: str) -> None:
    [row] = dictionary.objects("--measures", word)
    check_measures(row, graph_of([*dictionary.graph, word], dictionary.moves))


def test_networkx_reads_the_edge_list(dictionary: Dictionary) -> None:
    text = dictionary.query("--export=edges")
    graph = networkx.read_edgelist(io.BytesIO(text.encode()), delimiter="\t", comments=None)
    assert edges_of(graph) == edges_of(dictionary.graph)


def test_networkx_reads_the_graphml(dictionary: Dictionary) -> None:
    graph = networkx.read_graphml(io.BytesIO(dictionary.query("--export=graphml").encode()))
    assert not graph.is_directed()
    assert edges_of(graph) == edges_of(dictionary.graph)
    frequencies = dictionary.frequencies
    assert dict(graph.nodes(data=True)) == {
        word: {"letters": len(word), "frequency": frequency,
               "rank": 1 + sum(other > frequency for other in frequencies.values())}
        for word, frequency in frequencies.items()}


def drawn_by_graphviz(dot: str) -> Any:
    """The graph of the text that Graphviz puts on each node."""
    layout = json.loads(run("dot", "-Tjson", text=dot))
    texts = ["".join(step["text"] for step in node["_ldraw_"] if step["op"] == "T")
             for node in layout["objects"]]
    graph = networkx.Graph((texts[edge["tail"]], texts[edge["head"]]) for edge in layout["edges"])
    graph.add_nodes_from(texts)
    return graph


def test_graphviz_reads_the_dot(tmp_path: Path) -> None:
    awkward = build(tmp_path, AWKWARD, "change")
    graph = drawn_by_graphviz(awkward.query("--export=dot"))
    assert sorted(graph) == sorted(AWKWARD)
    assert edges_of(graph) == edges_of(awkward.graph)


def test_graphviz_draws_every_punctuation_mark_on_a_tile(tmp_path: Path) -> None:
    ends = ["a" + string.punctuation, "b" + string.punctuation]
    dot = build(tmp_path, ends, "change").query("--all", "--format=dot", *ends)
    assert edges_of(drawn_by_graphviz(dot)) == [ends]


@pytest.mark.parametrize("start, end", [("<&\\", '"%>'), ("%1]", "'\\я")])
def test_pictures_show_every_shortest_ladder(tmp_path: Path, start: str, end: str) -> None:
    cube = build(tmp_path, ["".join(word) for word in itertools.product(*zip(start, end))],
                 "change")
    dot = cube.query("--all", "--format=dot", start, end)
    assert edges_of(drawn_by_graphviz(dot)) == edges_of(cube.graph)

    svg = ElementTree.fromstring(cube.query("--all", "--format=svg", start, end))
    steps = [sorted((path.attrib["data-from"], path.attrib["data-to"]))
             for path in svg.iter(SVG + "path")]
    assert sorted(steps) == edges_of(cube.graph)
    groups = list(svg.iter(SVG + "g"))
    assert sorted(group.attrib["data-word"] for group in groups) == sorted(cube.graph)
    for group in groups:
        word = group.attrib["data-word"]
        assert [(text.text, "changed" in text.attrib["class"]) for text in group.iter(SVG + "text")
                ] == [(letter, letter != first) for letter, first in zip(word, start)]
    assert not any("style" in element.attrib or element.tag == SVG + "style"
                   for element in svg.iter())
