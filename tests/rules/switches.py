"""Finds the rules in a C file, and rewrites it so that each has a switch (switch.h).

A rule is a branch, a clause of a condition, or a limit. The code is formatted, so tokens and
brackets are enough to find them.
"""
from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Iterator

TOKEN = re.compile(r'//.*|#.*|"(?:\\.|[^"\\])*"|0x[\da-f.]+p-?\d+|[\d.]+e-?\d+|\w+|'
                   r'&&|\|\||\+\+|--|->|<<|>>|[-+*/|&<>=!]=|\S')
ENDS_EXPRESSION = {",", ";", "?", ":", "=", "+=", "-=", "*=", "/=", "|=", "&=", "return", "else"}


@dataclass
class Node:
    """A token, or a pair of brackets with what is between them."""
    word: str
    start: int
    end: int
    inside: list[Node] = field(default_factory=list)


@dataclass
class Rule:
    name: str  # its file and function, and what switching it off does
    line: int


def parse(tokens: Iterator[re.Match[str]], group: Node) -> Node:
    for token in tokens:
        word = token.group()
        if word in ")]}":
            group.end = token.end()
            break
        if not word.startswith(("//", "#")):
            node = Node(word, token.start(), token.end())
            group.inside.append(parse(tokens, node) if word in "([{" else node)
    return group


def split(nodes: list[Node], words: set[str]) -> list[list[Node]]:
    parts: list[list[Node]] = [[]]
    for node in nodes:
        if node.word in words:
            parts.append([])
        else:
            parts[-1].append(node)
    return parts


class Rewriter:
    def __init__(self, file: str, text: str, rules: list[Rule]) -> None:
        self.file, self.text, self.rules = file, text, rules
        self.function = ""
        self.inserts: list[tuple[int, int, str]] = []  # where, in which order, and what

    def quote(self, nodes: list[Node]) -> str:
        return " ".join(self.text[nodes[0].start:nodes[-1].end].split())

    def add(self, at: Node, change: str) -> int:
        name = f"{self.file} {self.function}: {change}"
        twins = sum(rule.name.split(" #")[0] == name for rule in self.rules)
        self.rules.append(Rule(f"{name} #{twins + 1}" if twins else name, self.text.count("\n", 0, at.start) + 1))
        return len(self.rules) - 1

    def wrap(self, nodes: list[Node], before: str, after: str) -> None:
        order = len(self.inserts) + 1
        self.inserts += [(nodes[0].start, order, before), (nodes[-1].end, -order, after)]

    def force(self, nodes: list[Node], value: bool) -> None:
        rule = self.add(nodes[0], f"{'always' if value else 'never'} {self.quote(nodes)}")
        self.wrap(nodes, f"rule_truth({rule}, {int(value)}, ", ")")

    def clauses(self, nodes: list[Node], never: bool, always: bool) -> None:
        """A switch for each clause, and for the whole being `never` or `always` true."""
        choices = split(nodes, {"||"})
        if always and len(choices) > 1:
            self.force(nodes, True)
        for choice in choices:
            demands = split(choice, {"&&"})
            if never or len(choices) > 1:
                self.force(choice, False)
            for demand in demands if len(demands) > 1 or (always and len(choices) == 1) else []:
                self.force(demand, True)

    def limit(self, name: Node, arguments: Node) -> None:
        parts = split(arguments.inside, {","})[-2:]
        first, _ = [self.add(name, f"{name.word} without {self.quote(part)}") for part in parts]
        self.inserts += [(name.start, len(self.text), "rule_"), (arguments.end - 1, 0, f", {first}")]

    def visit(self, group: Node, is_condition: bool = False, has_else: bool = False) -> None:
        nodes, start = group.inside, 0
        for i, node in enumerate(nodes + [Node(";", 0, 0)]):
            before = nodes[i - 1].word if i else ""
            if node.word in ENDS_EXPRESSION or node.word == "(" and before in ("if", "for", "while"):
                whole = is_condition and (start, i) == (0, len(nodes))
                chooses = node.word == "?"
                joined = nodes[start - 1].word if start else ""
                if start < i:
                    self.clauses(nodes[start:i], whole or chooses or joined == "|=",
                                 whole and has_else or chooses or joined == "&=")
                start = i + 1
        for i, node in enumerate(nodes):
            before = nodes[i - 1].word if i else ""
            if node.word == "(" and before in ("lesser", "greater", "clamp"):
                self.limit(nodes[i - 1], node)
            if node.inside:
                rest = split(nodes[i + 1:], {";", "{"})
                after = nodes[i + 2 + len(rest[0]):] if before == "if" else []
                self.visit(node, before == "if", bool(after) and after[0].word == "else")


def add_switches(file: str, text: str, rules: list[Rule]) -> str:
    """Appends the file's rules to `rules`, where their places are their numbers."""
    rewriter = Rewriter(file, text, rules)
    top = parse(TOKEN.finditer(text), Node("", 0, 0)).inside
    for name, parameters, body in zip(top, top[1:], top[2:]):
        if (parameters.word, body.word) == ("(", "{"):
            rewriter.function = name.word
            rewriter.visit(body)
    for place, _, words in sorted(rewriter.inserts, reverse=True):
        text = text[:place] + words + text[place:]
    return text
