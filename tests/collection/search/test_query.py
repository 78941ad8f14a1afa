from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenelens import InputError
from scenelens.collection.index.records import ANY
from scenelens.collection.search.lexicon import LONGEST_QUERY, Lexicon, Sort, english
from scenelens.collection.search.query import MOST_CLAUSES, parse
from scenelens.runtime.model_folder import ModelFolder
from scenelens.vocabulary import Vocabulary

VOCABULARY = ModelFolder().vocabulary
LEXICON = Lexicon(VOCABULARY, {})
SEEN = {
    "colour": ["red"],
    "action": ["flying", "jumping", "reading", "sitting", "standing", "throwing", "walking"],
    "place": ["kitchen", "mountains", "park", "street"],
    "tag": ["black and white", "night"],
}
SIGHTED = Lexicon(VOCABULARY, SEEN)
JOINTS = [word for each in english()["joints"].values() for word in each]
WORDS = [*VOCABULARY.classes[:30], *VOCABULARY.predicates, *JOINTS * 3, "the", "red", "held by"]
WORDS += [word for each in SEEN.values() for word in each]


def said(text, lexicon=LEXICON, **options):
    """What the parser makes of it, with `|` between rival classes and `-` before absent ones."""
    query = parse(text, lexicon, **options)

    def sort(each):
        label = f"<{each.setting}>" if each.setting else [*VOCABULARY.classes, "*"][each.class_]
        return "+".join([label, *each.traits])

    def name(thing):
        return "|".join(sorted(map(sort, thing)))

    predicates = [*VOCABULARY.predicates, "*"]

    def spelled(link):
        own = f"{name(link.subject)} {predicates[link.predicate]} {name(link.object)}"
        return " or ".join(map(spelled, link.alternatives)) or own

    absent = (f"-{name(each)}" for each in query.absent)
    unwanted = (f'-"{each}"' for each in query.unwanted)
    return "; ".join([*map(spelled, query.links), *map(name, query.things), *absent, *unwanted])


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a man on his bike", "person on bicycle"),
        ("  Photos of WOMEN who are riding Horses! ", "person riding horse"),
        ("a picture of a picture above a sofa", "picture above couch"),
        ("the girl rides a pony", "person riding horse"),
        ("a horse being ridden by a boy", "person riding horse"),
        ("hat worn by a lady", "person wearing hat"),
        ("a bag belonging to a lady", "person has bag"),
        ("a mountain covered in snow", "snow covering mountain"),
        ("a car parked by a tree", "car by tree"),
        ("a dog standing in front of a traffic-light", "dog in front of traffic light"),
        ("cat sitting on top of the fridge", "cat on top of refrigerator"),
        ("a lamp to the left of a bed", "lamp left of bed"),
        ("a man in a T-shirt", "person in t-shirt"),
        ("man with a watch on", "person with watch"),
        ("kids watch tv", "person watching monitor"),
        ("a woman\N{RIGHT SINGLE QUOTATION MARK}s umbrella", "person has umbrella"),
        ("a desk with a laptop on it", "laptop on desk"),
        ("man wearing a hat and sunglasses", "person wearing hat; person wearing sunglasses"),
        ("a cat and a dog on a bed", "cat on bed; dog on bed"),
        ("cat on couch and dog on floor", "cat on couch; dog on floor"),
        ("man on a horse and holding a flag", "person on horse; person holding flag"),
        ("man on a horse wearing a hat", "person on horse; horse|person wearing hat"),
        ("a cat or a dog under a table", "cat|dog under table"),
        ("a pet in a box", "cat|dog in box"),
        ("someone holding something", "person holding *"),
        ("riding an elephant", "* riding elephant"),
        ("a dog chasing a red ball", "dog * ball"),
        ("a baby elephant near a hot dog", "elephant near hot dog"),
        ("an orange cat on a glass table", "cat on table"),
        ("an orange in a glass", "orange in cup|wine glass"),
        ("a baby watches tv", "person watching monitor"),
        ("above the shelf there is a clock", "clock above shelf"),
        ("Next to a car stands a man", "person next to car"),
        ("I can see a dog", "dog"),
        ("sunset at a beach", "beach"),
        ("pictures where a hill has clouds above", "cloud above hill"),
        ("dog, frisbee", "dog; frisbee"),
        ("a cyclist without a helmet", "person; -helmet"),
        ("a man who isn't wearing a hat", "person; -hat"),
        ("a street with no cars", "street; -car"),
        ("a photo showing a bus on the right-hand side of a van", "bus right of van"),
        ("a cat on a couch with an afghan on it", "cat on couch"),
        ("a street without cars, buses or people", "street; -car; -bus; -person"),
        ("a street without cars and people", "street; -car; -person"),
        ("no people, dog", "dog; -person"),
        ("a man with no hat and a dog on a bed", "person on bed; dog on bed; -hat"),
        ("a beach with neither dogs nor people", "beach; -dog; -person"),
        ("no one on the beach", "beach; -person"),
        ("animals except birds", "animal; -bird"),
        ("can you please find me a dog on a couch", "dog on couch"),
        ("I'm looking for a dog", "dog"),
        ("do I have any photos of a dog?", "dog"),
        ("cat photos", "cat"),
        ("family photos on a wall", "picture on wall"),
        ("cat & dog on a bed", "cat on bed; dog on bed"),
        ("an orange and white cat", "cat"),
        ("a red and white bus and a van", "bus; van"),
        ("a man in a red and white hat by a car", "person in hat; hat|person by car"),
        ("a dog in the back of a truck", "dog in truck"),
        ("a dog in back of a truck", "dog behind truck"),
        ("日落", ""),
    ],
)
def test_plain_words_are_understood(text, meaning):
    assert said(text) == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("cat -laptop", "cat; -laptop"),
        ("-laptop cat", "cat; -laptop"),
        ("cat !laptop \N{MINUS SIGN}couch bed", "cat; bed; -laptop; -couch"),
        ("street -traffic light", "street; -traffic light"),
        ('street -"red car" bus', "street; bus; -car"),
        ("cat on couch -blurry", 'cat on couch; -"blurry"'),
        ("a car-free street", "street; -car"),
        ("cat - laptop", "cat; laptop"),
        ("a man in a t-shirt", "person in t-shirt"),
        ("cat --laptop", "cat; -laptop"),
        ("not laptop cat", "cat; -laptop"),
        ("cat NOT laptop", "cat; -laptop"),
        ("cat w/o laptop", "cat; -laptop"),
        ("a dog rather than a cat", "dog; -cat"),
        ("anything but cats", "-cat"),
        ("I don't want cats", "-cat"),
        ("don't show me cats", "-cat"),
        ("a dog, not a black cat", "dog; -cat"),
        ("dogs but not black cats", "dog; -cat"),
        ("a street without red cars or blue buses", "street; -car; -bus"),
        ("a street without cars, buses, and people", "street; -car; -bus; -person"),
        ("a desk without a computer mouse", "desk; -mouse"),
        ("a man with no hat and a dog", "person; dog; -hat"),
        ("a man without a hat and a coat", "person; -hat; -coat"),
        ("a man without a hat and holding a cup", "person holding cup; -hat"),
        ("a man without a hat riding a horse", "person riding horse; -hat"),
        ("a cat not on a bed or on a couch", "cat; -bed; -couch"),
        ("a dog not chasing a cat", "dog; -cat"),
        ("a horse with nobody riding it", "horse; -person"),
        ("a man holding nothing", "person"),
        ("nothing but cats", "cat"),
        ("not only a cat but also a dog", "cat; dog"),
        ("a dog not far from a tree", "dog near tree"),
        ("not blurry cat", 'cat; -"blurry"'),
        ("not blurry cats", 'cat; -"blurry"'),
        ("non-blurry black cat", 'cat; -"blurry"'),
        ("not blurry or dark cat", 'cat; -"blurry"; -"dark"'),
        ("a cat on a not very clean couch", 'cat on couch; -"clean"'),
        ("a man not smiling with a dog", 'person with dog; -"smiling"'),
        ("no flash cat", 'cat; -"flash"'),
        ("a beach without litter or people", 'beach; -person; -"litter"'),
        ("a beach without litter with a dog", 'beach with dog; -"litter"'),
        ("a man without a woman", 'person; -"woman"'),
        ("people on a beach, no children", 'person on beach; -"children"'),
        ("a cat without other pets", "cat; -dog"),
    ],
)
def test_a_negation_excludes_what_it_negates_and_nothing_that_is_wanted(text, meaning):
    assert said(text) == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("on a bed or on a couch", "bed|couch"),
        ("a cat on a bed or on a couch", "cat on bed or cat on couch"),
        ("a cat either on a bed or under a table", "cat on bed or cat under table"),
        ("a cat on or under a table", "cat on table or cat under table"),
        ("a cat on a bed or a dog under a table", "cat on bed or dog under table"),
        ("cat on bed, or in box or by tree", "cat on bed or cat in box or cat by tree"),
        ("a cat on a bed or a couch by a tree", "cat on bed|couch; bed|cat|couch by tree"),
        ("a black cat or a white dog on a bed", "cat|dog on bed"),
        ("a cat, a dog or a bird", "bird|cat|dog"),
        ("cat and/or dog | bird", "bird|cat|dog"),
        ("a man sitting or standing on a bench", "person * bench or person standing on bench"),
        ("a red or blue car", "car"),
    ],
)
def test_any_alternative_will_do(text, meaning):
    assert said(text) == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a red car next to a bus", "car+red next to bus"),
        ("a red car behind a blue car", "car+red behind car+blue"),
        ("a red or blue car", "car+blue|car+red"),
        ("a black cat or a white dog", "cat+black|dog+white"),
        ("a black and white cat", "cat+black+white"),
        ("the bus is yellow", "bus+yellow"),
        ("an orange cat near an orange", "cat+orange near orange"),
        ("a man in red", "person in *+red"),
        ("a street without red cars", "street; -car+red"),
        ("a dog jumping in a park", "dog+jumping in <park>"),
        ("a dog jumps", "dog+jumping"),
        ("a jumping dog", "dog+jumping"),
        ("jumping", "*+jumping"),
        ("a bird flying", "bird+flying"),
        ("a boy flying a kite", "person flying kite"),
        ("a man sitting on a bench", "person sitting on bench"),
        ("a man sitting in a park", "person+sitting in <park>"),
        ("a man walking on the street", "person+walking on street"),
        ("a man on a bench reading", "person+reading on bench"),
        ("a man throwing a frisbee", "person+throwing * frisbee"),
        ("a park bench", "bench"),
        ("a snow dog", "dog"),
        ("kitchen photos", "<kitchen>"),
        ("kitchens", "<kitchen>"),
        ("a bus at night", "bus at <night>"),
        ("black and white photos", "<black and white>"),
    ],
)
def test_colours_and_actions_go_to_their_nouns_and_places_are_things(text, meaning):
    assert said(text, SIGHTED) == meaning


