"""Visual Genome's `scene_graphs.json`, and GQA's `*_sceneGraphs.json`, which derive from it."""

import logging
from pathlib import Path

import msgspec

from scenelens.core.errors import InputError
from scenelens.datasets.reading import KnownSide, Side, read_json, shaped, stated
from scenelens.datasets.sample import DataSet, Sample
from scenelens.scene import Relation, SceneObject

logger = logging.getLogger(__name__)


class ImageData(msgspec.Struct):
    image_id: int | str
    width: KnownSide
    height: KnownSide


class _Box(msgspec.Struct):
    x: float
    y: float
    w: float
    h: float

    def scene_object(self, id_: int | str, label: str) -> SceneObject:
        return SceneObject(id_, label, 1.0, (self.x, self.y, self.x + self.w, self.y + self.h))


class _Object(_Box):
    object_id: int
    names: list[str]


class _Relationship(msgspec.Struct):
    subject_id: int
    predicate: str
    object_id: int


class _Graph(msgspec.Struct):
    image_id: int | str
    objects: list[_Object]
    relationships: list[_Relationship]


class _GqaRelation(msgspec.Struct):
    name: str
    object: int | str


class _GqaObject(_Box):
    name: str
    relations: list[_GqaRelation] = []


class _GqaGraph(msgspec.Struct):
    width: Side
    height: Side
    objects: dict[str, _GqaObject]


def read_image_data(folder: Path) -> list[ImageData]:
    return read_json(folder / "image_data.json", list[ImageData], "Visual Genome's list of images")


def genome_data_set(content: object, folder: Path) -> DataSet:
    """An object has its first name. Sizes come from `image_data.json` in `folder`."""
    graphs = shaped(content, list[_Graph])
    sizes = {str(each.image_id): (each.width, each.height) for each in read_image_data(folder)}
    samples, dropped = [], 0
    for graph in graphs:
        if (size := sizes.get(str(graph.image_id))) is None:
            raise InputError(f"image {graph.image_id} is not in image_data.json.")
        objects = {
            each.object_id: each.scene_object(each.object_id, each.names[0])
            for each in graph.objects
            if each.names and each.names[0].strip()
        }
        relations = tuple(
            Relation(each.subject_id, each.predicate, each.object_id, 1.0)
            for each in graph.relationships
            if each.predicate.strip() and {each.subject_id, each.object_id} <= objects.keys()
        )
        dropped += len(graph.relationships) - len(relations)
        samples.append(Sample(f"{graph.image_id}.jpg", size, tuple(objects.values()), relations))
    if dropped:
        logger.warning("%d relations lack a predicate or a named end, and are left out.", dropped)
    return DataSet.of(samples)


def gqa_data_set(content: object) -> DataSet:
    samples = []
    for name, graph in shaped(content, dict[str, _GqaGraph]).items():
        objects = tuple(each.scene_object(id_, each.name) for id_, each in graph.objects.items())
        relations = tuple(
            Relation(id_, relation.name, str(relation.object), 1.0)
            for id_, each in graph.objects.items()
            for relation in each.relations
        )
        if missing := {each.object for each in relations} - graph.objects.keys():
            raise InputError(f"image {name} has a relation to {missing.pop()}, which it lacks.")
        samples.append(Sample(f"{name}.jpg", stated(graph.width, graph.height), objects, relations))
    return DataSet.of(samples)
