"""A graph of labelled nodes and edges as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

from scenelens.scene import Scene
from scenelens.views.arrows import arrow_head
from scenelens.views.graph_layout import graph_layout
from scenelens.views.lettering import shortened, text_width
from scenelens.views.palette import object_colours
from scenelens.views.statements import Statement, statements
from scenelens.views.templates import rendered

NODE_FONT, EDGE_FONT, NODE_HEIGHT, PADDING, HEAD = 15, 14, 30, 10, 10
INK, FAINT_INK = "#1B1F24", "#66707C"
# No more can be read, and Graphviz would take minutes over all pairs of a crowd.
MOST_DRAWN = 100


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
