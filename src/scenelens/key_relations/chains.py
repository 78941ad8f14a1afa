"""Relations among more than two objects: groups of like relations, and chains of those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scenelens.scene import ObjectId, Relation
from scenelens.vocabulary.meanings import has_trait


@dataclass(frozen=True)
class Link:
    """Relations with one predicate, such as those of three people who sit at a table.

    If it is `mutual`, the subjects have the relation to each other, and there are no objects.
    """

    relations: tuple[Relation, ...]
    mutual: bool = False

    @property
    def predicate(self) -> str:
        return self.relations[0].predicate

    @property
    def subjects(self) -> tuple[ObjectId, ...]:
        others = [each.object for each in self.relations if self.mutual]
        return tuple(dict.fromkeys([each.subject for each in self.relations] + others))

    @property
    def objects(self) -> tuple[ObjectId, ...]:
        return tuple(dict.fromkeys(each.object for each in self.relations if not self.mutual))

    def of(self, subjects: Sequence[ObjectId]) -> "Link | None":
        """The part of it that is about these subjects, if it holds for each of them."""
        part = replace(self, relations=tuple(r for r in self.relations if r.subject in subjects))
        return part if {*part.subjects} == {*subjects} else None


Chain = tuple[Link, ...]
"""Each later link starts at the objects of the link before it, or else at the first's subjects."""


def links(
    key_relations: Sequence[Relation],
    relations: Sequence[Relation],
    labels: Mapping[ObjectId, str | None],
) -> list[Link]:
    """Each key relation with the relations like it. Two that share predicate and object merge."""
    found: list[Link] = []
    for key in key_relations:
        link = _group(key, relations, labels)
        for index, other in enumerate(found):
            if other.predicate == link.predicate and _same_object(other, link):
                found[index] = Link(other.relations + link.relations)
                break
        else:
            found.append(link)
    return found


def chains(found: Sequence[Link], longest: int = 3) -> list[Chain]:
    """Each link joins the first chain that it can go on from, or starts one."""
    result: list[Chain] = []
    for link in found:
        for index, chain in enumerate(result):
            if len(chain) < longest and (following := _following(chain, link)):
                result[index] = (*chain, following)
                break
        else:
            result.append((link,))
    return result


def _group(
    key: Relation, relations: Sequence[Relation], labels: Mapping[ObjectId, str | None]
) -> Link:
    def wording(each: Relation) -> tuple[str | None, str, str | None]:
        return labels[each.subject], each.predicate, labels[each.object]

    like = [each for each in relations if each != key and wording(each) == wording(key)]
    if labels[key.subject] != labels[key.object]:
        return Link((key, *like))
    if not has_trait(key.predicate, "mutual"):
        return Link((key,))
    joined = [each for each in like if {each.subject, each.object} & {key.subject, key.object}]
    return Link((key, *joined), mutual=True)


def _same_object(first: Link, second: Link) -> bool:
    return len(first.objects) == 1 and first.objects == second.objects


def _following(chain: Chain, link: Link) -> Link | None:
    """The part of a link that goes on from a chain to objects that it does not have yet."""
    # After `a dog that is wearing a collar`, a reader takes any further verb for the dog's.
    stayed = {*chain[-1].subjects} == {*chain[0].subjects}
    part = (stayed and link.of(chain[0].subjects)) or link.of(chain[-1].objects)
    known = {end for each in chain for end in (*each.subjects, *each.objects)}
    return part if part and part.relations and not known & {*part.objects} else None
