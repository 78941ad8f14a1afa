"""A graph of labelled nodes and edges, laid out and drawn as SVG."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.scene import Scene
from scenelens.views.drawing import arrow_head, object_colours, shortened, text_width
from scenelens.views.phrases import Statement, statements
from scenelens.views.templates import rendered

Size = tuple[float, float]
# Two indices of nodes, and the size of the label between them.
Link = tuple[int, int, Size]

NODE_FONT, EDGE_FONT, NODE_HEIGHT, PADDING, HEAD = 15, 14, 30, 10, 10
INK, FAINT_INK = "#1B1F24", "#66707C"
GAP, LAYER_GAP, NARROWEST_ROW, WIDEST = 10, 30, 420, 640
SWEEPS = 8
# No more can be read.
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


def graph_layout(nodes: Sequence[Size], links: Sequence[Link]) -> GraphLayout:
    """Each connected part is laid out in layers, and the parts are set in rows, largest first.

    Edges run rightwards, or downwards if that makes a wide part narrower.
    """
    parts = []
    for members in _connected_parts(len(nodes), links):
        edges = [index for index, (tail, _, _) in enumerate(links) if tail in members]
        own = [(members.index(links[i][0]), members.index(links[i][1]), links[i][2]) for i in edges]
        sizes = [nodes[each] for each in members]
        part = _layered(sizes, own, downwards=False)
        if part.size[0] > WIDEST:
            part = min(part, _layered(sizes, own, downwards=True), key=lambda each: each.size[0])
        parts.append((members, edges, part))

    row_width = max([NARROWEST_ROW, *(part.size[0] for *_, part in parts)])
    centres, routes = np.zeros((len(nodes), 2)), {}
    corner, extent = np.zeros(2), np.zeros(2)
    for members, edges, part in parts:
        if corner[0] + part.size[0] > row_width:
            corner = np.array([0, extent[1] + GAP])
        centres[members] = corner + part.centres
        for index, route in zip(edges, part.routes, strict=True):
            curves = corner + route.curves[0], corner + route.curves[1]
            routes[index] = Route(curves, corner + route.tip, corner + route.label_centre)
        extent = np.maximum(extent, corner + part.size)
        # A lone node beside a larger part would seem to belong to it.
        corner[0] += row_width if edges else part.size[0] + GAP
    return GraphLayout((extent[0], extent[1]), centres, [routes[each] for each in sorted(routes)])


def _connected_parts(count: int, links: Sequence[Link]) -> list[list[int]]:
    part_of = np.arange(count)
    for tail, head, _ in links:
        part_of[part_of == part_of[head]] = part_of[tail]
    parts = (np.flatnonzero(part_of == each).tolist() for each in dict.fromkeys(part_of))
    return sorted(parts, key=len, reverse=True)


def _ranks(count: int, links: Sequence[Link]) -> IntArray:
    """Each edge leads to a higher rank, but for those that would close a cycle."""
    # The longest path from node i to node j, and -inf where there is none.
    longest = np.where(np.eye(count), 0, -np.inf)
    for tail, head, _ in links:
        if tail != head:
            first, second = (head, tail) if longest[head, tail] > 0 else (tail, head)
            longest = np.maximum(longest, longest[:, [first]] + 1 + longest[second])
    ranks = longest.max(axis=0)
    # A node that nothing points to moves up to what it points to.
    latest = np.where(longest > 0, ranks - longest, np.inf).min(axis=1)
    return np.asarray(np.where((ranks == 0) & np.isfinite(latest), latest, ranks), int)


def _layered(nodes: Sequence[Size], links: Sequence[Link], *, downwards: bool) -> GraphLayout:
    """Sugiyama's layout: nodes in the even layers, and labels in the odd ones between them.

    An edge is a chain of items, one in each layer that it crosses: its label, and empty ones.
    """
    layers, sizes, chains = list(2 * _ranks(len(nodes), links)), list(nodes), []
    for tail, head, label_size in links:
        step = 1 if layers[head] > layers[tail] else -1
        crossed = range(layers[tail] + step, layers[head], step) or [layers[tail] + 1]
        chains.append([tail, *range(len(layers), len(layers) + len(crossed)), head])
        layers += crossed
        sizes += [label_size] + [(0, 0)] * (len(crossed) - 1)

    # From here on, a point is its distance along the flow of the edges, and then across it.
    axes = slice(None, None, -1 if downwards else 1)
    layer_of, halves = np.array(layers), np.array(sizes)[:, axes] / 2
    depths = np.zeros(layer_of.max() + 1)
    np.maximum.at(depths, layer_of, 2 * halves[:, 0])
    along = (depths + LAYER_GAP).cumsum() - depths / 2 - LAYER_GAP
    centres = np.column_stack([along[layer_of], _across(layer_of, halves[:, 1], chains)])

    def side(item: int, towards: int, reach: float) -> FloatArray:
        """Where an edge meets an item. Those of one node fan out, so that their heads part."""
        ahead, aside = centres[towards] - centres[item]
        fan = 0.7 * halves[item, 1] * np.tanh(aside / (4 * halves[item, 1] + 1))
        return np.asarray(centres[item] + [np.sign(ahead) * reach, fan * (item < len(nodes))])

    def curve(chain: Sequence[int], short_by: float) -> FloatArray:
        """It bends only between layers, where it can cross no item."""
        points = [side(chain[0], chain[1], halves[chain[0], 0])]
        for start, end in itertools.pairwise(chain):
            margin = short_by if end == chain[-1] else 0
            points.append(side(start, end, depths[layer_of[start]] / 2))
            points.append(side(end, start, depths[layer_of[end]] / 2 + margin))
        points.append(side(chain[-1], chain[-2], halves[chain[-1], 0] + short_by))
        return _bezier_through(np.array(points))[:, axes]

    routes = []
    for chain in chains:
        tip = side(chain[-1], chain[-2], halves[chain[-1], 0])
        curves = curve(chain[:2], 0), curve(chain[1:], HEAD)
        routes.append(Route(curves, tip[axes], centres[chain[1], axes]))
    width, height = (centres + halves).max(axis=0)[axes]
    return GraphLayout((width, height), centres[: len(nodes), axes], routes)


def _across(layer_of: IntArray, halves: FloatArray, chains: Sequence[list[int]]) -> FloatArray:
    """Each item's place within its layer: near the mean of its neighbours, and off the others."""
    linked = np.zeros((len(layer_of),) * 2, bool)
    for chain in chains:
        linked[chain[:-1], chain[1:]] = linked[chain[1:], chain[:-1]] = True
    places, layers = np.zeros(len(layer_of)), np.unique(layer_of)
    for sweep in range(SWEEPS):
        direction = -1 if sweep % 2 else 1
        for layer in layers[::direction]:
            items = np.flatnonzero(layer_of == layer)
            # Following one side at a time undoes crossings. The last sweeps straighten the edges.
            pulls = linked[items] & ((layer_of == layer - direction) | (sweep >= SWEEPS - 2))
            pulls[~pulls.any(axis=1)] = linked[items[~pulls.any(axis=1)]]
            wanted = pulls @ places / pulls.sum(axis=1).clip(1)
            order = np.lexsort([places[items], wanted])
            items, wanted = items[order], wanted[order]
            packed = (2 * halves[items] + GAP).cumsum() - halves[items]
            pushed_on = np.maximum.accumulate(wanted - packed)
            pushed_back = np.minimum.accumulate((wanted - packed)[::-1])[::-1]
            places[items] = packed + (pushed_on + pushed_back) / 2
    return np.asarray(places - (places - halves).min())


