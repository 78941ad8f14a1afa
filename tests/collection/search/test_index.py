import itertools
import signal
import threading
from dataclasses import replace

import pytest
from indexing import GreyAnalyzer, indexed, stems, update, write_film, write_photos

from scenelens import Index, InputError, SceneObject
from scenelens.collection.search import evidence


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
    best, runner_up, *_ = hits = index.search(query)
    assert stems(hits[:2]) == [first, second]
    assert 1 > best.score > runner_up.score > 0


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("a pet", {"cat", "dog"}),
        ("something under a desk", {"dog"}),
        ("a helmet on a person", {"cyclist", "two-people"}),
        ("a dog gnawing a table", {"dog"}),
        ("a feline", {"cat"}),
        ("a giraffe", set()),
        ("on a couch or under a table", {"cat", "dog"}),
        ("a cat on a couch or a dog under a table", {"cat", "dog"}),
    ],
)
def test_graphs_alone_give_only_photos_with_some_sign_of_it(index, query, expected):
    assert set(stems(index.search(query))) == expected


def test_words_that_graphs_cannot_answer_for_are_named(index, caplog):
    assert index.search("happy birthday") == []
    assert "happy, birthday" in caplog.text


def test_a_hit_says_why(index):
    rider, groom = index.search("person riding horse")
    assert (rider.why, groom.why) == ("person riding horse", "person, horse")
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
def test_neighbouring_frames_are_one_hit_with_a_span(tmp_path, exact):
    # The frame at 7 s is a flicker.
    parts = ("cat", 4), ("rider", 3), ("nothing", 1), ("rider", 4), ("cat", 3), ("rider", 1)
    names = [*itertools.chain.from_iterable([name] * seconds for name, seconds in parts)]
    update(tmp_path / "db", write_film(tmp_path / "film.mp4", names))
    hits = Index(tmp_path / "db").search("person riding horse", exact=exact)
    assert [(each.span, each.time) for each in hits] == [((4, 11), 4), ((15, 15), 15)]
    assert hits[0].why == "person riding horse, 0:04\N{EN DASH}0:11"
    assert hits[1].why == "person riding horse, 0:15"


class Crowds(GreyAnalyzer):
    """Sees thirty people, of whom the first three have the next of `scores`."""

    def __init__(self, *scores):
        super().__init__()
        self.scores = iter(scores)

    def predict(self, photo):
        scene, _, related = super().predict(photo)
        scores = [next(self.scores)] * 3 + [0.2] * 27
        people = tuple(SceneObject(n, "person", x, (0, 0, 9, 9)) for n, x in enumerate(scores))
        return replace(scene, objects=people), people, related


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
    floors, join = [], evidence.Fits._join

    def noted(self, floor, frames):
        floors.extend([] if frames else [floor])
        return join(self, floor, frames)

    monkeypatch.setattr(evidence.Fits, "_join", noted)
    (hit,) = Index(tmp_path / "db").search("*#1; *#2; *#3", top=1)
    assert (stems([hit]), hit.score) == (["dog"], 0.970299)
    assert min(floors) > 300


def test_a_pattern_ends_at_the_time_limit(index, monkeypatch):
    monkeypatch.setattr(evidence, "STEPS_BETWEEN_CHECKS", 1)
    monkeypatch.setattr(evidence, "TIME_LIMIT_S", -1)
    with pytest.raises(InputError, match="Name a class in place of"):
        index.search("*#1; *#2; *#3")


def test_ctrl_c_stops_a_pattern_within_its_sql(index, monkeypatch):
    def endless(self):
        counting = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
        return self._database.execute(counting)

    monkeypatch.setattr(evidence.Fits, "ranked", endless)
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
