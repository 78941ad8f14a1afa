"""Parse a query: plain words, or a pattern such as `person#1 riding *; person#1 wearing hat`."""

import difflib
import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from scenelens.collection.index.records import ANY
from scenelens.collection.search.lexicon import Lexicon, Token, normalized, without_negations
from scenelens.core.errors import InputError
from scenelens.vocabulary import Vocabulary, plain

MOST_CLAUSES = 12
# The classes that a noun may stand for. With ANY among them, the others are only likelier.
Thing = frozenset[int]
ANYTHING: Thing = frozenset([ANY])
# What a word that the lexicon lacks may stand for.
Guesser = Callable[[str], Thing]

MOST_PATTERN_CLAUSES, MOST_TAGS = 8, 3
WILDCARD = "*"
TAG = re.compile("#[0-9]")
MOST_WORDS = 24
FORM = "A clause is `subject predicate object`, or a class alone, with * for any."


@dataclass(frozen=True)
class Link:
    """A relation that is asked for. With `alternatives`, any of those will do."""

    subject: Thing
    predicate: int
    object: Thing
    alternatives: tuple["Link", ...] = ()

    @classmethod
    def any_of(cls, links: Iterable["Link"]) -> "Link":
        first, *others = links = tuple(dict.fromkeys(links))
        subjects = first.subject.union(*(each.subject for each in others))
        objects = first.object.union(*(each.object for each in others))
        return cls(subjects, ANY, objects, links) if others else first


@dataclass(frozen=True)
class Query:
    """`things` are wanted besides the ends of `links`, and `absent` ones are not wanted.

    `text` is for SigLIP, and so are the `unwanted` phrases, which are negated but are no class.
    `unknown` are the words that the graphs cannot answer for. `doubts` counts those of `text`,
    with the words whose class is a guess.
    """

    text: str
    links: tuple[Link, ...]
    things: tuple[Thing, ...]
    absent: tuple[Thing, ...]
    unwanted: tuple[str, ...]
    unknown: tuple[str, ...]
    doubts: int


def parse(query: str, lexicon: Lexicon, guess: Guesser = lambda _: ANYTHING) -> Query:
    text = normalized(query)
    tokens, negated = without_negations(lexicon.tokens(text))
    if negated:
        # SigLIP takes `no hat` for `hat`.
        text = _text(tokens)
    doubts = sum(each.kind == "unknown" for each in tokens)
    tokens = _with_guesses(tokens, guess)
    branches = [_with_nouns_joined(each) for each in _branches(tokens, lexicon)]
    links, things = _wanted(branches)

    nouns = [each.classes for each in tokens if each.kind == "noun"]
    absent, unwanted = [], []
    for phrase in negated[:MOST_CLAUSES]:
        head = _with_guesses(phrase, guess)[-1]
        # The graphs call both `person`, so `a man without a woman` must not exclude people.
        classes = head.classes.difference(*(each for each in nouns if each <= head.classes))
        if head.kind == "noun" and classes:
            absent.append(classes)
        elif head.kind != "anything":
            unwanted.append(_text(phrase))
    unknown = *(_text([each]) for each in tokens if each.kind == "unknown"), *unwanted
    return Query(text, links, things, tuple(absent), tuple(unwanted), unknown, doubts)


def _text(tokens: Iterable[Token]) -> str:
    return " ".join(word for each in tokens for word in each.words)


def _wanted(branches: Sequence[Sequence[Token]]) -> tuple[tuple[Link, ...], tuple[Thing, ...]]:
    """The links and the other things that a photo has if it satisfies any of the branches."""
    # (A and B) or C is (A or C) and (B or C).
    choices = itertools.product(*(_links(_with_vague_predicates(each)) for each in branches))
    links = tuple(dict.fromkeys(map(Link.any_of, itertools.islice(choices, MOST_CLAUSES))))
    nouns = [[token.classes for token in each if token.kind == "noun"] for each in branches]
    shared = [thing for thing in nouns[0] if all(thing in each for each in nouns)]
    own = [[thing for thing in each if thing not in shared] for each in nouns]
    any_own = [frozenset[int]().union(*itertools.chain(*own))] if all(own) else []
    linked = {index for each in links for index in each.subject | each.object}
    things = dict.fromkeys(each for each in shared + any_own if not each <= linked)
    return links, tuple(things)[:MOST_CLAUSES]


