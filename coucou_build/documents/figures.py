"""The values that the plan's sentences quote, by the names that the catalogues use."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

from coucou_build.design import effort
from coucou_build.design.job import Job, LaserJob, SawnJob
from coucou_build.design.wood.panel import Panel, by_layout
from coucou_build.design.wood.planks import Plank
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.documents.naming import literal, part_names, plank_names
from coucou_build.geometry import how_many_cover, round_down
from coucou_build.project.labels import trade_name
from coucou_build.text import INCH, Wording, catalogue

Figures = dict[str, object]
_SQUARE_WITHIN = 2  # between a panel's two diagonals
_BLADE_PROUD = 5
_FOOT, _FOOT_OVER_HEADS = 3, 6  # thick
_LASER_SHEET = 3
_MOST_NAMED = 6
_BOARDS_A_POT = 3  # of paint, pawns included
_SLACK = {"metric": 0.5, "imperial": INCH / 32}  # between the wood and what was said of it
_RULES = {"metric": 100, "imperial": 6 * INCH}  # straightedges are sold by such steps
_TRIAL = {"metric": 20, "imperial": INCH}  # the side of a square that a laser cuts first
_KERF_SLACK = 0.1
_SANDED = 0.4e6  # square millimetres of board, for a sheet of each grit


def figures(job: Job, words: Wording) -> Figures:
    found: Figures = {
        "units": words.units,
        **_of_face(job, words),
        **_of_pawns(job, words),
        "kind": job.wood.kind,
        "thickness": job.wood.panel.thickness,
        "weight": effort.kilograms(job),
        "litres": effort.litres_of_varnish(job),
    }
    if isinstance(job, LaserJob):
        return found | _of_blanks(job, words)
    assert isinstance(job, SawnJob)
    return found | {
        **_of_wood(job.wood, words),
        **_of_battens(job.wood, words),
        **_of_screws(job.wood.panel, words),
        "cartridges": effort.cartridges(job),
        "straightedge": _straightedge(job, words),
        "spare_length": _spare_length(job),
    }


def plan_key(job: Job, key: str, words: Wording) -> str:
    """A sentence's place in the catalogue. A tool may have its own words for it."""
    own = f"plan.{job.wood.tool}.{key}"
    return own if catalogue.has(words.lang, own) else f"plan.{key}"


def called(planks: list[Plank], form: str, words: Wording) -> str:
    """As markup, and by number if our fonts cannot draw the user's name."""
    return escape(plank_names(planks, form, words, named=bool(literal(planks[0].name))), False)


def _of_face(job: Job, words: Wording) -> Figures:
    face, board = job.face, job.face.board
    cases = [
        words("plan.cutting.case", number=number, rows=zone.rows)
        for number, zone in enumerate(board.zones, 1)
    ]
    return {
        "boards": job.boards,
        "size": face.size,
        "length": face.length,
        "sections": face.sections,
        "square": face.square,
        "diagonal": face.diagonal,
        "line_width": face.line_width,
        "nib": how_many_cover(face.line_width, 1),
        "pots": 2 * how_many_cover(job.boards, _BOARDS_A_POT),
        "case_width": face.case.width,
        "cases": cases,
        "digits": face.coordinates,
        "files": board.files,
        "rows": board.rows,
        "nest": board.nest_file,
        "home_rows": board.home_rows,
        "eggs": board.eggs_per_side,
        "marking_sheets": job.marking_sheets,
        "tiles": job.tiles,
        "stencil_files": [f"laser-{n + 1}" for n in range(job.stencil_files)],
        "pawn_file": job.stencil_files + 1,
        "reference": job.reference,
        "sandpaper": 2 * how_many_cover(job.boards * face.width * face.length, _SANDED),
    }


def _of_wood(wood: Woodwork, words: Wording) -> Figures:
    panel, pieces = wood.panel, wood.panel.pieces
    planks = [cutting.plank for cutting in wood.planks]
    lengths = sorted({plank.length for plank in planks}, reverse=True)
    widths = sorted({plank.width for plank in planks}, reverse=True)
    ripped = [piece for piece in pieces if piece.rip_count]
    meeting = panel.layout if len(pieces) > 1 else "one_piece"
    return {
        "used": _by_row(planks, wood.form, words),
        "planks_used": len(planks),
        "lengths": _some(map(words.length, lengths), words),
        "slack": _SLACK[words.units],
        "edge_trim": wood.edge_trim,
        "panels": wood.panels,
        "widths": _some(map(words.length, widths), words),
        "kerf": wood.saw.kerf,
        "proud": _BLADE_PROUD,
        "pieces": len(pieces),
        "cuts": len(pieces) * wood.panels,
        "all_parts": len(panel.parts) * wood.panels,
        "joints": len(pieces) - 1,
        "first": pieces[0].name,
        "last": pieces[-1].name,
        "all_pieces": part_names(pieces),
        "ripped": part_names(ripped) if ripped else "",
        "along": panel.along,
        "across": panel.across,
        "panel_diagonal": words.taped(panel.diagonal),
        "within": _SQUARE_WITHIN,
        "allowance": wood.allowance,
        "sawn_length": panel.along + wood.allowance,
        "sliver": round_down(wood.allowance / 2, 1),
        "trimmed": wood.trimmed_ends,
        "meeting": words(f"plan.cutting.meet_{meeting}", last=pieces[-1].name),
    }


