"""The battens under a panel, and the bars that they are cut from."""

from collections.abc import Sequence

from msgspec import Struct

from coucou_build.design.shop import shop
from coucou_build.design.wood.cutting import Cutting, Saw
from coucou_build.design.wood.parts import Batten
from coucou_build.design.wood.planks import Plank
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

    @property
    def parts(self) -> tuple[Batten, ...]:
        size = self.length, self.width, self.thickness
        return tuple(Batten(number, *size, start) for number, start in enumerate(self.starts, 1))


def lay_battens(settings: Settings, across: float, along: float) -> Battens:
    wish, sizes, count = settings.battens, shop(settings), settings.battens.per_board or 3
    length = round_down(across - 2 * _SET_BACK, sizes.cut_step)
    if count > how_many_fit(along - _SET_BACK, wish.width + _SET_BACK):
        raise ProjectError(
            "battens.crowded",
            key="battens.per_board",
            count=count,
            width=wish.width,
            along=along,
            widest=round_down((along - _SET_BACK) / count - _SET_BACK, sizes.mark_step),
        )
    # The outer two stand a tenth of the way in, so that leaning on the board does not tip it.
    tight = count * (wish.width + _SET_BACK) - _SET_BACK
    first = max(_SET_BACK, min(along / 10 - wish.width / 2, (along - tight) / 2))
    pitch = (along - 2 * first - wish.width) / (count - 1)
    starts = tuple(round_to(first + n * pitch, sizes.mark_step) for n in range(count))
    return Battens(length, wish.width, wish.thickness, drop_noise((across - length) / 2), starts)


def saw_bars(settings: Settings, battens: Battens, panels: int) -> tuple[Cutting, ...]:
    """From the user's own bars, or else from the least wood that a shop sells."""
    saw = Saw(settings.saw.kerf)  # a planed bar's ends are square already
    parts = battens.parts * panels
    purchases = [
        (bar,) * how_many_cover(len(parts), saw.fits(bar, battens.length))
        for bar in shop(settings).bars
        if saw.fits(bar, battens.length)
    ]
    cheapest = min(purchases, key=lambda bars: (drop_noise(bars[0] * len(bars)), len(bars)))
    pile = _bars(settings, settings.battens.bars or cheapest)
    given = saw.total(pile, battens.length)
    if given < len(parts):
        raise ProjectError(
            "battens.bars",
            key="battens.bars",
            needed=len(parts),
            length=battens.length,
            given=given,
            missing=len(parts) - given,
        )
    return tuple(saw.cut(saw.shortest(pile, battens.length, len(parts)), parts))


def _bars(settings: Settings, lengths: Sequence[float]) -> list[Plank]:
    section = settings.battens.width, settings.battens.thickness
    return [Plank(length, *section, number) for number, length in enumerate(lengths, 1)]
