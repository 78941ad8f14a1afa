"""A scene's relations in the order, and with the names, that every view gives them."""

from dataclasses import dataclass

from scenelens.scene import Attention, Scene


@dataclass(frozen=True)
class Statement:
    """`subject` and `object` are rows of the scene's objects. The first key relation has rank 1."""

    subject: int
    predicate: str
    object: int
    score: float
    text: str
    key_rank: int | None
    attention: Attention | None


def statements(scene: Scene) -> list[Statement]:
    """The key relations, most important first, and then the others, best first."""
    names = scene.names()
    rows = {each.id: row for row, each in enumerate(scene.objects)}
    found: dict[tuple[int, str, int], Statement] = {}
    for rank, each in enumerate((*scene.key_relations, *scene.relations), start=1):
        triple = rows[each.subject], each.predicate, rows[each.object]
        text = f"{names[each.subject]} {each.predicate} {names[each.object]}"
        key_rank = rank if rank <= len(scene.key_relations) else None
        found.setdefault(triple, Statement(*triple, each.score, text, key_rank, each.attention))
    return list(found.values())
