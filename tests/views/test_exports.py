import csv
import io
import itertools
import json
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import networkx
import numpy as np
import pygraphviz
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from showcase import HOSTILE, RIDERS, hostile_scene, room_scene

from scenelens import InputError, Relation, Scene, SceneObject, export, to_coco, to_networkx
from scenelens.datasets.coco import read_coco
from scenelens.views.formats import FORMATS
from scenelens.views.graph_drawing import graph_layout

TRIPLES = [
    ("person 1", "riding", "horse"),
    ("person 2", "wearing", "hat"),
    ("person 2", "next to", "horse"),
]
PHOTO = room_scene()[1]


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def table(scene):
    return list(csv.DictReader(io.StringIO(export(scene, "csv").decode("utf-8-sig"))))


def test_coco_is_read_back_by_pycocotools_and_by_training(tmp_path):
    scenes = [replace(RIDERS, source=f"photos/{day}/a.jpg") for day in ("mon", "tue")]
    path = tmp_path / "coco.json"
    path.write_text(json.dumps(to_coco(scenes)))

    coco = COCO(path)
    horses = coco.loadAnns(coco.getAnnIds(catIds=coco.getCatIds(catNms=["horse"])))
    assert len(coco.anns) == 8
    assert [(each["bbox"], each["area"]) for each in horses] == [([20, 120, 180, 160], 28800)] * 2

    samples = read_coco(path)
    assert [each.name for each in samples] == ["mon/a.jpg", "tue/a.jpg"]
    for sample in samples:
        names = Scene(width=400, height=300, objects=sample.objects).names()
        assert [each.box for each in sample.objects] == [each.box for each in RIDERS.objects]
        assert [
            (names[r.subject], r.predicate, names[r.object]) for r in sample.relations
        ] == TRIPLES


@pytest.mark.parametrize(
    "outline",
    [
        (((0, 0), (30, 0), (30, 20), (0, 20)), ((40, 5), (50, 5), (50, 9), (40, 9))),
        (((0, 0), (30, 0), (30, 20), (0, 20)), ((5, 5), (9, 5), (9, 15), (5, 15))),
    ],
    ids=["two pieces", "a hole"],
)
def test_pycocotools_reads_the_mask_of_an_outline(outline, tmp_path):
    objects = (SceneObject(0, "frame", 1, (0, 0, 50, 20), outline=outline),)
    scene = Scene(width=60, height=40, objects=objects)
    (path := tmp_path / "coco.json").write_bytes(export(scene, "coco"))
    coco = COCO(path)
    assert np.array_equal(coco.annToMask(coco.anns[1]), scene.mask(0))
    assert coco.anns[1]["area"] == scene.mask(0).sum()


def test_networkx_and_graphml_hold_the_same_graph():
    graph, read = to_networkx(RIDERS), networkx.read_graphml(io.BytesIO(export(RIDERS, "graphml")))
    assert list(graph) == ["ann", 7, "bob", 9]
    for each in (graph, read):
        names = dict(each.nodes(data="name"))
        edges = [(names[a], text, names[b]) for a, b, text in each.edges(data="predicate")]
        assert edges == TRIPLES
        assert [rank for *_, rank in each.edges(data="key_rank")] == [1, 0, 0]
        box = {"x0": 260, "y0": 90, "x1": 340, "y1": 270}
        assert each.nodes["bob"] == {"name": "person 2", "label": "person", "score": 0.7, **box}


def test_dot_is_read_back_by_graphviz():
    graph = pygraphviz.AGraph(string=export(RIDERS, "dot").decode())
    edges = [(e[0].attr["label"], e.attr["label"], e[1].attr["label"]) for e in graph.edges()]
    assert sorted(edges) == sorted(TRIPLES)


def test_the_svg_names_each_object_and_relation():
    names = ["person 1", "horse", "person 2", "hat"]
    assert texts(export(RIDERS, "svg")) == [*names, "riding", "wearing", "next to"]


