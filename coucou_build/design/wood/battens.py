"""The battens under the panel, and the bars that they are cut from."""

from msgspec import Struct

from coucou_build.design.panel import Panel
from coucou_build.design.shop import shop
from coucou_build.design.wood.cutting import Saw, Stock
from coucou_build.geometry import drop_noise, how_many_cover, how_many_fit, round_down, round_to
from coucou_build.notice import ProjectError
from coucou_build.project import Settings

_SET_BACK = 10  # from the panel's edges, and the least gap between two battens


class Battens(Struct, frozen=True):
    length: float
    width: float
    thickness: float
    inset: float  # from the panel's edge to a batten's end
    starts: tuple[float, ...]  # from the end of the pieces to each batten's near side
    bars: tuple[Stock, ...]

    @property
    def names(self) -> list[str]:
        return _names(len(self.starts))


def lay_battens(project: Settings, panel: Panel) -> Battens:
    wish, sizes = project.battens, shop(project)
    length = round_down(panel.across - 2 * _SET_BACK, sizes.cut_step)
    most = how_many_fit(panel.along - _SET_BACK, wish.width + _SET_BACK)
    if wish.per_board > most:
        widest = (panel.along - _SET_BACK) / wish.per_board - _SET_BACK
        raise ProjectError("battens.crowded", wish=wish, along=panel.along, widest=int(widest))
    # The outer two stand a tenth of the way in, so that leaning on the board does not tip it.
    tight = wish.per_board * (wish.width + _SET_BACK) - _SET_BACK
    first = max(_SET_BACK, min(panel.along / 10 - wish.width / 2, (panel.along - tight) / 2))
    pitch = (panel.along - 2 * first - wish.width) / (wish.per_board - 1)
    starts = tuple(round_to(first + n * pitch, sizes.mark_step) for n in range(wish.per_board))
    inset = drop_noise((panel.across - length) / 2)
    return Battens(length, wish.width, wish.thickness, inset, starts, _bars(project, length))


def _names(count: int) -> list[str]:
    return [f"B{index + 1}" for index in range(count)]


def _bars(project: Settings, length: float) -> tuple[Stock, ...]:
    saw = Saw(project.saw.kerf, end_trim=0)  # a planed bar's ends are square already
    parts = _names(project.battens.per_board) * project.boards
    purchases = [
        (bar,) * how_many_cover(len(parts), saw.yields(bar, length))
        for bar in shop(project).bars
        if saw.yields(bar, length)
    ]
    pile = project.battens.bars or min(purchases, key=lambda bars: (sum(bars), len(bars)))
    given = saw.total(pile, length)
    if given < len(parts):
        missing = len(parts) - given
        raise ProjectError(
            "battens.bars", needed=len(parts), length=length, given=given, missing=missing
        )
    return tuple(bar for bar in saw.cut(pile, length, parts) if bar.cuts)
