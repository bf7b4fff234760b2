"""The two bundled tables, scored from the games' descriptions with none of the engine."""

from collections import Counter


def ten_thousand(throw, three_ones=100):
    if sorted(throw) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]):
        return 450
    if list(throw) == [1] * 5:
        return 10_000
    points = 0
    for face, count in Counter(throw).items():
        three = three_ones if face == 1 else 100 * face
        as_a_set = three * 2 ** (count - 3) if count >= 3 else 0
        points += max(as_a_set, count * {1: 100, 5: 50}.get(face, 0))
    return points


def farkle(throw):
    counts = Counter(throw)
    shape = tuple(sorted(counts.values()))
    together = {(1,) * 6: 1500, (2, 2, 2): 1500, (2, 4): 1500, (3, 3): 2500}.get(shape, 0)
    apart = 0
    for face, count in counts.items():
        sets = {0: 0, 3: 1000 if face == 1 else 100 * face, 4: 1000, 5: 2000, 6: 3000}
        single = {1: 100, 5: 50}.get(face, 0)
        apart += max(sets[size] + (count - size) * single for size in sets if size <= count)
    return max(together, apart)