def _branches(tokens: list[Token], lexicon: Lexicon) -> list[list[Token]]:
    """The clauses that `or` divides, each made whole with what it shares with its neighbour."""
    for place in (place for place, each in enumerate(tokens) if each.kind == "or"):
        left, right = tokens[:place], tokens[place + 1 :]
        if (
            left
            and left[-1].kind == "unknown"
            and left[-1].is_verb
            and _first_predicate(right) == 0
        ):
            left[-1] = replace(left[-1], kind="predicate", predicate=ANY)  # `sitting or lying on`
        left_at, right_at = _first_predicate(left), _first_predicate(right)
        if left_at is None or right_at is None:
            continue
        subject, next_subject = _nouns(left[:left_at]), _nouns(right[:right_at])
        if left[-1].kind == "predicate":  # `on or under a table`
            left += right[right_at + 1 :]
        elif next_subject and _continues_object(next_subject[0], subject, left[-1], lexicon):
            continue
        if not next_subject:  # `a cat on a bed or under a table`
            right = left[:left_at] + right
        return [left, *_branches(right, lexicon)]
    return [tokens]


def _continues_object(
    noun: Token, subject: Sequence[Token], object_: Token, lexicon: Lexicon
) -> bool:
    """As `couch` does in `a cat on a bed or a couch by a wall`, where `dog` would not."""
    is_like_subject = any(lexicon.are_kin(each, noun) for each in subject)
    return object_.kind == "noun" and lexicon.are_kin(object_, noun) and not is_like_subject


def _first_predicate(tokens: Sequence[Token]) -> int | None:
    return next((place for place, each in enumerate(tokens) if each.kind == "predicate"), None)


def _nouns(tokens: Iterable[Token]) -> list[Token]:
    return [each for each in tokens if each.kind == "noun"]


def _with_nouns_joined(tokens: Sequence[Token]) -> list[Token]:
    """`a cat, a bird or a black dog` is one noun."""
    joined: list[Token] = []
    in_list = False
    for token in reversed(tokens):
        joint, *phrase = joined or [token]
        noun = next((each for each in phrase if each.kind != "unknown"), None)
        is_item = joint.kind == "or" or (in_list and joint.words == (",",))
        if token.kind == "noun" and is_item and noun and noun.kind == "noun":
            joined[: joined.index(noun) + 1] = [replace(noun, classes=token.classes | noun.classes)]
            in_list = True
        else:
            joined.insert(0, token)
            in_list = in_list and (token.kind == "unknown" or token.words == (",",))
    return joined


def _with_guesses(tokens: Sequence[Token], guess: Guesser) -> list[Token]:
    """Where a phrase has no noun, its last word may be one under another name."""
    guessed: list[Token] = []
    for _, run in itertools.groupby(tokens, lambda each: each.kind in ("noun", "unknown")):
        *others, last = phrase = list(run)
        if all(each.kind == "unknown" for each in phrase):
            classes = guess(last.words[0])
            last = replace(last, kind="unknown" if ANY in classes else "noun", classes=classes)
        guessed += [*others, last]
    return guessed


def _with_vague_predicates(tokens: Sequence[Token]) -> list[Token]:
    """`of`, or a word such as `chasing` after a noun, relates it to the next noun somehow."""
    marked = list(tokens)
    for place, token in enumerate(tokens):
        if place and tokens[place - 1].kind == "noun" and token.kind in ("of", "unknown"):
            later = (each.kind for each in tokens[place + 1 :] if each.kind != "unknown")
            if next(later, None) == "noun":
                marked[place] = replace(token, kind="predicate", predicate=ANY)
    return marked


def _links(tokens: Sequence[Token]) -> list[Link]:
    predicates, phrases = _cut_at_predicates(tokens)
    links: list[Link] = []
    heads = subjects = earlier = _ends(phrases[0], predicates[0]) if predicates else []
    for place, (predicate, phrase) in enumerate(zip(predicates, phrases[1:], strict=True), 1):
        objects, following = _ends(phrase, predicate), None
        if place < len(predicates) and any(each.kind == "and" for each in phrase):
            # In `cat on couch and dog on floor`, what follows `and` is a new subject.
            joint = max(index for index, each in enumerate(phrase) if each.kind == "and")
            objects = _ends(phrase[:joint], predicate)
            following = _ends(phrase[joint:], None) or heads
        elif place > 1 and _points_back(predicate, phrase):
            # `table with a laptop on it` says only that the laptop is on the table.
            subjects, objects = _ends(phrases[place - 1], None), earlier
            links = [each for each in links if each.object not in subjects]
        elif place > 1 and not phrase:
            continue
        for subject, object_ in itertools.product(subjects, objects):
            ends = (object_, subject) if predicate.passive else (subject, object_)
            if [*ends, {predicate.predicate}].count(ANYTHING) <= 1:
                links.append(Link(ends[0], predicate.predicate, ends[1]))
        earlier = subjects
        # In `man on a horse wearing a hat`, either may wear it.
        named = [each for each in objects[-1:] if ANY not in each]
        heads = following or [each for each in heads if ANY not in each] or named or heads
        subjects = following or [each.union(*named) for each in heads]
    return links


