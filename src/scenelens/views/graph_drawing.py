"""A graph of labelled nodes and edges, laid out and drawn as SVG."""

import json
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.scene import Scene
from scenelens.views.drawing import arrow_head, object_colours, shortened, text_width
from scenelens.views.phrases import Statement, statements
from scenelens.views.templates import rendered

Size = tuple[float, float]

POINTS_PER_INCH = 72
GAP = 10
NARROWEST_ROW, WIDEST = 420, 640
# The limits bound the search for a better order, which is slow in dense graphs.
SETTINGS = """
    nodesep=0.14 ranksep=0.36 nslimit=4 mclimit=0.5
    node [shape=box fixedsize=true label=""]
"""
_graphviz_lock = threading.Lock()  # Graphviz keeps its state in globals.

NODE_FONT, EDGE_FONT, NODE_HEIGHT, PADDING, HEAD = 15, 14, 30, 10, 10
INK, FAINT_INK = "#1B1F24", "#66707C"
# No more can be read, and Graphviz would take minutes over all pairs of a crowd.
MOST_DRAWN = 100


@dataclass(frozen=True, eq=False)
class Route:
    """One curve leads to the label, and one from it to an arrow head's length short of `tip`.

    Each is (1 + 3N, 2): the points of N cubic Bézier pieces.
    """

    curves: tuple[FloatArray, FloatArray]
    tip: FloatArray
    label_centre: FloatArray


@dataclass(frozen=True, eq=False)
class GraphLayout:
    """In pixels from the top left. `centres` is (nodes, 2), and `routes` has one for each edge."""

    size: Size
    centres: FloatArray
    routes: list[Route]


def graph_layout(nodes: Sequence[Size], edges: Sequence[tuple[int, int, Size]]) -> GraphLayout:
    """Each edge is two indices of `nodes` and the size of its label.

    Edges run rightwards, or downwards if that makes a wide graph narrower. Nodes without an edge
    stand in rows underneath.
    """
    linked = _linked_layout(nodes, edges, "LR")
    if linked.size[0] > WIDEST:
        linked = min(linked, _linked_layout(nodes, edges, "TB"), key=lambda each: each.size[0])
    width, height = linked.size
    row_width, left, top = max(width, NARROWEST_ROW), 0.0, height + (2 * GAP if edges else 0)
    ends = {end for tail, head, _ in edges for end in (tail, head)}
    for index, (node_width, node_height) in enumerate(nodes):
        if index not in ends:
            if left and left + node_width > row_width:
                left, top = 0, height + GAP
            linked.centres[index] = left + node_width / 2, top + node_height / 2
            width, height = max(width, left + node_width), max(height, top + node_height)
            left += node_width + GAP
    return GraphLayout((width, height), linked.centres, linked.routes)


def _linked_layout(
    nodes: Sequence[Size], edges: Sequence[tuple[int, int, Size]], direction: str
) -> GraphLayout:
    """To Graphviz, each label is one more node, with a line into it and an arrow out of it."""
    sizes = {end: nodes[end] for tail, head, _ in edges for end in (tail, head)}
    lines = []
    for label, (tail, head, size) in enumerate(edges, start=len(nodes)):
        sizes[label] = size
        lines += [
            f"{tail} -> {label} [id=in{label} dir=none]",
            f"{label} -> {head} [id=out{label}]",
        ]
    inches = {node: np.divide(size, POINTS_PER_INCH) for node, size in sizes.items()}
    boxes = [f"{node} [width={x:.3f} height={y:.3f}]" for node, (x, y) in inches.items()]
    drawn = _graphviz(
        "\n".join(["digraph {", f"rankdir={direction}", SETTINGS, *boxes, *lines, "}"])
    )
    *_, width, height = map(float, drawn["bb"].split(","))

    def points(text: str) -> FloatArray:
        numbers = np.array(text.removeprefix("e,").replace(",", " ").split(), dtype=float)
        return np.asarray(numbers.reshape(-1, 2) * [1, -1] + [0, height])

    centres = np.zeros((len(nodes) + len(edges), 2))
    for node in drawn.get("objects", []):
        centres[int(node["name"])] = points(node["pos"])[0]
    paths = {edge["id"]: points(edge["pos"]) for edge in drawn.get("edges", [])}
    routes = []
    for label in range(len(nodes), len(centres)):
        before, after = paths[f"in{label}"], paths[f"out{label}"]
        routes.append(Route((before, after[1:]), after[0], centres[label]))
    return GraphLayout((width, height), centres[: len(nodes)], routes)


def _graphviz(dot: str) -> dict[str, Any]:
    import pygraphviz

    with _graphviz_lock:
        graph = pygraphviz.AGraph(string=dot)
        drawn: dict[str, Any] = json.loads(graph.draw(format="json0", prog="dot"))
        graph.close()
    return drawn


@dataclass(frozen=True)
class Node:
    text: str
    colour: str


@dataclass(frozen=True)
class Edge:
    """`tail` and `head` are indices of nodes."""

    tail: int
    head: int
    text: str
    colour: str = FAINT_INK
    bold: bool = False
    dashed: bool = False


def graph_svg(nodes: Sequence[Node], edges: Sequence[Edge], *, focusable: bool = False) -> str:
    """Each node has its index as `data-object`, and each edge as `data-relation`."""
    names, labels = ([shortened(each.text) for each in parts] for parts in (nodes, edges))
    name_widths = [text_width(name, NODE_FONT) for name in names]
    label_widths = [text_width(label, EDGE_FONT) for label in labels]
    sizes = [(width + 2 * PADDING, NODE_HEIGHT) for width in name_widths]
    links = [
        (edge.tail, edge.head, (width + PADDING, EDGE_FONT + 6))
        for edge, width in zip(edges, label_widths, strict=True)
    ]
    layout = graph_layout(sizes, links)
    heads = [arrow_head(route.curves[1][-1], route.tip, HEAD) for route in layout.routes]
    return rendered(
        "graph.svg",
        size=layout.size,
        nodes=list(zip(nodes, names, name_widths, layout.centres, sizes, strict=True)),
        edges=list(zip(edges, labels, label_widths, layout.routes, heads, strict=True)),
        node_font=NODE_FONT,
        edge_font=EDGE_FONT,
        focusable=focusable,
    )


def drawn_statements(scene: Scene) -> list[Statement]:
    return statements(scene)[:MOST_DRAWN]


def scene_svg(scene: Scene, *, focusable: bool = False) -> str:
    """Key relations are bold."""
    nodes = list(map(Node, scene.names().values(), object_colours(scene)))
    edges = [
        Edge(each.subject, each.object, each.predicate, INK, bold=True)
        if each.key_rank
        else Edge(each.subject, each.object, each.predicate)
        for each in drawn_statements(scene)
    ]
    return graph_svg(nodes, edges, focusable=focusable)
