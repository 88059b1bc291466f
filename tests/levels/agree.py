"""Gives the same levels to a JSON Schema validator and to 'carom check', and compares the verdicts.

The levels are the bundled ones, and good objects with each key removed, with each key set to each
sample value, and with keys of other objects mixed in. tests/level/schema.sh runs this.
"""
import glob
import json
import os
import random
import re
import subprocess
import sys
import tempfile

import jsonschema

LINE, TRIANGLE = [[0, 0], [4, 0]], [[0, 0], [4, 0], [0, 3]]
SAMPLES = [None, -1, 0, 0.5, 1, 2, 3, 360, 400, 2e12, True, False, "x", "red", "purple", "#f80", "#ff88",
           "cup", "left", "spin", "game", {}, [], [1], [0, 0], [1, 2], [1, 2, 3], ["a", "b"], [[1, 2]],
           [[1, 2], [1, 2]], LINE, TRIANGLE, [[1], [2]], [[1, 2e12], [0, 0]]]
PATHS = ["", "L 1 1", "M 0 0 L 1", "m0,0 1e1-.5.5 3z", "M 0 0 A 1 1 0 2 1 3 0", "M0 0a1 1 0 012 0", "M0 0H1Z 4",
         "M 0 0 C 1 1 2 1 3 0 s 1 1 2 2 Q 1 1 4 4 t 1 1 V 9", "M 0 0 X", "M 0 0 L 12", "M 0 0 L 1.5", "M0 0h1e"]
OUTLINES = [{"points": TRIANGLE}, {"center": [0, 0], "radius": 1}, {"path": "M 0 0 H 4 V 3"},
            {"center": [0, 0], "radius": 1, "sides": 5}]
SLIDER = {"points": LINE, "axis": [0, 1], "travel": 1, "speed": 1}
FLIPPER = {"points": LINE, "pivot": [0, 0], "travel": 30, "role": "left"}
BALL = {"position": [50, 50], "radius": 1}
BOX = {"count": 2, "from": [0, 0], "to": [9, 9]}
GAMES = [{"golf": {}, "friction": 1, "zones": [{"points": TRIANGLE, "role": "cup"}], "balls": [BALL]},
         {"pinball": {}, "gravity": [0, -1], "movers": [FLIPPER], "balls": [BALL]},
         {"pong": {}, "movers": [dict(SLIDER, role="left"), dict(SLIDER, role="right")], "balls": [BALL]}]
# Each is a place in a level, with good objects for it.
PLACES = [
    ([], {}, [{}] + GAMES),
    (["walls", 0], {}, OUTLINES),
    (["zones", 0], {}, OUTLINES),
    (["movers", 0], {}, [SLIDER, FLIPPER, {"points": LINE, "pivot": [0, 0], "drive": "spin", "speed": 1}]),
    (["balls", 0], {}, [BALL, {"position": [0, 0], "angle": 1, "speed": 1, "shape": TRIANGLE}, {"scatter": BOX},
                        {"position": [0, 0], "velocity": [1, 1]}]),
    (["balls", 0, "scatter"], {"balls": [{}]}, [BOX]),
    (["walls", 0, "repeat", 0], {"walls": [{"points": LINE}]},
     [{"count": 2, "offset": [0, 1]}, {"count": 2, "turn": 9, "about": [1, 1]}, {"mirror": LINE}]),
    (["lesson", "steps", 0], {"lesson": {}},
     [{"text": "a"}, {"text": "a", "ask": "dot", "hint": "b"}, {"text": "a", "choices": ["a", "b"], "answer": 1}]),
    (["rules", "list", 0], {"walls": [{"points": LINE, "name": "x"}], "balls": [dict(BALL, name="x")]},
     [{"when": "hit", "what": "x", "times": 1, "remove": "ball"}, {"when": "time", "every": 1, "spawn": 1, "at": [0, 0]},
      {"when": "gone", "what": "x", "end": "win"}, {"when": "lost", "move": [0, 0], "velocity": [1, 1]}]),
    (["rules", "player"], {"rules": {"list": []}, "balls": [BALL]}, [{}]),
    (["golf"], GAMES[0], [{}]), (["pinball"], GAMES[1], [{}]), (["pong"], GAMES[2], [{}]),
    (["balls", 0], GAMES[1], [BALL]),
]
# No schema can compare two numbers, do geometry, look up a name or read a formula.
BEYOND_A_SCHEMA = re.compile("starts inside|room for only|convex polygon|draws nothing|is named|but .* is a |right choice, from 1 to"
                             "|formula|quantity")


def needs_arithmetic(message, level):
    text = json.dumps(level)
    return (BEYOND_A_SCHEMA.search(message) or "three points or more" in message and '"path"' in text
            or re.search("'to'|full turn|an arc cannot", message) and re.search('"from": (?!0,|0})', text))


def put(level, place, value):
    level = json.loads(json.dumps(level))
    if not place:
        return value
    inner = [] if place[1:2] == [0] else {}
    if place[0] == 0:
        return [put(level[0] if level else inner, place[1:], value)]
    return dict(level, **{place[0]: put(level.get(place[0], inner), place[1:], value)})


def levels(schema):
    chance = random.Random(1)
    for name in sorted(glob.glob(os.environ["SOURCE_DIR"] + "/levels/*/*.json")):
        with open(name, encoding="utf-8") as file:
            yield json.load(file)
    for place, around, goods in PLACES:
        part = schema
        for step in place:
            part = part["items"] if step == 0 else part["properties"][step]
        for key in list(part["properties"]) + ["restitusion"]:
            for number, good in enumerate(goods):
                yield put(around, place, {k: v for k, v in good.items() if k != key})
                samples = SAMPLES + PATHS * (key == "path")
                for value in samples if key in good or number == 0 else chance.sample(samples, 5):
                    yield put(around, place, dict(good, **{key: value}))
        members = [member for good in goods for member in good.items()]
        for _ in range(100 if len(goods) > 1 else 0):
            yield put(around, place, dict(chance.sample(members, chance.randint(1, min(5, len(members))))))


def main():
    with open(sys.argv[1], encoding="utf-8") as file:
        schema = json.load(file)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    texts = sorted({json.dumps(level) for level in levels(schema)})
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            with open(f"{folder}/{number}", "w", encoding="utf-8") as file:
                file.write(text)
        command = [os.environ["CAROM"], "check", "--format", "json", *map(str, range(len(texts)))]
        lines = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout.splitlines()
    assert len(lines) == len(texts), f"check stopped at {texts[len(lines)]}"
    good = differences = 0
    for text, line in zip(texts, lines):
        level, verdict = json.loads(text), json.loads(line)
        errors = [finding["message"] for finding in verdict["findings"] if finding["severity"] == "error"]
        good += verdict["ok"]
        valid = validator.is_valid(level)
        if valid != verdict["ok"] and not (valid and all(needs_arithmetic(error, level) for error in errors)):
            differences += 1
            print(f"the schema {'accepts' if valid else 'refuses'} {text}, but check says {errors or 'ok'}")
    print(f"{len(texts)} levels, {good} of them good; {differences} verdicts differ")
    sys.exit(differences > 0 or not 0 < good < len(texts))


main()