def _points_back(predicate: Token, phrase: Sequence[Token]) -> bool:
    """As `on it` and `with clouds above` do, and `with a hat on` does not."""
    if phrase:
        return phrase[0].kind == "it"
    return predicate.words != ("on",) and not predicate.words[-1].endswith("ing")


def _cut_at_predicates(tokens: Iterable[Token]) -> tuple[list[Token], list[list[Token]]]:
    """The predicates, and what stands before, between and after them."""
    predicates: list[Token] = []
    phrases: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind != "predicate":
            phrases[-1].append(token)
        elif predicates and not phrases[-1]:
            predicates[-1] = token  # Of `walking in front of`, the last says where.
        else:
            predicates.append(token)
            phrases.append([])
    return predicates, phrases


def _ends(phrase: Sequence[Token], predicate: Token | None) -> list[Thing]:
    """The last noun of each part of a list, or else a guess. A verb may be about anything."""
    parts = (list(part) for _, part in itertools.groupby(phrase, lambda each: each.kind == "and"))
    nouns = ([each.classes for each in part if each.kind == "noun"] for part in parts)
    if ends := [each[-1] for each in nouns if each]:
        return ends
    if guesses := [each.classes for each in phrase if each.classes]:
        return guesses[-1:]
    is_verb = predicate is not None and predicate.is_verb
    return [ANYTHING] if is_verb or any(each.kind == "anything" for each in phrase) else []


@dataclass(frozen=True)
class End:
    """Ends with one `tag` are one object, and ends with different tags are different objects."""

    class_: int
    tag: str | None


@dataclass(frozen=True)
class Clause:
    """Without an `object`, it asks only that the subject is there."""

    subject: End
    predicate: int = ANY
    object: End | None = None

    @property
    def tags(self) -> list[tuple[str, str]]:
        """Each tag, with the column of the facts that it names."""
        ends = (self.subject, "subject_row"), (self.object, "object_row")
        return [(end.tag, column) for end, column in ends if end and end.tag]


def parse_pattern(pattern: str, vocabulary: Vocabulary) -> list[Clause]:
    texts = [text for each in re.split("[;,]", normalized(pattern)) if (text := plain(each))]
    if not 1 <= len(texts) <= MOST_PATTERN_CLAUSES:
        raise InputError(f"The pattern has {len(texts)} clauses. Give 1 to {MOST_PATTERN_CLAUSES}.")
    clauses = [_clause(text, vocabulary) for text in texts]
    if len({tag for each in clauses for tag, _ in each.tags}) > MOST_TAGS:
        raise InputError(f"The pattern has too many tags. Give at most {MOST_TAGS}, such as #1.")
    return clauses


def _clause(text: str, vocabulary: Vocabulary) -> Clause:
    classes = vocabulary.class_words | {WILDCARD: ANY}
    predicates = vocabulary.predicate_words | {WILDCARD: ANY}
    if alone := _end(text, classes):
        return Clause(alone)
    words = text.split()
    faults = [(3, text, classes)]
    for start, stop in itertools.combinations(range(1, min(len(words), MOST_WORDS)), 2):
        first, middle, last = map(" ".join, (words[:start], words[start:stop], words[stop:]))
        subject, object_ = _end(first, classes), _end(last, classes)
        if subject and object_ and middle in predicates:
            return Clause(subject, predicates[middle], object_)
        parts = (
            (first, subject, classes),
            (middle, middle in predicates, predicates),
            (last, object_, classes),
        )
        wrong = [(part, names) for part, known, names in parts if not known]
        faults.append((len(wrong), *wrong[0]))
    _, part, names = min(faults, key=lambda fault: fault[0])
    near = difflib.get_close_matches(part, list(names), 1)
    advice = f"Is it {near[0]!r}?" if near else FORM
    raise InputError(f"The index knows no {part!r}, in the clause {text!r}. {advice}")


def _end(text: str, classes: Mapping[str, int]) -> End | None:
    name, tag = (text[:-2].strip(), text[-1]) if TAG.fullmatch(text[-2:]) else (text, None)
    return End(classes[name], tag) if name in classes else None