def test_the_table_has_a_row_for_each_triple():
    rows = table(RIDERS)
    assert [(row["subject"], row["predicate"], row["object"]) for row in rows] == TRIPLES
    assert [(row["score"], row["key_rank"]) for row in rows] == [
        ("0.8", "1"),
        ("0.6", ""),
        ("0.3", ""),
    ]


def test_labels_stay_text_in_svg_dot_and_graphml():
    scene = hostile_scene()
    assert texts(export(scene, "svg")) == HOSTILE * 2
    assert set(HOSTILE) <= set(texts(export(scene, "plan")))
    drawn = pygraphviz.AGraph(string=export(scene, "dot").decode()).draw(format="svg", prog="dot")
    assert sorted(texts(drawn)) == sorted(HOSTILE * 2)
    graph = networkx.read_graphml(io.BytesIO(export(scene, "graphml")))
    assert dict(graph.nodes(data="label")) == dict(zip(HOSTILE, HOSTILE, strict=True))


def test_no_cell_of_the_table_is_a_formula():
    rows = table(hostile_scene())
    assert [row["subject"] for row in rows] == [each.replace("=", "'=") for each in HOSTILE]
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
    for start in ["+", "-", "@", " =", "\uff1d"]:
        assert table(replace(RIDERS, source=f"{start}1.jpg"))[0]["photo"] == f"'{start}1.jpg"


@pytest.mark.parametrize("name", FORMATS)
def test_control_characters_and_undecodable_names_break_no_format(name):
    scene, odd = room_scene()[0], "\x00\x1b\udcff\ufffe\n"
    objects = tuple(replace(each, label=odd) for each in scene.objects)
    content = export(replace(scene, source=odd, description=odd, objects=objects), name, PHOTO)
    if "xml" in FORMATS[name].media_type:
        ElementTree.fromstring(content)
    assert content


@pytest.mark.parametrize("name", FORMATS)
def test_an_empty_scene_is_written_or_says_what_it_lacks(name):
    scene = Scene(width=400, height=300, time=1.0)
    if FORMATS[name].needs:
        with pytest.raises(InputError, match=f"has no {FORMATS[name].needs}"):
            export(scene, name, PHOTO)
    else:
        assert export(scene, name, PHOTO)


@given(st.integers(1, 12), st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=20))
def test_no_two_nodes_or_labels_of_a_graph_overlap(count, pairs):
    nodes = [(40 + 9 * index, 30) for index in range(count)]
    edges = [(tail % count, head % count, (50, 20)) for tail, head in pairs]
    layout = graph_layout(nodes, edges)
    centres = np.array([*layout.centres, *(route.label_centre for route in layout.routes)])
    halves = np.array([*nodes, *(size for *_, size in edges)]) / 2
    assert (centres - halves > -1).all()
    assert (centres + halves < np.add(layout.size, 1)).all()
    for a, b in itertools.combinations(range(len(centres)), 2):
        assert (abs(centres[a] - centres[b]) >= halves[a] + halves[b]).any()
    for (_, head, _), route in zip(edges, layout.routes, strict=True):
        assert (abs(route.tip - centres[head]) <= halves[head] + 3).all()


def test_a_graph_of_all_pairs_is_cut_to_its_best_relations():
    objects = tuple(SceneObject(row, "person", 1, (0, 0, 9, 9)) for row in range(20))
    pairs = itertools.permutations(range(20), 2)
    relations = tuple(Relation(a, "near", b, 0.5) for a, b in pairs)
    scene = Scene(width=400, height=300, objects=objects, relations=relations)
    assert texts(export(scene, "svg")).count("near") == 100
    assert b'"left_out": 280' in export(scene, "html", PHOTO)


def test_a_report_does_not_give_away_the_photos_folder():
    page = export(RIDERS, "html", PHOTO).decode()
    assert "riders.jpg" in page
    assert "trips" not in page


def test_slow_libraries_are_loaded_only_for_the_formats_that_need_them():
    slow = {"jinja2", "networkx", "trimesh"}
    code = f"import sys, scenelens.collection.results; print({slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
