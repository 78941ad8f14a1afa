import numpy as np

from scenelens import Options, SceneObject
from scenelens.media import read_photo
from scenelens.relations.verbs import contact
from scenelens.runtime.silhouettes import Silhouettes
from scenelens.scene.instances import Instances


def test_contact_tells_the_side_on_which_two_things_touch():
    objects = [
        SceneObject(0, "cat", 1, (40, 20, 60, 50)),
        SceneObject(1, "bed", 1, (0, 50, 99, 99)),
    ]
    silhouettes = Silhouettes.of(Instances.of(objects, (100, 100)))
    (unmoved, up, down, left, right, *_), *_ = contact(silhouettes, np.array([[0, 1]]))
    assert down > 0
    assert unmoved == up == left == right == 0


def test_pixels_change_a_predicate(analyzer, samples):
    """The labels and boxes are the same on both photos."""
    photo = read_photo(samples["astronaut"])
    width, height = photo.width, photo.height
    objects = [
        SceneObject(0, "person", 1, (0.04 * width, 0.03 * height, 0.72 * width, height)),
        SceneObject(1, "flag", 1, (0, 0, 0.2 * width, height)),
        SceneObject(2, "dog", 1, (0.5 * width, 0.6 * height, width, 0.9 * height)),
        SceneObject(3, "grass", 1, (0, 0.6 * height, width, height)),
        SceneObject(4, "rock", 1, (0.3 * width, 0.8 * height, width, height)),
        SceneObject(5, "water", 1, (0, 0.3 * height, width, height)),
    ]
    options = Options(min_score=0.001, max_relations=100, tasks=["relations"])
    seen, black = (
        {
            (each.subject, each.object): each.predicate
            for each in analyzer.analyze(pixels, objects=objects, options=options).relations
        }
        for pixels in (photo.pixels, np.zeros_like(photo.pixels))
    )
    assert any(seen[pair] != black[pair] for pair in seen.keys() & black.keys())
