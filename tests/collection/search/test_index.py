import itertools
import signal
import threading
from dataclasses import replace

import numpy as np
import pytest
from indexing import GreyAnalyzer, Seen, indexed, stems, update, write_film, write_photos

from scenelens import Index, InputError, SceneObject
from scenelens.collection.search import patterns
from scenelens.objects.places import Setting
from scenelens.relations.graph import PairScores
from scenelens.scene import Relation


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return indexed(tmp_path_factory.mktemp("search"))


@pytest.mark.parametrize(
    ("query", "first", "second"),
    [
        ("clock above shelf", "clock-up", "clock-down"),
        ("shelf above clock", "clock-down", "clock-up"),
        ("a clock over the shelves", "clock-up", "clock-down"),
        ("a clock below a shelf", "clock-down", "clock-up"),
        ("a horse ridden by a woman", "rider", "groom"),
        ("a man on a horse", "rider", "groom"),
        ("a horse beside a man", "groom", "rider"),
        ("a cyclist on a bike without a helmet", "bareheaded", "cyclist"),
    ],
)
def test_the_relation_and_its_direction_decide(index, query, first, second):
    (only,) = index.search(query)
    best, runner_up = hits = index.search(query, 2, closest=True)
    assert (stems(hits), hits.total, only) == ([first, second], 1, best)
    assert (best.is_match, runner_up.is_match) == (True, False)
    assert 1 > best.score >= 0.5 > runner_up.score > 0


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("a pet", {"cat", "dog"}),
        ("something under a table", {"dog"}),
        ("a helmet on a person", {"cyclist", "two-people"}),
        ("a dog gnawing a table", {"dog"}),
        ("a feline", {"cat"}),
        ("a giraffe", set()),
        ("an animal on furniture", {"cat"}),
        ("a man riding a camel", set()),
        ("a man riding a theremin", set()),
        ("a cat under a couch", set()),
        ("a man with a horse", {"rider", "groom"}),
        ("on a couch or under a table", {"cat", "dog"}),
        ("a cat on a couch or a dog under a table", {"cat", "dog"}),
    ],
)
def test_graphs_alone_give_only_photos_that_match(index, query, expected):
    assert set(stems(index.search(query))) == expected


def test_words_that_were_not_checked_are_named(index):
    hits = index.search("happy birthday")
    assert (hits, hits.total, hits.passed_over) == ([], 0, ("happy", "birthday"))
    hits = index.search("two fluffy cats")
    assert (stems(hits), hits.passed_over) == (["cat"], ("two", "fluffy"))


class Street(GreyAnalyzer):
    """Sees a white taxi, a red car, a bus and a dog on it, which sits in a `cat` photo and else
    jumps. A `cat` photo has the taxi next to the bus, and a `rider` photo both, but no park."""

    def predict(self, photo):
        scene = super().predict(photo).scene
        labels = {each.label for each in scene.objects}
        actions = ("sitting",) if "cat" in labels else ("jumping",)
        objects = (
            SceneObject(0, "taxi", 0.9, (0, 0, 9, 9), colours=("white",)),
            SceneObject(1, "car", 0.8, (10, 0, 19, 9), colours=("red",)),
            SceneObject(2, "bus", 0.9, (20, 0, 29, 9)),
            SceneObject(3, "dog", 0.9, (30, 0, 39, 9), actions=actions),
        )
        cars = [] if "dog" in labels else [0, 1] if "horse" in labels else [0]
        relations = tuple(Relation(car, "next to", 2, 0.9 - car / 10) for car in cars)
        relations += (Relation(3, "on", 2, 0.9),)
        # A doubtful box that is surely worn is no evidence.
        guessed = (*objects[::-1], SceneObject(4, "hat", 0.05, (30, 0, 33, 3)))
        predicates = self.model.vocabulary.predicates
        chances = 0.04 * np.eye(len(predicates))[[predicates.index("wearing")]]
        setting = Setting({"park": 0.05 if "horse" in labels else 0.9}, {}, 0)
        scene = replace(scene, objects=objects, relations=relations)
        return Seen(scene, guessed, PairScores(np.array([[0, 4]]), chances), setting)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("a red car next to a bus", {"rider": "red car next to bus"}),
        ("a bus beside a red car", {"rider": "red car next to bus"}),
        ("a blue car", {}),
        ("a dog jumping in a park", {"dog": "dog jumping, park"}),
        ("a park", {"cat": "park", "dog": "park"}),
        ("a taxi, not in a park", {"rider": "taxi"}),
        ("a dog wearing a hat", {}),
        ("a dog on a bus", {"cat": "dog on bus", "dog": "dog on bus", "rider": "dog on bus"}),
        ("a dog sitting on a bus", {"cat": "dog sitting on bus"}),
        ("car by bus", {"cat": "taxi next to bus", "rider": "taxi next to bus, car next to bus"}),
        ("car * bus", {"cat": "taxi next to bus", "rider": "taxi next to bus, car next to bus"}),
    ],
)
def test_colours_actions_and_places_hold_of_the_right_object(street, query, expected):
    hits = street.search(query)
    assert dict(zip(stems(hits), (each.why for each in hits), strict=True)) == expected
    ends = (each.subject in hit.scene.objects for hit in hits for each in hit.matches)
    assert all(ends)


