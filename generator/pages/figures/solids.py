"""The six solids that dice are made in, and unfolding them into nets.

A point on paper is a complex number, so that turning it is multiplying it.
"""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise, product
from math import cos, dist, hypot, pi, radians, sin, sqrt, tan
from typing import NamedTuple

Corner = tuple[float, ...]  # in space
Face = tuple[int, ...]  # its corners, anticlockwise from outside
Polygon = tuple[complex, ...]
Edge = tuple[complex, complex]

_GOLDEN = (1 + sqrt(5)) / 2
_BELT = (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # at this height, a d10's kites are flat
_TINY = 1e-9
_TAB_DEPTH = 0.2  # as a share of the mean edge
_TAB_SLOPE = radians(35)  # the notches of a d12 are 36°


def _cycled(*sizes: float) -> list[Corner]:
    signed = dict.fromkeys(product(*((size, -size) for size in sizes)))
    return [corner[turn:] + corner[:turn] for corner in signed for turn in range(3)]


_CUBE: list[Corner] = list(product((1.0, -1.0), repeat=3))
CORNERS: dict[int, list[Corner]] = {
    4: [(x, y, z) for x, y, z in _CUBE if x * y * z > 0],
    6: _CUBE,
    8: _cycled(1, 0, 0),
    10: [(0, 0, 1), (0, 0, -1)]
    + [(cos(step * pi / 5), sin(step * pi / 5), _BELT * (-1) ** step) for step in range(10)],
    12: _CUBE + _cycled(0, 1 / _GOLDEN, _GOLDEN),
    20: _cycled(0, 1, _GOLDEN),
}
# The face to which each is hinged. These nets were picked for being large on an upright page.
HINGES = {
    4: (0, 0, 1, 0),
    6: (0, 0, 1, 1, 5, 1),
    8: (0, 5, 0, 2, 6, 4, 2, 5),
    10: (0, 3, 1, 7, 0, 7, 9, 8, 4, 8),
    12: (0, 3, 4, 5, 5, 0, 7, 9, 10, 5, 5, 8),
    20: (0, 5, 0, 0, 1, 7, 4, 3, 9, 3, 11, 5, 6, 7, 18, 13, 19, 11, 15, 17),
}


class Net(NamedTuple):
    faces: list[Polygon]  # in the order of `faces_of`
    tabs: list[Polygon]  # each starts and ends on the edge that it is joined to
    folds: list[Edge]
    cuts: list[Edge]

    def fitted(self, width: float, height: float) -> "Net":
        """Turned and scaled to be as large as it can in this room, whose corner is at 0."""
        points = [point for edge in self.cuts for point in edge]

        def scale_at(turn: complex) -> float:
            _, size = _bounds([point * turn for point in points])
            return min(width / size.real, height / size.imag)

        is_square = len(self.faces) == 6  # so that words on a cube are upright
        turns = [rect(1, radians(degrees)) for degrees in range(0, 180, 90 if is_square else 1)]
        turn = max(turns, key=scale_at)
        turn *= scale_at(turn)
        low, size = _bounds([point * turn for point in points])
        shift = (complex(width, height) - size) / 2 - low

        def placed(shapes: Sequence[Polygon]) -> list[Polygon]:
            return [tuple(point * turn + shift for point in shape) for shape in shapes]

        folds, cuts = ([(a, b) for a, b in placed(edges)] for edges in (self.folds, self.cuts))
        return Net(placed(self.faces), placed(self.tabs), folds, cuts)


def _bounds(points: Sequence[complex]) -> tuple[complex, complex]:
    """The bottom left corner, and the size."""
    across, up = [point.real for point in points], [point.imag for point in points]
    low = complex(min(across), min(up))
    return low, complex(max(across), max(up)) - low


def _dot(first: Corner, second: Corner) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))


def _minus(first: Corner, second: Corner) -> Corner:
    return tuple(a - b for a, b in zip(first, second, strict=True))


