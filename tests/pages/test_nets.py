"""Each net is folded here along its own lines, by the angles that geometry books give."""

from cmath import phase
from collections import Counter
from itertools import combinations
from math import acos, cos, dist, pi, radians, sin

import pytest

from generator.pages.figures.solids import net_of

DIHEDRAL = {4: 70.528779, 6: 90, 8: 109.471221, 12: 116.565051, 20: 138.189685}
CORNERS_AND_EDGES = {4: (4, 6), 6: (8, 12), 8: (6, 12), 10: (12, 20), 12: (20, 30), 20: (12, 30)}
ROOM = 184, 200  # millimetres, on Letter

every_net = pytest.mark.parametrize("sides", CORNERS_AND_EDGES)


def on_a_page(sides):
    return net_of(sides).fitted(*ROOM)


def edges_of(shape):
    return list(zip(shape, [*shape[1:], shape[0]], strict=True))


def is_same(edge, other):
    return any(abs(edge[0] - a) + abs(edge[1] - b) < 1e-6 for a, b in (other, other[::-1]))


def dihedral(net, edge):
    """Three kites meet at each corner of a d10's belt, which settles the angles between them."""
    if len(net.faces) != 10:
        return radians(DIHEDRAL[len(net.faces)])
    kite = net.faces[0]
    angles = [
        abs(phase((kite[at - 2] - kite[at - 1]) / (kite[at] - kite[at - 1]))) for at in range(4)
    ]
    apex = angles.index(min(angles))
    side, blunt = angles[apex - 1], angles[apex - 2]
    is_long = abs(edge[0] - edge[1]) > sum(abs(a - b) for a, b in edges_of(kite)) / 4
    opposite, (one, other) = (blunt, (side, side)) if is_long else (side, (side, blunt))
    return acos((cos(opposite) - cos(one) * cos(other)) / (sin(one) * sin(other)))


def bent(point, edge, angle):
    """A point in space, turned about an edge that lies on the paper."""
    along = (edge[1] - edge[0]) / abs(edge[1] - edge[0])
    flat = (complex(*point[:2]) - edge[0]) / along
    across = complex(flat.imag, point[2]) * complex(cos(angle), sin(angle))
    moved = edge[0] + complex(flat.real, across.real) * along
    return moved.real, moved.imag, across.imag


def folded(net):
    """For each face, where its corners end up."""
    hinges, reached = {0: []}, [0]
    for at in reached:
        for edge in edges_of(net.faces[at]):
            for other, face in enumerate(net.faces):
                is_beside = any(is_same(edge, its) for its in edges_of(face))
                if other not in hinges and is_beside and any(is_same(edge, f) for f in net.folds):
                    hinges[other] = [edge, *hinges[at]]
                    reached.append(other)
    assert len(reached) == len(net.faces), "it falls into pieces"

    def in_space(corner, its_hinges):
        point = corner.real, corner.imag, 0
        for edge in its_hinges:
            point = bent(point, edge, pi - dihedral(net, edge))
        return point

    return [[in_space(corner, hinges[at]) for corner in face] for at, face in enumerate(net.faces)]


def corners_by_number(faces):
    found = []
    for point in (point for face in faces for point in face):
        if all(dist(point, other) > 0.01 for other in found):
            found.append(point)
    return [
        [next(at for at, one in enumerate(found) if dist(point, one) <= 0.01) for point in face]
        for face in faces
    ]


@every_net
def test_it_closes_and_each_edge_has_one_fold_or_one_tab(sides):
    net = on_a_page(sides)
    solid = corners_by_number(folded(net))
    meeting = {}
    for numbers, face in zip(solid, net.faces, strict=True):
        for ends, edge in zip(edges_of(numbers), edges_of(face), strict=True):
            meeting.setdefault(frozenset(ends), []).append(edge)
    assert (len({at for face in solid for at in face}), len(meeting)) == CORNERS_AND_EDGES[sides]
    joints = Counter()
    for first, second in meeting.values():
        tabs = [e for e in (first, second) for tab in net.tabs if is_same(e, (tab[0], tab[-1]))]
        cuts = [e for e in (first, second) for cut in net.cuts if is_same(e, cut)]
        folds = [fold for fold in net.folds if is_same(fold, first) or is_same(fold, second)]
        joints[is_same(first, second), len(tabs), len(cuts), len(folds)] += 1
    hinge, glued = (True, 0, 0, 1), (False, 1, 1, 1)
    assert joints == {hinge: sides - 1, glued: len(meeting) - sides + 1}


@every_net
def test_nothing_overlaps_or_leaves_the_page(sides):
    net = on_a_page(sides)
    shapes = net.faces + net.tabs

    def has_a_line_between(shape, other):
        for start, end in edges_of(shape):
            its, others = (
                [((p - start) / (end - start)).imag for p in one] for one in (shape, other)
            )
            if min(others) > max(its) - 1e-6 or max(others) < min(its) + 1e-6:
                return True
        return False

    assert all(
        has_a_line_between(a, b) or has_a_line_between(b, a) for a, b in combinations(shapes, 2)
    )
    points = [point for shape in shapes for point in shape]
    across, up = [point.real for point in points], [point.imag for point in points]
    assert min(across + up) > -1e-6
    shares = (max(across) - min(across)) / ROOM[0], (max(up) - min(up)) / ROOM[1]
    assert max(shares) == pytest.approx(1)
    assert min(shares) > 0.8


@every_net
def test_a_child_can_fold_it(sides):
    net = on_a_page(sides)
    assert min(abs(a - b) for face in net.faces for a, b in edges_of(face)) > 20
    assert (
        min(
            abs(((tab[1] - tab[0]) / (tab[-1] - tab[0])).imag * abs(tab[-1] - tab[0]))
            for tab in net.tabs
        )
        > 5
    )


@pytest.mark.parametrize("sides", [6, 8, 10, 12, 20])
def test_opposite_faces_add_up_alike(sides):
    middles = [
        [sum(axis) / len(face) for axis in zip(*face, strict=True)]
        for face in folded(on_a_page(sides))
    ]
    farthest = [max(range(sides), key=lambda at: dist(middles[at], one)) for one in middles]
    assert farthest == list(reversed(range(sides)))