@pytest.fixture(scope="module")
def street(tmp_path_factory):
    folder = tmp_path_factory.mktemp("street")
    update(folder / "db", write_photos(folder / "photos", "cat", "dog", "rider"), Street())
    return Index(folder / "db")


@pytest.mark.parametrize(
    ("query", "total"), [("person", 5), ("person riding *", 4), ("*#1 riding *", None)]
)
def test_the_count_is_of_all_matches(index, query, total):
    assert index.search(query, 2).total == total
    assert index.search(query, 50).total == len(index.search(query, 50))


def test_a_hit_says_why(index):
    rider, groom = index.search("person riding horse", 2, closest=True)
    assert (rider.why, groom.why) == ("person riding horse", "no match; it shows person, horse")
    assert rider.to_dict()["matches"] == [
        {
            "subject": {"label": "person", "box": [0, 4, 16, 40]},
            "predicate": "riding",
            "object": {"label": "horse", "box": [8, 4, 24, 40]},
        }
    ]
    assert (rider.time, rider.span, rider.scene.source) == (None, None, rider.source)


def test_fewer_hits_are_the_first_of_more(index):
    assert index.search("person", 2) == index.search("person", 10**30)[:2]
    with pytest.raises(InputError, match="1 or more"):
        index.search("person", 0)


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("person riding horse", {"rider"}),
        ("horse riding person", set()),
        ("person on horse", set()),
        ("Man * Horse", {"rider", "groom"}),
        ("* above clock", {"clock-down"}),
        ("* next to *", {"groom"}),
        ("couch", {"cat"}),
        ("animal * furniture", {"cat", "dog"}),
        ("person riding *; helmet", {"cyclist", "two-people"}),
        ("person#1 riding *, person#1 wearing helmet", {"cyclist"}),
        ("*#1 riding bike; * #2 wearing *", {"two-people"}),
        ("person#1; person#2", {"two-people"}),
        ("*#1 * *#1", set()),
    ],
)
def test_a_pattern_gives_exactly_the_scenes_that_list_it(index, pattern, expected):
    assert set(stems(index.search(pattern, exact=True))) == expected


def test_a_patterns_hit_has_each_clauses_relation_and_the_product_of_their_scores(index):
    (hit,) = index.search("*#1 riding *; *#2 * helmet")
    assert (hit.why, hit.score) == ("person riding bicycle, person wearing helmet", 0.64)
    assert [each.subject.id for each in hit.matches] == [0, 2]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("person ridding *", "no 'ridding'.* Is it 'riding'"),
        ("* next to trafic light", "no 'trafic light'.* Is it 'traffic light'"),
        ("* *", "subject predicate object"),
        ("*'); DROP TABLE facts --", "knows no"),
        ("*;" * 9, "1 to 8"),
        (";", "1 to 8"),
        ("*#1 * *#2; *#3 * *#4", "at most 3"),
    ],
)
def test_a_wrong_pattern_is_explained(index, pattern, cause):
    with pytest.raises(InputError, match=cause):
        index.search(pattern, exact=True)