def _cross(a: Corner, b: Corner) -> Corner:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@cache
def faces_of(sides: int) -> list[Face]:
    """The first is opposite the last, and so on inwards, as a die's numbers are."""
    corners, found = CORNERS[sides], dict[Face, Corner]()
    for a, b, c in combinations(corners, 3):
        normal = _cross(_minus(b, a), _minus(c, a))
        outward = tuple(part * _dot(normal, a) for part in normal)
        heights = [_dot(outward, _minus(corner, a)) for corner in corners]
        if hypot(*outward) > _TINY and max(heights) < _TINY:
            found[tuple(at for at, height in enumerate(heights) if height > -_TINY)] = outward
    skew = (1, 0.1, 0.01)  # along which no two faces are level
    in_order = sorted(found, key=lambda face: _dot(found[face], skew) / hypot(*found[face]))
    return [_anticlockwise(face, found[face], corners) for face in in_order]


def _anticlockwise(face: Face, outward: Corner, corners: Sequence[Corner]) -> Face:
    """Seen from the first corner, each other has one more of them on its right."""
    first, *others = face
    rays = {at: _minus(corners[at], corners[first]) for at in others}

    def on_its_right(at: int) -> int:
        return sum(_dot(_cross(ray, rays[at]), outward) > _TINY for ray in rays.values())

    return (first, *sorted(others, key=on_its_right))


def _edges(face: Face) -> Iterator[tuple[int, int]]:
    return zip(face, face[1:] + face[:1], strict=True)


def _laid_flat(
    face: Face, corners: Sequence[Corner], edge: tuple[int, int], ends: Edge
) -> dict[int, complex]:
    """Where each corner of a face is, if this edge of it lies between these ends."""
    start, end = (corners[at] for at in edge)
    along, squared = _minus(end, start), dist(start, end) ** 2
    rays = {at: _minus(corners[at], start) for at in face}
    unit = (ends[1] - ends[0]) / squared
    return {
        at: ends[0] + unit * complex(_dot(ray, along), hypot(*_cross(ray, along)))
        for at, ray in rays.items()
    }


@cache
def net_of(sides: int) -> Net:
    """Of two edges that are glued, the tab is on that of the face which was unfolded first."""
    corners, faces, hinges = CORNERS[sides], faces_of(sides), HINGES[sides]
    lengths = [dist(corners[a], corners[b]) for face in faces for a, b in _edges(face)]
    depth = _TAB_DEPTH * sum(lengths) / len(lengths)
    flat = {0: _laid_flat(faces[0], corners, next(_edges(faces[0])), (0, lengths[0]))}
    owner = {edge: at for at, face in enumerate(faces) for edge in _edges(face)}
    net, unfolded = Net([], [], [], []), [0]
    for at in unfolded:  # which grows as it goes
        for a, b in _edges(faces[at]):
            other, ends = owner[b, a], (flat[at][a], flat[at][b])
            if hinges[other] == at:
                flat[other] = _laid_flat(faces[other], corners, (b, a), ends[::-1])
                unfolded.append(other)
                net.folds.append(ends)
            elif hinges[at] == other:
                continue
            elif other in unfolded[: unfolded.index(at)]:
                net.cuts.append(ends)
            else:
                net.tabs.append(tab := _tab(*ends, depth))
                net.folds.append(ends)
                net.cuts.extend(pairwise(tab))
    net.faces.extend(tuple(flat[at].values()) for at in range(sides))
    return net


def _tab(start: complex, end: complex, depth: float) -> Polygon:
    """On the right of the edge, which is outside its face."""
    length = abs(end - start)
    along, inset = (end - start) / length, min(depth / tan(_TAB_SLOPE), length * 0.4)
    out = -1j * along * inset * tan(_TAB_SLOPE)
    return start, start + along * inset + out, end - along * inset + out, end
