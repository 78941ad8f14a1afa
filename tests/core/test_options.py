import pytest

from scenelens import InputError, Options, Runtime


@pytest.mark.parametrize(
    ("asked", "run"),
    [
        (["objects"], ("objects",)),
        ("Room, key-relations", ("objects", "relations", "key_relations", "camera", "room")),
        ({"placements"}, ("objects", "relations", "camera", "room", "placements")),
    ],
)
def test_a_task_brings_those_that_it_is_made_from(asked, run):
    assert Options(tasks=asked).tasks == run


@pytest.mark.parametrize(
    ("kind", "given", "cause"),
    [
        (Options, {"tasks": "faces"}, "one or more of: objects"),
        (Options, {"tasks": ()}, "one or more"),
        (Options, {"profile": "turbo"}, "fast, balanced or accurate"),
        (Runtime, {"threads": 0}, "1 or more"),
        (Runtime, {"device": "gpu"}, "cuda:N"),
        (Runtime, {"device": "cuda", "precision": "int8"}, "int8 is for CPUs"),
    ],
)
def test_an_unusable_setting_is_refused_with_the_usable_ones(kind, given, cause):
    with pytest.raises(InputError, match=cause):
        kind(**given)