@pytest.mark.parametrize("exact", [False, True])
def test_a_span_covers_just_the_neighbouring_frames_that_show_its_reason(tmp_path, exact):
    parts = ("cat", 4), ("rider", 3), ("groom", 1), ("rider", 1), ("cyclist", 2)
    names = [*itertools.chain.from_iterable([name] * seconds for name, seconds in parts)]
    update(tmp_path / "db", write_film(tmp_path / "film.mp4", names))
    index, query = Index(tmp_path / "db"), "person riding *" if exact else "a man riding something"
    assert [(each.span, each.why) for each in index.search(query)] == [
        ((4, 6), "person riding horse, 0:04\N{EN DASH}0:06"),
        ((8, 8), "person riding horse, 0:08"),
        ((9, 10), "person riding bicycle, 0:09\N{EN DASH}0:10"),
    ]
    assert index.search(query, 1).total == 3


class Crowds(GreyAnalyzer):
    """Sees thirty people, of whom the first three have the next of `scores`."""

    def __init__(self, *scores):
        super().__init__()
        self.scores = iter(scores)

    def predict(self, photo):
        scene, _, related, _ = super().predict(photo)
        scores = [next(self.scores)] * 3 + [0.2] * 27
        people = tuple(SceneObject(n, "person", x, (0, 0, 9, 9)) for n, x in enumerate(scores))
        return Seen(replace(scene, objects=people), people, related)


def test_a_patterns_hits_come_once_and_in_order_and_a_span_takes_in_weak_frames(tmp_path):
    photos = write_photos(tmp_path / "photos", "cat", "dog", "groom", "rider")
    write_film(photos / "z.mp4", ["nothing"] * 3)
    update(tmp_path / "db", photos, Crowds(0.3, 0.97, 0.5, 1, 0.3, 0.99, 0.6))
    hits = Index(tmp_path / "db").search("person", exact=True)
    assert stems(hits) == ["rider", "z", "dog", "groom", "cat"]
    assert [each.score for each in hits] == [1, 0.99, 0.97, 0.5, 0.3]
    assert (hits[1].span, hits[1].time) == ((0, 2), 1)


def test_the_best_hits_of_a_pattern_are_found_without_trying_weak_facts(tmp_path, monkeypatch):
    update(tmp_path / "db", write_photos(tmp_path / "photos", "cat", "dog"), Crowds(0.3, 0.99))
    floors, join = [], patterns.Fits._join

    def noted(self, floor, frames):
        floors.extend([] if frames else [floor])
        return join(self, floor, frames)

    monkeypatch.setattr(patterns.Fits, "_join", noted)
    (hit,) = Index(tmp_path / "db").search("*#1; *#2; *#3", top=1)
    assert (stems([hit]), hit.score) == (["dog"], 0.970299)
    assert min(floors) > 300


def test_a_pattern_ends_at_the_time_limit(index, monkeypatch):
    monkeypatch.setattr(patterns, "STEPS_BETWEEN_CHECKS", 1)
    monkeypatch.setattr(patterns, "TIME_LIMIT_S", -1)
    with pytest.raises(InputError, match="Name a class in place of"):
        index.search("*#1; *#2; *#3")


def test_ctrl_c_stops_a_pattern_within_its_sql(index, monkeypatch, request):
    # A shell starts its background jobs with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))

    def endless(self):
        counting = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
        return self._database.execute(counting)

    monkeypatch.setattr(patterns.Fits, "ranked", endless)
    with pytest.raises(KeyboardInterrupt):
        index.search("*#1; *#2; *#3")


def test_a_photo_that_changed_but_kept_its_size_is_not_shown_for_the_old_one(tmp_path):
    index = indexed(tmp_path, "cat")
    (hit,) = index.search("cat")
    path = tmp_path / "photos/cat.png"
    path.touch()
    assert index.photo(hit.frame, 64).width == 64
    path.write_bytes(path.read_bytes()[:-1] + b"x")
    with pytest.raises(InputError, match="has changed"):
        index.photo(hit.frame, 64)


def test_a_hit_whose_file_is_gone_or_has_changed_is_marked(tmp_path):
    index = indexed(tmp_path, "cyclist", "groom", "rider")
    (tmp_path / "photos/cyclist.png").unlink()
    (tmp_path / "photos/groom.png").write_text("another")
    (tmp_path / "photos/rider.png").touch()
    for hits in (index.search("person"), index.search("person * *")):
        marks = dict(zip(stems(hits), (each.to_dict()["missing"] for each in hits), strict=True))
        assert marks == {"cyclist": True, "groom": True, "rider": False}