def test_unknown_words_are_left_to_siglip_and_absent_things_are_kept_from_it():
    query = parse("A big rusty red truck at dusk, without people", SIGHTED)
    assert (query.text, query.passed_over) == ("big rusty red truck at dusk", ("big", "at"))
    assert [each[:2] for each in query.looks] == [("rusty truck", "truck"), ("dusk", "")]


def test_an_unknown_noun_is_no_wildcard():
    query = parse("a girl holding a theremin", LEXICON)
    assert (query.links, said("a girl holding a theremin")) == ((), "person")
    assert [each[:2] for each in query.looks] == [("theremin", "")]
    assert query.passed_over == ("girl", "holding")


def test_only_a_missing_noun_is_guessed():
    guess = {"stallion": VOCABULARY.class_index("horse")}.__getitem__
    assert said("a tall man riding a black stallion", guess=guess) == "person riding horse"


def test_a_broader_name_stands_for_the_classes_under_it():
    lexicon = Lexicon(Vocabulary((("oven",), ("toaster",), ("table",), ("mouse",)), ("on",)), {})
    (link,) = parse("appliances on a nightstand", lexicon).links
    assert link.ends == ({Sort(0), Sort(1)}, {Sort(2)})


def test_a_users_own_vocabulary_is_understood():
    lexicon = Lexicon(Vocabulary((("crate",), ("euro pallet",), ("a",)), ("stacked on", "is")), {})
    (link,) = parse("the crates stacked on a Euro_Pallet", lexicon).links
    assert (link.subject, link.predicate, link.object) == ({Sort(0)}, 0, {Sort(1)})


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), (" \n\u200b", "empty"), ("cat " * 126, "at most 500")]
)
def test_an_empty_or_long_query_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text, LEXICON)


@settings(max_examples=300)
@given(*map(st.sampled_from, (VOCABULARY.classes, VOCABULARY.predicates, VOCABULARY.classes)))
def test_any_triple_of_the_vocabulary_comes_back(subject, predicate, object_):
    assert said(f"The {subject} is {predicate} a {object_}.") == f"{subject} {predicate} {object_}"


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS) | st.text(st.characters(), max_size=4), max_size=30))
def test_any_text_is_parsed_within_bounds_or_refused(words):
    with suppress(InputError):
        query = parse(" ".join(words)[:LONGEST_QUERY], SIGHTED)
        query.text.encode()
        assert max(map(len, (query.links, query.things, query.absent))) <= MOST_CLAUSES
        for link in query.links:
            assert link.ends.count({Sort()}) + (link.predicate == ANY) <= 1
