"""Hold games, played and solved from their descriptions with none of the engine."""

from fractions import Fraction
from functools import cache
from itertools import product


def turn_points(throws, bust_on=(1,)):
    faces = [face for throw in throws for face in throw]
    return 0 if set(faces) & set(bust_on) else sum(faces)


def best_mean(faces, dice, rounds, wipe_out, most=70):
    """With a bust on 1. A player may throw on until a turn has `most` points."""
    throws = list(product(faces, repeat=dice))

    @cache
    def throwing(left, banked, points):
        if not left:
            return Fraction(banked)
        total = 0
        for throw in throws:
            if 1 in throw:
                total += throwing(left - 1, 0 if wipe_out and set(throw) == {1} else banked, 0)
            else:
                now = points + sum(throw)
                on = throwing(left, banked, now) if now < most else 0
                total += max(throwing(left - 1, banked + now, 0), on)
        return total / len(throws)

    return throwing(rounds, 0, 0)


def skunk_totals(numbers, rng, shared):
    """Five rounds of two d6, for players who each sit down at a number."""
    if not shared:
        return [skunk_totals([number], rng, True)[0] for number in numbers]
    totals = [0] * len(numbers)
    for _ in range(5):
        standing, points = set(range(len(numbers))), 0
        while standing:
            throw = rng.randint(1, 6), rng.randint(1, 6)
            points += sum(throw)
            for player in list(standing):
                if 1 in throw or points >= numbers[player]:
                    standing.remove(player)
                    totals[player] += 0 if 1 in throw else points
                    totals[player] *= throw != (1, 1)
    return totals


def first_wins_two_dice_pig(numbers, rng, target):
    totals = [0, 0]
    while True:
        for player, number in enumerate(numbers):
            points = 0
            while points < min(number, target - totals[player]):
                throw = rng.randint(1, 6), rng.randint(1, 6)
                points += sum(throw)
                if 1 in throw:
                    points = -totals[player] if throw == (1, 1) else 0
                    break
            totals[player] += points
            if totals[player] >= target:
                return player == 0
