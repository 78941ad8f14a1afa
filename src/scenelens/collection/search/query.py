"""Parse plain words into the things and relations that a photo must show, and those it must not."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scenelens.collection.index.records import ANY
from scenelens.collection.search.lexicon import (
    Lexicon,
    Sort,
    Thing,
    Token,
    english,
    normalized,
    without_negations,
)

MOST_CLAUSES, MOST_LOOKS = 12, 4
NOMINAL, ACTING_ROLES = ("noun", "unknown"), ("person", "animal")
ANYTHING: Thing = frozenset([Sort()])
# The class, if any, that a word stands for though the lexicon lacks it.
Guesser = Callable[[str], int | None]


@dataclass(frozen=True)
class Link:
    """A relation that is asked for. With `alternatives`, any of those will do."""

    subject: Thing
    predicate: int
    object: Thing
    alternatives: tuple["Link", ...] = ()

    @property
    def ends(self) -> tuple[Thing, Thing]:
        return self.subject, self.object

    @classmethod
    def any_of(cls, links: Iterable["Link"]) -> "Link":
        first, *others = links = tuple(dict.fromkeys(links))
        subjects = first.subject.union(*(each.subject for each in others))
        objects = first.object.union(*(each.object for each in others))
        return cls(subjects, ANY, objects, links) if others else first


class Look(NamedTuple):
    """A `phrase` with `words` that only SigLIP can check.

    The graphs check its `base`, which is empty for an unknown noun.
    """

    phrase: str
    base: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Query:
    """`things` are wanted besides the ends of `links`, and `absent` ones are not wanted.

    `text` is for SigLIP, and so are the `unwanted` phrases, which are negated but are no class.
    `passed_over` words only help to order the hits.
    """

    text: str
    links: tuple[Link, ...]
    things: tuple[Thing, ...]
    absent: tuple[Thing, ...]
    unwanted: tuple[str, ...]
    looks: tuple[Look, ...]
    passed_over: tuple[str, ...]

    @property
    def traits(self) -> frozenset[str]:
        things = *self.things, *(end for each in self.links for end in each.ends)
        return frozenset(trait for thing in things for sort in thing for trait in sort.traits)


def parse(query: str, lexicon: Lexicon, guess: Guesser = lambda _: None) -> Query:
    text = normalized(query)
    tokens, negated = without_negations(lexicon.tokens(text))
    if negated:
        # SigLIP takes `no hat` for `hat`.
        text = _text(tokens)
    tokens = _with_traits(_with_guesses(tokens, guess, lexicon), lexicon)
    branches = [_with_nouns_joined(each) for each in _branches(tokens, lexicon)]
    links, things = _wanted(branches)

    absent, unwanted = [], []
    for phrase in negated[:MOST_CLAUSES]:
        head = _with_traits(_with_guesses(phrase, guess, lexicon), lexicon)[-1]
        # The graphs call both `person`, so `a man without a woman` must not exclude people.
        thing = head.thing.difference(*(x.thing for x in _nouns(tokens) if x.thing <= head.thing))
        if head.kind == "noun" and thing and not any(each.is_anything for each in thing):
            absent.append(thing)
        elif head.kind != "anything":
            unwanted.append(_text(phrase))

    looks = tuple(dict.fromkeys(_looks(tokens, text)))[:MOST_LOOKS]
    checked = {word for look in looks for word in look.words}
    related = {each.predicate for link in links for each in link.alternatives or [link]}
    passed_over = [
        _text([each])
        for each in tokens
        if _says_more(each) or (each.kind == "predicate" and each.predicate not in related)
    ]
    passed_over = [each for each in passed_over if each not in checked]
    passed_over += [f"not {each}" for each in unwanted]
    return Query(
        text, links, things, (*absent,), (*unwanted,), looks, (*dict.fromkeys(passed_over),)
    )


def _says_more(token: Token) -> bool:
    """Than the graphs can check."""
    return bool(token.base) or (token.kind == "unknown" and not token.trait)


def _phrases(tokens: Iterable[Token]) -> list[list[Token]]:
    """Runs of nouns and unknown words, and the runs between them."""
    runs = itertools.groupby(tokens, lambda each: each.kind in NOMINAL)
    return [list(run) for _, run in runs]


def _looks(tokens: Sequence[Token], text: str) -> Iterator[Look]:
    def checkable(run: Iterable[Token]) -> list[Token]:
        words = (each for each in run if _says_more(each) and not each.words[0].isdigit())
        words = (each for each in words if each.words[0] not in english()["unchecked"])
        # Nor does SigLIP reliably tell a `man` or a `girl` from any other person.
        return [each for each in words if each.base != "person"]

    if not _nouns(tokens):
        if tokens:
            yield Look(text, "", tuple(_text([each]) for each in tokens))
        return
    edge = [Token("and", ())]
    runs = [edge, *_phrases(tokens), edge]
    for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
        # One of two alternatives need not hold, and the `herd` of `a herd of sheep` is no thing.
        is_optional = "or" in (before[-1].kind, after[0].kind)
        if is_optional or (after[0].kind == "of" and not _nouns(run)) or not checkable(run):
            continue
        words = checkable(run)
        run = [each for each in run if each.kind == "noun" or each in words]
        base = " ".join((each in words and each.base) or _text([each]) for each in _nouns(run))
        yield Look(_text(run), base, tuple(_text([each]) for each in words))


def _text(tokens: Iterable[Token]) -> str:
    return " ".join(word for each in tokens for word in each.words)


def _wanted(branches: Sequence[Sequence[Token]]) -> tuple[tuple[Link, ...], tuple[Thing, ...]]:
    """The links and the other things that a photo has if it satisfies any of the branches."""
    # (A and B) or C is (A or C) and (B or C).
    choices = itertools.product(*(_links(_with_vague_predicates(each)) for each in branches))
    links = tuple(dict.fromkeys(map(Link.any_of, itertools.islice(choices, MOST_CLAUSES))))
    nouns = [[token.thing for token in each if token.kind == "noun"] for each in branches]
    shared = [thing for thing in nouns[0] if all(thing in each for each in nouns)]
    own = [[thing for thing in each if thing not in shared] for each in nouns]
    any_own = [frozenset[Sort]().union(*itertools.chain(*own))] if all(own) else []
    linked = {sort for each in links for sort in each.subject | each.object}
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
            joined[: joined.index(noun) + 1] = [replace(noun, thing=token.thing | noun.thing)]
            in_list = True
        else:
            joined.insert(0, token)
            in_list = in_list and (token.kind == "unknown" or token.words == (",",))
    return joined


def _with_guesses(tokens: Sequence[Token], guess: Guesser, lexicon: Lexicon) -> list[Token]:
    """Where a phrase has no noun, its last word may be one under another name."""
    guessed: list[Token] = []
    for *others, last in _phrases(tokens):
        may_be_noun = last.kind == "unknown" and not (last.trait or last.is_verb or _nouns(others))
        if may_be_noun and (index := guess(last.words[0])) is not None:
            base = lexicon.vocabulary.classes[index]
            last = replace(last, kind="noun", thing=frozenset([Sort(index)]), base=base)
        guessed += [*others, last]
    return guessed


def _with_traits(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """Each colour and action is given to its noun. One that has none stands for anything."""
    marked, place = list(tokens), 0
    while place < len(marked):
        token, traits, end = marked[place], [marked[place].trait], place + 1
        # `a red or blue car`
        while [x.kind for x in marked[end : end + 2]] == ["or", "unknown"] and marked[
            end + 1
        ].trait:
            traits, end = [*traits, marked[end + 1].trait], end + 2
        if token.trait and token.kind == "unknown":
            owner = _owner(marked, place, end, lexicon)
            if owner == place:
                marked[place] = replace(token, kind="noun", thing=ANYTHING)
            if owner is None:
                marked[place:end] = [replace(each, trait="") for each in marked[place:end]]
            else:
                noun = marked[owner]
                sorts = itertools.product((x for x in noun.thing if not x.setting), traits)
                thing = frozenset(x._replace(traits=(*x.traits, trait)) for x, trait in sorts)
                marked[owner] = replace(noun, thing=thing)
                del marked[place + 1 : end]
        place += 1
    return marked


def _owner(tokens: Sequence[Token], start: int, end: int, lexicon: Lexicon) -> int | None:
    """The place of the noun that a trait is said of, or its own. None if no object can have it."""
    before = [*itertools.takewhile(lambda at: tokens[at].kind in NOMINAL, range(start)[::-1])]
    after = [*itertools.takewhile(lambda at: tokens[at].kind in NOMINAL, range(end, len(tokens)))]
    if [each.kind for each in tokens[end : end + 2]] == ["or", "predicate"]:
        return None  # `sitting or lying on a bed`
    places = after + before
    if tokens[start].trait.endswith("ing"):
        # In `a man on a bench reading`, the bench does not read.
        actors = [at for at in range(start)[::-1] if lexicon.has_role(tokens[at], *ACTING_ROLES)]
        places = after if after and not before else actors + before
    if (owner := next((at for at in places if tokens[at].kind == "noun"), None)) is not None:
        return None if all(each.setting for each in tokens[owner].thing) else owner
    return None if any(not tokens[at].trait for at in before + after) else start


def _with_vague_predicates(tokens: Sequence[Token]) -> list[Token]:
    """`of`, or a word such as `chasing` after a noun, relates it to the next noun somehow."""
    marked = list(tokens)
    for place, token in enumerate(tokens):
        if place and tokens[place - 1].kind == "noun" and token.kind in ("of", "unknown"):
            later = (each.kind for each in tokens[place + 1 :] if each.kind != "unknown")
            is_colour = token.trait and not token.trait.endswith("ing")
            if next(later, None) == "noun" and not is_colour:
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
            is_open = [any(sort.is_anything for sort in end) for end in ends]
            if sum(is_open) + (predicate.predicate == ANY) <= 1:
                links.append(Link(ends[0], predicate.predicate, ends[1]))
        earlier = subjects
        # In `man on a horse wearing a hat`, either may wear it.
        named = [each for each in objects[-1:] if each != ANYTHING]
        heads = following or [each for each in heads if each != ANYTHING] or named or heads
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
    """The last noun of each part of a list. A verb without one may be about anything."""
    parts = (list(part) for _, part in itertools.groupby(phrase, lambda each: each.kind == "and"))
    nouns = ([each.thing for each in part if each.kind == "noun"] for part in parts)
    if ends := [each[-1] for each in nouns if each]:
        return ends
    if any(each.kind == "unknown" for each in phrase):
        return []
    is_verb = predicate is not None and predicate.is_verb
    return [ANYTHING] if is_verb or any(each.kind == "anything" for each in phrase) else []