def _bezier_through(points: FloatArray) -> FloatArray:
    """Cubic pieces that pass each point along the first axis. (N, 2) -> (3N - 2, 2)."""
    starts, ends = points[:-1], points[1:]
    lead = (ends - starts) * [0.5, 0]
    pieces = np.stack([starts + lead, ends - lead, ends], axis=1)
    return np.vstack([points[0], pieces.reshape(-1, 2)])


@dataclass(frozen=True)
class Node:
    """`row` is its object's place in a scene."""

    text: str
    colour: str
    row: int | None = None


@dataclass(frozen=True)
class Edge:
    """`tail` and `head` are indices of nodes."""

    tail: int
    head: int
    text: str
    colour: str = FAINT_INK
    bold: bool = False
    dashed: bool = False


def graph_svg(nodes: Sequence[Node], edges: Sequence[Edge]) -> str:
    """A node has its row as `data-object`, and an edge its index as `data-relation`."""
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
    )


def drawn_statements(scene: Scene) -> list[Statement]:
    return statements(scene)[:MOST_DRAWN]


def scene_svg(scene: Scene, *, lone_objects: bool = True) -> str:
    """Key relations are bold. `lone_objects` are those that are in no relation."""
    stated, names = drawn_statements(scene), list(scene.names().values())
    related = {row for each in stated for row in (each.subject, each.object)}
    rows = [row for row in range(len(names)) if lone_objects or row in related]
    colours = object_colours(scene)
    edges = [
        Edge(
            rows.index(each.subject),
            rows.index(each.object),
            each.predicate,
            INK if each.key_rank else FAINT_INK,
            bold=bool(each.key_rank),
        )
        for each in stated
    ]
    return graph_svg([Node(names[row], colours[row], row) for row in rows], edges)