def _of_battens(wood: Woodwork, words: Wording) -> Figures:
    battens = wood.panel.battens
    count = len(battens.starts) * wood.panels
    section = words.size((battens.thickness, battens.width))
    trade = trade_name(battens.thickness, battens.width)
    return {
        "battens": count,
        "batten_length": battens.length,
        "batten_thickness": battens.thickness,
        "batten_section": f"{trade} ({section})" if trade else section,
        "batten_starts": [words.length(start) for start in battens.starts],
        "inset": battens.inset,
        "bars": len(wood.bars),
        "bar_length": wood.bars[0].plank.length if wood.bars else 0,
        "screws": wood.screw_count,
        "feet": 2 * count or 4 * wood.panels,
    }


def _of_screws(panel: Panel, words: Wording) -> Figures:
    screws = panel.screws
    if screws is None:
        return {"foot": _FOOT}
    gauge = screws.gauge
    drills = gauge.pilot, gauge.hardwood_pilot, *screws.drills
    return {
        "screw": screws.length,
        "gauge": gauge.name,
        "holes": len(screws.holes),
        "pilot": gauge.pilot,
        "hardwood_pilot": gauge.hardwood_pilot,
        "pilot_depth": screws.length,  # through the batten, and as deep as the screw will go
        "clearance": gauge.clearance,
        "drills": [words.format_field(drill, "drill") for drill in drills],
        "slot": screws.slot,
        "washer": screws.washer,
        "wider_batten": screws.wider_batten,
        "foot": _FOOT_OVER_HEADS if screws.washer else _FOOT,
    }


def _of_blanks(job: LaserJob, words: Wording) -> Figures:
    work, panel = job.wood, job.wood.panel
    return {
        "blank": work.blanks[0].size,
        "blanks": work.blank_count,
        "own_blanks": len(work.sources),
        "to_buy": work.to_buy,
        "used": _by_row(list(dict.fromkeys(work.sources)), "sheet", words),
        "files_to_cut": len(work.blanks),
        "bar": work.blanks[0].reference.width,
        "kerf": work.kerf,
        "kerf_slack": _KERF_SLACK,
        "trial": _TRIAL[words.units],
        "tiles_a_board": len(panel.tiles),
        "all_tiles": part_names(panel.tiles),
        "all_strips": part_names(panel.strips),
        "feet": 4 * job.face.sections * job.boards,
        "foot": _FOOT,
        "fine_sandpaper": how_many_cover(job.boards * job.face.width * job.face.length, _SANDED),
    }


def _of_pawns(job: Job, words: Wording) -> Figures:
    pawns, sawn = job.pawns, job.pawns.sawn
    found: Figures = {
        **pawns.figures,
        "source": pawns.source or "any",
        "per_side": pawns.per_side,
        "playing": 2 * pawns.per_side,
        "with_spares": pawns.with_spares,
        "spares": pawns.with_spares - 2 * pawns.per_side,
        "plates": job.plates,
        "least_pawn": pawns.suitable[0],
        "most_pawn": pawns.suitable[1],
        "laser_thickness": _LASER_SHEET,
    }
    if sawn:
        found |= {"pawn": sawn.side, "corner": sawn.corner}
        found["pawn_planks"] = _by_row(sawn.whole_planks, job.wood.form, words)
    if sticks := sawn and sawn.sticks:
        found |= {"sticks": sticks.count, "stick_length": sticks.length, "slice": sticks.slice}
    return found


def _spare_length(job: SawnJob) -> float:
    """How much shorter the pieces could be, and still hold the whole drawing and the battens."""
    face, panel = job.face, job.wood.panel
    drawing = (
        face.grid.width + 2 * face.case.right,
        (face.grid.height + face.line_width) / face.sections,
    )
    spare = panel.along - by_layout(panel.layout, *drawing)[1]
    return round_down(min([spare, *panel.battens.starts[:1]]), 1)


def _straightedge(job: SawnJob, words: Wording) -> float:
    """For the longest cut or line."""
    wood, step = job.wood, _RULES[words.units]
    widest = max(cutting.plank.width for cutting in wood.planks)
    longest = max(wood.panel.along + wood.allowance, *job.face.size, widest)
    return how_many_cover(longest, step) * step


def _by_row(planks: Sequence[Plank], form: str, words: Wording) -> list[str]:
    rows = groupby(sorted(planks, key=lambda plank: plank.number), key=lambda plank: plank.row)
    return _some((called(list(row), form, words) for _, row in rows), words)


def _some(names: Iterable[str], words: Wording) -> list[str]:
    listed = list(names)
    if len(listed) > _MOST_NAMED + 1:
        listed[_MOST_NAMED:] = [words("plan.cutting.others", count=len(listed) - _MOST_NAMED)]
    return listed
