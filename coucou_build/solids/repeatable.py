"""Takes out of a STEP file what the kernel varies from one run to the next."""

import re
from itertools import count

_COLOURING = "MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION"
_REFERENCE = re.compile(r"#\d+")


def repeatable(step: str) -> str:
    undated = re.sub(r"\d{4}-\d\d-\d\dT[\d:]{8}[^']*", "2000-01-01T00:00:00", step, count=1)
    return _colours_in_order(_instances_from_one(undated))


def _instances_from_one(step: str) -> str:
    """The kernel counts them through the whole process."""
    numbers = count(1)
    return re.sub(
        r"(NEXT_ASSEMBLY_USAGE_OCCURRENCE\()\s*'\d+'([^;]*)",
        lambda found: f"{found[1]}'{next(numbers)}'{_on_one_line(found[2])}",
        step,
    )


def _colours_in_order(step: str) -> str:
    """They close the file, in the order of their shapes' addresses in memory."""
    start, end = step.rindex("#", 0, step.index(_COLOURING)), step.rindex("ENDSEC;")
    entities = dict(re.findall(r"(#\d+) = ([^;]*);", _on_one_line(step[start:end])))
    free = iter(entities)
    renamed: dict[str, str] = {}

    def visit(name: str) -> None:
        if name in entities and name not in renamed:
            renamed[name] = next(free)
            for reference in _REFERENCE.findall(entities[name]):
                visit(reference)

    # A colouring's last reference is to the geometry that it colours, whose number is fixed.
    colourings = (name for name, entity in entities.items() if entity.startswith(_COLOURING))
    for name in sorted(colourings, key=lambda name: _REFERENCE.findall(entities[name])[-1]):
        visit(name)
    ordered = "".join(f"{name} = {entities[name]};\n" for name in renamed)
    ordered = _REFERENCE.sub(lambda found: renamed.get(found[0], found[0]), ordered)
    return step[:start] + ordered + step[end:]


def _on_one_line(text: str) -> str:
    return re.sub(r"\n +", "", text)
