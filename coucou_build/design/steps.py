"""The order of work for one board: those steps of `templates/*steps.toml` that are true of it."""

import tomllib
from collections.abc import Mapping, Set
from functools import cache
from typing import Any, NamedTuple

from coucou_build.text import TEMPLATES


class Step(NamedTuple):
    number: int
    stage: str
    name: str
    sentences: tuple[str, ...]
    uses: frozenset[str]
    minutes: float
    drying_hours: float
    for_a_child: bool


def order_of_work(facts: Set[str], quantities: Mapping[str, float]) -> list[Step]:
    steps: list[Step] = []
    stages = _table("steps") | _table("laser_steps")
    for stage in advice("stages", facts):
        for name, step in stages[stage].items():
            if not holds(step.get("when", ""), facts):
                continue
            said = {key: s for key, s in step["say"].items() if holds(s.get("when", ""), facts)}
            rates = (part.get("minutes", {}) for part in (step, *said.values()))
            steps.append(
                Step(
                    number=len(steps) + 1,
                    stage=stage,
                    name=name,
                    sentences=tuple(said),
                    uses=frozenset(
                        item for s in said.values() for item in s.get("uses", "").split()
                    ),
                    minutes=sum(
                        each * quantities[of] for rate in rates for of, each in rate.items()
                    ),
                    drying_hours=step.get("dries", 0),
                    for_a_child=step.get("child", False),
                )
            )
    return steps


def needed(kind: str, used: Set[str]) -> list[str]:
    """Of one kind, `buy` or `tools`, the items that are used, in the list's order."""
    advice = _table("advice")
    covered = {lesser for item, lesser in advice["covers"].items() if item in used}
    return [item for item in advice["items"][kind] if item in used - covered]


def advice(topic: str, facts: Set[str]) -> list[str]:
    """The entries of one of `templates/advice.toml`'s tables that are true of a board."""
    return [name for name, when in _table("advice")[topic].items() if holds(when, facts)]


def holds(condition: str, facts: Set[str]) -> bool:
    """Every term must; `a|b` is either, and `!a` is not a."""

    def is_true(fact: str) -> bool:
        return fact[1:] not in facts if fact.startswith("!") else fact in facts

    return all(any(map(is_true, term.split("|"))) for term in condition.split())


@cache
def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / f"{name}.toml").read_text("utf-8"))
