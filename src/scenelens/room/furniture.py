"""Objects as upright boxes in the room, and what each rests on.

The points that show give a box's near sides. Its usual size gives the hidden ones, and the floor,
the walls and the other boxes hold it in place. Here a box is its least and greatest corner, (2, 3),
in metres along the room's axes, where y points down: `box[TOP]` is less than `box[BOTTOM]`.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.room.depth import Sighting, quantiles
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import FACES, Box3D, Face, ObjectId, Placement
from scenelens.scene.parts import Vector
from scenelens.scene.room import FLOOR, FRONT, LEFT, RIGHT, faces_met

X, Y, Z = range(3)
TOP, BOTTOM = (0, Y), (1, Y)
# The side of a box that is towards each wall.
SIDES = {LEFT: (0, X), FRONT: (1, Z), RIGHT: (1, X)}
EXTENT = (0.02, 0.98)
# A piece of furniture is between these multiples of its usual size.
SMALLEST, LARGEST = 0.85, 1.25

# This share of the points of a bed or a seat is its back, which counts so much beside its size.
BACK_SHARE, BACK_WEIGHT = 0.15, 0.8

# All in metres. A door or a picture is THIN, and a worktop over its cabinets too.
THIN = 0.04
# Depth cannot tell these from no gap: to a wall, and to the floor or a top underneath.
WALL_GAP, RESTING_GAP = 0.4, 0.25
# These seldom stand free, so twice that gap is closed, and all may be moved out by this factor.
AT_WALLS = ("bed", "cabinet", "shelf", "counter", "nightstand", "appliance", "fixture")
MOST_STRETCH = 1.3
# A cabinet whose bottom is higher than this hangs, and is as deep as that.
LOWEST_HUNG, HUNG_DEPTH = 0.95, 0.35
TOUCHING, SHORTEST_RUN, LOWEST_BACK = 0.02, 0.3, 0.15
# A thing that is nearer than this share of the way to a wall is not on it.
LEAST_SHARE_TO_WALL = 0.72
# To get out of another box, one may move by this many metres, or lose this share of itself.
MOST_MOVE, MOST_LOSS = 0.6, 0.85
# The ways out grow with the fourth power of the boxes that are looked at.
NEIGHBOURS = 7


@dataclass(eq=False)
class Solid:
    """`face` is the index of the face that it rests on or hangs from."""

    seen: Sighting
    box: FloatArray
    face: int | None = None
    support: "Solid | None" = None

    @property
    def box3d(self) -> Box3D:
        return Box3D(_vector(self.box.mean(axis=0)), _vector(self.box[1] - self.box[0]))


class Furnisher:
    """Puts objects into a room one by one. `floor` is its distance even if it is out of view."""

    def __init__(self, geometry: RoomGeometry, floor: float) -> None:
        self._nearness = geometry.nearness
        _, ceiling, left, front, right = (1 / x if x else np.inf for x in geometry.nearness)
        self._room = np.array([[-left, -ceiling, -np.inf], [right, floor, front]])
        self._walls = {wall: side for wall, side in SIDES.items() if geometry.nearness[wall]}
        self._solids: list[Solid] = []

    def furnish(
        self,
        seen: Sequence[Sighting],
        resting: Mapping[tuple[ObjectId, ObjectId], str],
        carried: Collection[ObjectId],
    ) -> tuple[dict[ObjectId, Box3D], dict[ObjectId, Placement]]:
        """`resting` has the predicates by which relations put one object on another."""
        stretch = self._stretch(seen)
        for each in sorted((replace(x, points=x.points * stretch) for x in seen), key=_turn):
            bearers = [x for x in self._solids if (each.thing.id, x.seen.thing.id) in resting]
            is_held = each.thing.id in carried
            solid = Solid(each, _snug(each)) if is_held else self._solid(each, bearers)
            solid.box = self._inside(solid.box)
            if is_held or not _takes_room(solid) or self._make_room(solid):
                self._solids.append(solid)
        placements = (self._placement(each, resting) for each in self._solids)
        boxes = {each.seen.thing.id: each.box3d for each in self._solids}
        return boxes, {each.object: each for each in placements if each}

    def _stretch(self, seen: Sequence[Sighting]) -> FloatArray:
        """The factors on x, y and z that take furniture to the walls that it usually stands at.

        Where it hides a wall's foot, the wall and the depth map may disagree on the distance.
        """
        factors = []
        for each in filter(_stands_at_a_wall, seen):
            fronts, depth = quantiles(each.points, (0.25, 0.75)), (each.meaning.size or (0, 0))[1]
            depth = HUNG_DEPTH if self._hangs(each) else depth
            ratios = [
                (abs(self._room[end, axis]) - depth) / abs(fronts[1 - end, axis])
                for end, axis in self._walls.values()
                if fronts[1 - end, axis] * self._room[end, axis] > 0
            ]
            factors += [min(ratios)] if ratios else []
        factor = np.clip(np.median(factors or [1]), 1, MOST_STRETCH)
        return np.array([factor, 1, factor])

    def _hangs(self, seen: Sighting) -> bool:
        (bottom,) = quantiles(seen.points[:, Y], EXTENT[1:])
        is_high = bottom < self._room[BOTTOM] - LOWEST_HUNG
        return bool(is_high and seen.meaning.rests != "floor" and not seen.cut[3])

    def _solid(self, seen: Sighting, bearers: Sequence[Solid]) -> Solid:
        meaning, floor = seen.meaning, self._room[BOTTOM]
        if meaning.rests == "wall":
            return self._on_wall(seen)
        if meaning.rests == "flat" and np.median(seen.points[:, Y]) > floor - 2 * RESTING_GAP:
            box = _projected(seen.points[seen.points[:, Y] > floor / 2], Y, floor, seen.points)
            box[TOP], box[BOTTOM] = floor - THIN / 4, floor
            return Solid(seen, box, FLOOR)
        if meaning.rests == "floor" or (meaning.size and meaning.role == "furniture"):
            return self._furniture(seen)

        box = _snug(seen)
        if meaning.rests == "ceiling" or (
            meaning.rests == "anywhere" and box[TOP] < self._room[TOP] + RESTING_GAP
        ):
            box[TOP] = self._room[TOP] if np.isfinite(self._room[TOP]) else box[TOP]
            box[BOTTOM] = max(box[BOTTOM], box[TOP] + THIN)
            return Solid(seen, box, FACES.index("ceiling"))
        others = bearers if meaning.rests == "moving" else self._solids
        under = [each for each in others if _bears(each, seen, box, each in bearers)]
        if under:
            # What a relation names comes first, and then the smallest: a plate before its table.
            support = min(under, key=lambda each: (each not in bearers, _area(each.box)))
            if support.seen.meaning.top == "hard":
                box[:, Y] += support.box[TOP] - box[BOTTOM]
            middle = box.mean(axis=0)
            box[:, ::2] += (middle.clip(*support.box) - middle)[::2]
            return Solid(seen, box, support=support)
        if box[BOTTOM] > floor - RESTING_GAP or meaning.is_a("person"):
            box[TOP], box[BOTTOM] = min(box[TOP], floor - THIN), floor
            return Solid(seen, box, FLOOR)
        wall = self._wall_near(box, RESTING_GAP)
        if wall is None or meaning.upright:
            return Solid(seen, box)
        side = SIDES[wall]
        box[:, side[1]] += self._room[side] - box[side]
        return Solid(seen, box, wall)

    def _on_wall(self, seen: Sighting) -> Solid:
        """A rectangle where its rays meet the wall. An open door or a screen stands free."""
        walls = self._nearness * np.isin(range(len(FACES)), list(SIDES))
        met = faces_met(walls, seen.points)
        wall = int(np.bincount(met).argmax())
        thickness = seen.meaning.size[1] if seen.meaning.size else THIN
        if wall in self._walls:
            end, axis = side = SIDES[wall]
            plane, points = self._room[side], seen.points[met == wall]
            shares = points[:, axis] / plane
            if np.median(shares) >= LEAST_SHARE_TO_WALL - thickness / abs(plane):
                inner = plane - np.sign(plane) * min(thickness, abs(plane) / 2)
                box = _projected(points[shares > 0], axis, inner, points).clip(*self._room)
                box[end, axis], box[1 - end, axis] = plane, inner
                if seen.meaning.is_a("door"):
                    box[BOTTOM] = self._room[BOTTOM]
                return Solid(seen, box, wall)
        box = quantiles(seen.points, EXTENT)
        axis = X if np.ptp(box[:, X]) < np.ptp(box[:, Z]) else Z
        box[:, axis] = np.median(seen.points[:, axis]) + np.array([-thickness, thickness]) / 2
        return Solid(seen, box)

    def _furniture(self, seen: Sighting) -> Solid:
        """It stands on the floor, also where its foot is hidden, unless it is a hung cabinet."""
        floor, extent = self._room[BOTTOM], quantiles(seen.points, EXTENT)
        box, hangs = _snug(seen), self._hangs(seen)
        if seen.meaning.size:
            width, depth, height = seen.meaning.size
            options = [
                self._completed(seen, extent, back, width, HUNG_DEPTH if hangs else depth)
                for back in (X, Z)
            ]
            if seen.meaning.top == "soft":
                options = [
                    (misfit - BACK_WEIGHT * lean, box)
                    for (misfit, box), lean in zip(options, _lean(seen), strict=True)
                ]
            _, box = min(options, key=lambda option: option[0])
            if not hangs:
                box[TOP] = min(box[TOP], floor - SMALLEST * height)
        if not hangs:
            box[TOP], box[BOTTOM] = min(box[TOP], floor - THIN), floor
        return Solid(seen, box, self._wall_near(box, TOUCHING) if hangs else FLOOR)

    def _completed(
        self, seen: Sighting, extent: FloatArray, back: int, width: float, depth: float
    ) -> tuple[float, FloatArray]:
        """The box whose depth runs along the axis `back`, after how badly that fits."""
        box, misfit = extent.copy(), 0.0
        for axis, usual in ((back, depth), (X + Z - back, width)):
            shown = float(np.ptp(extent[:, axis]))
            length = min(max(shown, SMALLEST * usual or SHORTEST_RUN), LARGEST * usual or np.inf)
            box[:, axis] = _span(seen, extent, axis, length)
            # What is hidden explains a part that looks too short, but nothing one too long.
            misfit += max(shown - length, 0) + max(length - shown, 0) / 3
        gaps = {x: _gap(box, self._room, x) for x in self._walls.values() if x[1] == back}
        side = min(gaps, key=gaps.__getitem__, default=None)
        most = WALL_GAP * (1 + _stands_at_a_wall(seen))
        if side is None or gaps[side] > most:
            return misfit + most, box
        far_end = 1 - side[0], back
        length = np.clip(abs(self._room[side] - box[far_end]), SMALLEST * depth, LARGEST * depth)
        box[side] = self._room[side]
        box[far_end] = box[side] - np.sign(box[side]) * length
        return misfit + max(gaps[side], 0) / 2, box

    def _inside(self, box: FloatArray) -> FloatArray:
        """Moved into the room, and cut to it if it is too large."""
        low, high = self._room
        box = box + (low - box[0]).clip(min=0)
        return np.asarray((box + (high - box[1]).clip(max=0)).clip(low, high))

    def _wall_near(self, box: FloatArray, most: float) -> int | None:
        gaps = {wall: _gap(box, self._room, side) for wall, side in self._walls.items()}
        near = [wall for wall in gaps if gaps[wall] <= most]
        return min(near, key=lambda wall: np.ptp(box[:, SIDES[wall][1]]), default=None)

    def _make_room(self, solid: Solid) -> bool:
        """Move or trim a box until it is in no other. One that cannot be is a second find."""
        others = [x for x in self._solids if _takes_room(x) and x is not solid.support]
        if solid.seen.meaning.is_a("counter"):
            _lay_over(solid, others)
        boxes = np.reshape([each.box for each in others], (-1, 2, 3))
        if not _overlaps(solid.box[None], boxes).any():
            return True
        # Its own sides and those of the boxes near it are the places where a side may go.
        near = boxes[np.argsort(-_overlaps(solid.box[None], boxes, least=-np.inf)[0])[:NEIGHBOURS]]
        trials, costs = _ways_out(solid, near)
        free = ~_overlaps(trials, boxes).any(axis=1)
        inside = (trials >= self._room[0] - 1e-6) & (trials <= self._room[1] + 1e-6)
        costs[~(free & inside.all(axis=(1, 2)))] = np.inf
        solid.box = trials[costs.argmin()]
        return bool(np.isfinite(costs.min()))

    def _placement(
        self, solid: Solid, resting: Mapping[tuple[ObjectId, ObjectId], str]
    ) -> Placement | None:
        name, (x, y, z) = solid.seen.thing.id, solid.box.mean(axis=0)
        foot = _vector([x, solid.box[BOTTOM], z])
        if solid.support:
            support = solid.support.seen.thing.id
            return Placement(name, resting.get((name, support), "on"), None, support, foot)
        if solid.face is None:
            return None
        face = FACES[solid.face]
        if face == "ceiling":
            return Placement(name, "hanging from", face, position=_vector([x, solid.box[TOP], z]))
        if face != "floor":
            centre = np.array([x, y, z])
            centre[SIDES[solid.face][1]] = self._room[SIDES[solid.face]]
            return Placement(name, "on", face, position=_vector(centre))
        against: tuple[Face, ...] = tuple(
            FACES[wall]
            for wall, side in self._walls.items()
            if solid.seen.meaning.size and _gap(solid.box, self._room, side) <= TOUCHING
        )
        return Placement(name, "on", face, position=foot, against=against)


def _turn(seen: Sighting) -> tuple[int, float]:
    """Furniture of a known size comes first, then the runs that fill the gaps, then the rest.

    Among equals the larger is first, so a plate is there before its cake.
    """
    meaning, (x0, y0, x1, y1) = seen.meaning, seen.thing.box
    rank = 3 if not meaning.size else 2 if meaning.is_a("counter") else int(not meaning.size[0])
    return rank, -(x1 - x0) * (y1 - y0)


def _stands_at_a_wall(seen: Sighting) -> bool:
    meaning = seen.meaning
    is_furniture = meaning.size and meaning.rests != "wall" and not meaning.is_a("kitchen island")
    return bool(is_furniture and meaning.is_a(*AT_WALLS))


def _lean(seen: Sighting) -> FloatArray:
    """How far a bed's or a seat's highest part, its back, lies beyond its middle along x and z."""
    (level,) = quantiles(seen.points[:, Y], [BACK_SHARE])
    middle, back = np.median(seen.points, axis=0), seen.points[seen.points[:, Y] <= level]
    if middle[Y] - np.median(back[:, Y]) < LOWEST_BACK:
        return np.zeros(2)
    # A back is long across the direction that it faces.
    spread = np.ptp(quantiles(back, (0.1, 0.9)), axis=0)
    return np.asarray(np.abs(np.median(back, axis=0) - middle) - spread / 2)[::2]


def _snug(seen: Sighting) -> FloatArray:
    """For a thing of no known size, which is taken to be about as deep as it looks wide."""
    box, middle = quantiles(seen.points, EXTENT), np.median(seen.points, axis=0)
    across = np.array([middle[Z], 0, -middle[X]]) / (np.hypot(middle[X], middle[Z]) + 1e-9)
    width = np.ptp(quantiles(seen.points @ across, EXTENT))
    halves = np.ptp(box, axis=0).clip(width / 2, width) / 2
    box[:, ::2] = (box.mean(axis=0) + [[-1], [1]] * halves)[:, ::2]
    return box


def _projected(points: FloatArray, axis: int, plane: float, default: FloatArray) -> FloatArray:
    """The extent of points once they are moved along their rays onto a plane across `axis`."""
    moved = points * (plane / points[:, axis, None]) if len(points) else default
    return quantiles(moved, (0.005, 0.995))


def _span(seen: Sighting, extent: FloatArray, axis: int, length: float) -> FloatArray:
    """Where a side of this length lies along an axis. -> (2,)."""
    low, high = extent[:, axis]
    if length < high - low:
        values = np.sort(seen.points[:, axis])
        start = values[(np.searchsorted(values, values + length) - np.arange(len(values))).argmax()]
    elif low * high < 0:
        start = (low + high - length) / 2
    else:
        # It goes on behind its near side, unless the frame cuts that off.
        away = not (seen.cut[3] and axis == Z)
        start = low if (low > 0) == away else high - length
    return np.array([start, start + length])


def _bears(lower: Solid, seen: Sighting, box: FloatArray, is_said: bool) -> bool:
    top, middle = lower.seen.meaning.top, box.mean(axis=0)
    if lower.seen.meaning.rests == "flat" or not (top or is_said):
        return False
    beside = np.abs(middle - middle.clip(*lower.box))[::2].max()
    above = lower.box[TOP] - box[BOTTOM]
    if top == "hard":
        level = abs(above) <= RESTING_GAP * (1 + is_said)
        return bool(level and beside <= RESTING_GAP and _area(box) < _area(lower.box))
    # The box of a bed or a seat reaches to the top of its back, so what lies on it is inside.
    raised = middle[Y] < lower.box[BOTTOM] - RESTING_GAP
    fits = is_said or (raised and not seen.meaning.upright)
    return bool(fits and above <= RESTING_GAP and beside <= RESTING_GAP / 2)


def _takes_room(solid: Solid) -> bool:
    """Rugs, doors and curtains give way to furniture. Sinks, pillows and people sink into it."""
    in_seat = solid.support and solid.support.seen.meaning.top != "hard"
    meaning = solid.seen.meaning
    return not (in_seat or meaning.is_a("sink") or meaning.rests in ("flat", "wall", "moving"))


def _lay_over(counter: Solid, others: Sequence[Solid]) -> None:
    """A counter that has cabinets or machines under it is only their worktop."""
    top = counter.box[TOP]
    for each in others:
        level = each.face == FLOOR and abs(each.box[TOP] - top) <= RESTING_GAP
        if (
            level
            and each.seen.meaning.top != "soft"
            and _overlaps(counter.box[None], each.box[None])
        ):
            each.box[TOP] = counter.box[BOTTOM] = min(top + THIN, each.box[BOTTOM])
            counter.face, counter.support = None, counter.support or each


def _ways_out(solid: Solid, near: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Boxes that are moved or trimmed along x and z to abut those `near`, and what each costs."""
    box, meaning = solid.box, solid.seen.meaning
    is_run = bool(meaning.size and not meaning.size[0])
    spans, costs = [], []
    for axis in (X, Z):
        (low, high), (starts, ends) = box[:, axis], near[:, :, axis].T
        length = high - low + 1e-9
        moves = np.r_[0, starts - high, ends - low]
        lows, highs = np.meshgrid(np.r_[low, ends[ends > low]], np.r_[high, starts[starts < high]])
        losses = 1 - (highs - lows).ravel() / length
        moved, trimmed = box[:, axis] + moves[:, None], np.column_stack([lows.flat, highs.flat])
        may_move, may_trim = np.abs(moves) <= MOST_MOVE, losses <= MOST_LOSS
        spans.append(np.vstack([moved[may_move], trimmed[may_trim]]))
        # A run of cabinets ends where the next thing starts. Other things keep their size.
        move_cost, trim_cost = (3, 1) if is_run else (1, 2)
        costs.append(
            np.r_[move_cost * np.abs(moves[may_move]), trim_cost * length * losses[may_trim]]
        )
    trials = np.tile(box, (len(spans[0]), len(spans[1]), 1, 1))
    trials[..., X], trials[..., Z] = spans[0][:, None], spans[1]
    return trials.reshape(-1, 2, 3), (costs[0][:, None] + costs[1]).ravel()


def _overlaps(first: FloatArray, second: FloatArray, least: float = 0) -> FloatArray:
    """How deep each box is in each other, along the shallowest axis. -> (N, M)."""
    depths = np.minimum(first[:, None, 1], second[:, 1]) - np.maximum(
        first[:, None, 0], second[:, 0]
    )
    return np.asarray((depths.min(axis=-1) - 1e-6).clip(min=least))


def _gap(box: FloatArray, room: FloatArray, side: tuple[int, int]) -> float:
    """From a box's side to the room's, and negative beyond it."""
    return float((room[side] - box[side]) * (1 if side[0] else -1))


def _area(box: FloatArray) -> float:
    return float(np.ptp(box[:, X]) * np.ptp(box[:, Z]))


def _vector(point: FloatArray | Sequence[float]) -> Vector:
    x, y, z = (np.round(point, 3) + 0.0).tolist()
    return x, y, z
