#!/usr/bin/env python3
"""A start on your own bounce code. The reading and printing are done; the physics is yours.

Copy this file, write reflect(), and test it. Then go on to hit, step and collide.

    carom verify reflect -- python3 starter.py reflect
"""
from __future__ import annotations

import sys

Vec = tuple[float, float]


def reflect(v: Vec, start: Vec, end: Vec, e: float) -> Vec:
    """The velocity after v bounces off the wall from start to end, with restitution e."""
    return v


def hit(p: Vec, v: Vec, start: Vec, end: Vec) -> float | None:
    """The time at which a ball at p, moving at v, meets that wall; None if it never does."""
    return None


def step(p: Vec, v: Vec, dt: float, room: list[Vec]) -> tuple[Vec, Vec]:
    """The position and velocity after dt, in a closed room with these corners and e = 1."""
    return (p[0] + v[0] * dt, p[1] + v[1] * dt), v


def collide(p1: Vec, v1: Vec, m1: float, p2: Vec, v2: Vec, m2: float, e: float) -> tuple[Vec, Vec]:
    """The velocities afterwards of two discs that touch, with their centres at p1 and p2."""
    return v1, v2


def answer(task: str, x: list[float]) -> list[float]:
    def pair(first: int) -> Vec:
        return x[first], x[first + 1]

    if task == "reflect":
        return [*reflect(pair(0), pair(2), pair(4), x[6])]
    if task == "hit":
        time = hit(pair(0), pair(2), pair(4), pair(6))
        return [] if time is None else [time]
    if task == "step":
        first, second = step(pair(0), pair(2), x[4], [pair(i) for i in range(6, len(x), 2)])
    else:
        first, second = collide(pair(0), pair(2), x[4], pair(5), pair(7), x[9], x[10])
    return [*first, *second]


if __name__ == "__main__":
    if sys.argv[1:] not in (["reflect"], ["hit"], ["step"], ["collide"]):
        sys.exit(f"usage: {sys.argv[0]} reflect|hit|step|collide")
    for line in sys.stdin:
        print(*answer(sys.argv[1], [float(word) for word in line.split()]) or ["none"])
