"""Switches off each rule of the contact code in turn, and lists those that no test misses.

'make rules' calls this in the build folder. It works in rules/ there, and remembers which test
missed each rule, so a second run is much quicker than the first.
Usage: run.py SOURCE_FOLDER [PART_OF_A_NAME]
"""
from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from switches import Rule, add_switches

CONTACT_CODE = """
    contact/gather contact/prune contact/impact contact/solver
    ball/touch ball/support ball/slide ball/curving
    crowd/encounter crowd/cluster crowd/tick crowd/press crowd/ride crowd/islands movers/squeeze
""".split()
SOURCE, WORK = Path(sys.argv[1]).resolve(), Path("rules")
POOL = ThreadPoolExecutor(os.cpu_count())


@dataclass
class Test:
    program: str
    name: str
    seconds: float
    rules: set[int]  # those that have a say in it


def compile_file(source: Path, *flags: str) -> str:
    made = str(WORK / f"{source.stem}.o")
    subprocess.run([*shlex.split(os.environ["COMPILE"]), "-w", *flags, "-c", source, "-o", made], check=True)
    return made


def build(rules: list[Rule]) -> list[str]:
    """Returns the engine's test programs, with a switch on every rule."""
    copies = [WORK / f"{Path(file).name}.c" for file in CONTACT_CODE]
    for file, copy in zip(CONTACT_CODE, copies):
        copy.write_text(add_switches(file, (SOURCE / f"src/sim/{file}.c").read_text(), rules))
    objects = list(POOL.map(lambda copy: compile_file(copy, "-include", "rules/switch.h"), copies))
    objects.append(compile_file(SOURCE / "tests/rules/switch.c"))

    def link(source: Path) -> str:
        own, program = compile_file(source, "-D_cmocka_run_group_tests=run_one_test"), str(WORK / source.stem)
        subprocess.run([*shlex.split(os.environ["COMPILE"]), own, *objects, *shlex.split(os.environ["LIBS"]),
                        "-o", program], check=True)
        return program

    return list(POOL.map(link, sorted(SOURCE.glob("tests/sim/test_*.c"))))


def run(program: str, timeout: float | None = None, **settings: str) -> str:
    return subprocess.run([program], env=dict(os.environ, SOURCE_DIR=str(SOURCE), **settings), check=True,
                          capture_output=True, text=True, errors="replace", timeout=timeout).stdout


def survey(program: str, name: str) -> Test:
    start = time.monotonic()
    rules = re.findall(r"^rule (\d+)$", run(program, TEST=name), re.MULTILINE)
    return Test(program, name, time.monotonic() - start, set(map(int, rules)))


def fails_without(test: Test, rule: int) -> bool:
    try:
        run(test.program, 10 * test.seconds + 5, TEST=test.name, RULE=str(rule))
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        return True
    return False


def main() -> int:
    WORK.mkdir(exist_ok=True)
    rules: list[Rule] = []
    named = [(program, name) for program in build(rules) for name in run(program).split()]
    tests = sorted(POOL.map(lambda pair: survey(*pair), named), key=lambda test: test.seconds)
    memory = WORK / "missed_by.json"
    missed_by: dict[str, str] = json.loads(memory.read_text()) if memory.exists() else {}
    lines = (SOURCE / "tests/rules/spared.txt").read_text().splitlines()
    spared = {line for line in lines if line and not line.startswith("#")}

    def is_missed(number: int) -> bool:
        name = rules[number].name
        for test in sorted(tests, key=lambda test: test.name != missed_by.get(name)):
            if number in test.rules and fails_without(test, number):
                missed_by[name] = test.name
                return True
        print(f"no test fails: {name} (line {rules[number].line})", flush=True)
        return False

    chosen = [i for i, rule in enumerate(rules) if rule.name not in spared and "".join(sys.argv[2:]) in rule.name]
    missed = sum(POOL.map(is_missed, chosen))
    memory.write_text(json.dumps(missed_by, indent=1))
    gone = spared - {rule.name for rule in rules}
    for name in sorted(gone):
        print(f"spared, but no longer there: {name}")
    print(f"a test fails for {missed} of {len(chosen)} switches; {len(spared)} more are spared")
    return int(missed < len(chosen) or bool(gone))


if __name__ == "__main__":
    sys.exit(main())
