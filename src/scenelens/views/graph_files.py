"""A scene's graph for networkx, and as GraphML and DOT."""

import io
import re
from typing import TYPE_CHECKING

from scenelens.scene import ObjectId, Scene
from scenelens.views.palette import object_colours
from scenelens.views.phrases import printable
from scenelens.views.statements import statements

if TYPE_CHECKING:
    import networkx


def to_networkx(scene: Scene) -> "networkx.MultiDiGraph[ObjectId]":
    """Nodes are object ids, with `name`, `label`, `score`, `x0`, `y0`, `x1` and `y1`.

    Edges have `predicate`, `score` and `key_rank`, which is 0 but for key relations.
    """
    import networkx

    graph: networkx.MultiDiGraph[ObjectId] = networkx.MultiDiGraph(
        width=scene.width, height=scene.height, description=scene.description
    )
    for each, name in zip(scene.objects, scene.names().values(), strict=True):
        box = dict(zip(("x0", "y0", "x1", "y1"), map(float, each.box), strict=True))
        graph.add_node(each.id, name=name, label=each.label or "", score=float(each.score), **box)
    for key, edge in enumerate(statements(scene)):
        ends = scene.objects[edge.subject].id, scene.objects[edge.object].id
        score, rank = float(edge.score), edge.key_rank or 0
        graph.add_edge(*ends, key, predicate=edge.predicate, score=score, key_rank=rank)
    return graph


def graphml(scene: Scene) -> bytes:
    import networkx

    # XML has no way to write control characters.
    graph = networkx.relabel_nodes(to_networkx(scene), lambda key: printable(str(key)))
    edges = (fields for *_, fields in graph.edges(data=True))
    for fields in (graph.graph, *graph.nodes.values(), *edges):
        fields |= {key: printable(text) for key, text in fields.items() if isinstance(text, str)}
    file = io.BytesIO()
    networkx.write_graphml_xml(graph, file, named_key_ids=True)
    return file.getvalue()


def dot(scene: Scene) -> str:
    """Nodes are numbered in the order of the scene's objects. Key relations are bold."""
    lines = ["rankdir=LR", 'node [shape=box, style="rounded,filled", penwidth=0]']
    named = zip(scene.names().values(), object_colours(scene), strict=True)
    for row, (name, colour) in enumerate(named):
        lines.append(f'{row} [label={_quoted(name)}, fillcolor="{colour}"]')
    for each in statements(scene):
        style = "bold" if each.key_rank else "solid"
        fields = f'label={_quoted(each.predicate)}, score="{each.score}", style={style}'
        lines.append(f"{each.subject} -> {each.object} [{fields}]")
    return "digraph scene {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _quoted(text: str) -> str:
    r"""In a label, Graphviz acts on escapes such as \N and on entities such as &lt;."""
    text = printable(text).replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(r"&(?=#?\w+;)", "&amp;", text) + '"'
