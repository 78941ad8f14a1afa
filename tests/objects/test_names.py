import numpy as np
import pytest

from scenelens import Runtime
from scenelens.objects.names import Namer
from scenelens.runtime.model_folder import ModelFolder
from scenelens.vocabulary import meaning


@pytest.fixture(scope="module")
def namer():
    return Namer(ModelFolder(), Runtime())


def label(namer, widest="object", **chances):
    row = np.array([chances.get(name.replace(" ", "_"), 0.0) for name in namer.entry.names])
    return namer.label(row, widest)[0]


def test_the_narrowest_name_that_is_sure_is_said(namer):
    assert label(namer, nightstand=0.9, desk=0.1) == "nightstand"
    assert label(namer, nightstand=0.45, desk=0.4, table=0.15) == "table"
    assert label(namer, lion=0.4, deer=0.3, goat=0.3) == "animal"


def test_a_name_that_tells_a_reader_nothing_is_never_said(namer):
    assert label(namer, "fixture", bathtub=0.4, sink=0.3, toilet=0.3) == "bathtub"


def test_over_600_names_are_said_and_each_has_its_embedding(namer, vocabulary):
    said = set(namer.entry.names) - set(namer.entry.withheld)
    assert len(said) > 600
    assert all(meaning(name).name == name for name in said)
    assert said <= set(vocabulary.classes)


def test_the_relation_networks_classes_are_all_labels_or_broader_names(namer):
    said = set(namer.entry.names) - set(namer.entry.withheld)
    reached = {each for name in said for each in meaning(name).lineage}
    assert set(ModelFolder().manifest.relations.classes) <= reached
