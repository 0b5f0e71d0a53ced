"""What is true of a job, and how much there is to do: the terms of `templates/steps.toml`."""

from coucou_build.design.face import CRAMPED_SQUARE
from coucou_build.design.job import Job, Pawns
from coucou_build.design.laser.work import Laserwork
from coucou_build.design.pawns.sawn import SawnPawns
from coucou_build.design.wood.cutting import Cutting
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.geometry import drop_noise

_SWALLOWABLE = 45  # a pawn narrower than this gets the plainer warning
_METRE = 1000


def facts(job: Job) -> frozenset[str]:
    board = {
        "halves": job.face.sections > 1,
        "coordinates": bool(job.face.coordinates),
        "several": job.boards > 1,
        "small": job.face.square < CRAMPED_SQUARE,
    }
    wood = _of_wood(job.wood) if isinstance(job.wood, Woodwork) else _of_blanks(job.wood)
    known = board | wood | _of_pawns(job.pawns)
    return frozenset(fact for fact, is_true in known.items() if is_true)


def quantities(job: Job) -> dict[str, float]:
    """For the whole kit."""
    of_any = {
        "kit": 1,
        "boards": job.boards,
        "square_metres": job.boards * job.face.width * job.face.length / _METRE**2,
        "sawn_pawns": job.pawns.with_spares,
    }
    if isinstance(job.wood, Woodwork):
        return of_any | _to_saw(job.wood, job.pawns.sawn)
    return of_any | _to_burn(job.wood)


def _to_saw(wood: Woodwork, sawn: SawnPawns | None) -> dict[str, float]:
    panel, blanks = wood.panel, sawn.blanks if sawn else ()
    crosscuts = [
        c.plank.width for c in wood.planks for _ in range(len({cut.start for cut in c.cuts}) + 1)
    ]
    rips = sum(piece.rip_count for piece in panel.pieces) * wood.panels
    return {
        "panels": wood.panels,
        "planks": len(wood.planks),
        "pieces": len(panel.pieces) * wood.panels,
        "crosscuts": len(crosscuts),
        "crosscut_metres": sum(crosscuts) / _METRE,
        "rips": rips,
        "rip_metres": rips * panel.along / _METRE,
        "trim_metres": wood.trimmed_ends * wood.panels * panel.across / _METRE,
        "battens": len(panel.battens.starts) * wood.panels,
        "screws": wood.screw_count,
        "pawn_strips": sum(blank.strips * len(blank.planks) for blank in blanks),
    }


def _to_burn(work: Laserwork) -> dict[str, float]:
    parts = [cut.part for blank in work.blanks for cut in blank.cuts]
    swept = sum(part.length * part.width for part in parts if not part.UNDERNEATH)
    of_one_game = {
        "blanks": len(work.blanks),
        "tiles": len(work.panel.tiles),
        "strips": len(work.panel.strips),
        "engraved_square_metres": swept / _METRE**2,
        "cut_metres": sum(2 * (part.length + part.width) for part in parts) / _METRE,
    }
    return {name: work.boards * each for name, each in of_one_game.items()}


def _of_blanks(work: Laserwork) -> dict[str, bool]:
    tiles, blank = work.panel.tiles, sorted(work.blanks[0].size)
    return dict.fromkeys((work.tool, work.kind), True) | {
        "one_tile": len(tiles) == 1,
        "joints": len(tiles) > len({tile.section for tile in tiles}),
        "own_sheets": bool(work.sources),
        "sheets_to_buy": bool(work.to_buy),
        "large_sheets": any(sorted((s.length, s.width)) != blank for s in work.sources),
        "flaws": any(sheet.avoid for sheet in work.sources),
    }


def _of_wood(wood: Woodwork) -> dict[str, bool]:
    panel, pieces, screws = wood.panel, wood.panel.pieces, wood.panel.screws
    has_joints = len(pieces) > 1
    named = (wood.form, wood.kind, wood.edge, wood.tool, panel.layout, panel.fixing)
    return dict.fromkeys(named, True) | {
        "tongued": wood.profiled,
        "joints": has_joints,
        "glued": has_joints and not wood.profiled,
        "face_down": wood.face_down,
        "flaws": any(cutting.plank.avoid for cutting in wood.planks),
        "trim_both": wood.trimmed_ends == 2,
        "trim_one": wood.trimmed_ends == 1,
        "trim_none": wood.trimmed_ends == 0,
        "shared_cuts": any(_share_a_cut(cutting, wood.saw.kerf) for cutting in wood.planks),
        "ripped": any(piece.rip_count for piece in pieces),
        "rows": any(cut.across for cutting in wood.planks for cut in cutting.cuts),
        "tongue_alone": wood.profiled and pieces[-1].tongue_rip == 0 and not pieces[-1].lacks,
        "lost_edge": any(piece.lacks for piece in pieces),
        "butt_joint": wood.profiled and any(piece.tongue_rip for piece in pieces[:-1]),
        "battens": bool(panel.battens.starts),
        "bars_to_buy": bool(wood.bars) and not wood.own_bars,
        "screws": screws is not None,
        "washers": bool(screws and screws.washer),
        "wider_batten": bool(screws and screws.wider_batten),
    }


def _share_a_cut(cutting: Cutting, kerf: float) -> bool:
    ends = {drop_noise(cut.start + cut.length + kerf) for cut in cutting.cuts}
    return any(cut.start in ends for cut in cutting.cuts)


def _of_pawns(pawns: Pawns) -> dict[str, bool]:
    sawn = pawns.sawn
    return {
        f"{pawns.source or 'any'}_pawns": True,
        "offcut_pawns": bool(sawn and sawn.blanks),
        "planks_for_pawns": bool(sawn and sawn.whole_planks),
        "sliced_pawns": bool(sawn and sawn.sticks),
        "swallowable": pawns.narrowest < _SWALLOWABLE,
    }
