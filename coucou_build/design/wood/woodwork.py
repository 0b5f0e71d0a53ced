"""All the woodwork of a kit: its panels, and the sawing that gives their parts."""

from msgspec import Struct

from coucou_build.design.face import Face
from coucou_build.design.shop import shop
from coucou_build.design.wood.battens import lay_battens, saw_bars
from coucou_build.design.wood.cutting import Cutting, Saw
from coucou_build.design.wood.fastening import choose_screws
from coucou_build.design.wood.panel import Panel
from coucou_build.design.wood.planks import Plank, form_of
from coucou_build.design.wood.shortage import shortage
from coucou_build.design.wood.sizing import Sizing

_MOST_ALLOWANCE = 10
_CUT_UPWARDS = ("circular", "jigsaw")


class Woodwork(Struct, frozen=True):
    kind: str
    edge: str
    tool: str
    saw: Saw
    edge_trim: float
    panel: Panel
    panels: int  # for all the boards
    planks: tuple[Cutting, ...]
    spare: tuple[Plank, ...]  # of the same thickness, and not cut into
    bars: tuple[Cutting, ...]
    own_bars: bool  # or else they are to be bought

    @property
    def profiled(self) -> bool:
        return self.edge != "square"

    @property
    def form(self) -> str:
        return form_of(self.kind)

    @property
    def face_down(self) -> bool:
        """While it is sawn: teeth chip the side that they come out of."""
        return self.tool in _CUT_UPWARDS

    @property
    def allowance(self) -> float:
        return self.planks[0].cuts[0].allowance

    @property
    def trimmed_ends(self) -> int:
        """Of a panel, once it is joined."""
        return self.saw.ends_to_trim(self.allowance)

    @property
    def screw_count(self) -> int:
        screws, battens = self.panel.screws, self.panel.battens
        return len(screws.holes) * len(battens.starts) * self.panels if screws else 0


def plan_woodwork(sizing: Sizing) -> tuple[Face, Woodwork]:
    """The best board that the wood allows, or a `ProjectError` that says what is missing."""
    settings = sizing.settings
    fit = sizing.best(sizing.wished_squares(), sizing.size)
    if fit is None:
        raise shortage(sizing)
    across, along = sizing.panel_size(fit)
    pieces, cuttings = fit.supply.cut(across, along)
    if len(pieces) > 1:
        cuttings = sizing.saw.cut_long(cuttings, _MOST_ALLOWANCE, shop(settings).mark_step)
    thickness = pieces[0].thickness
    battens = lay_battens(settings, pieces, sizing.panels)
    screws = choose_screws(settings, pieces, battens)
    panel = Panel(fit.need.layout, across, along, thickness, pieces, battens, screws)
    used = {cutting.plank.number for cutting in cuttings}
    size = panel.size[0], panel.size[1] * sizing.sections
    return Face.of(sizing.board, size, fit.need.square, sizing.sections), Woodwork(
        kind=settings.planks.kind,
        edge=settings.planks.edge,
        tool=settings.saw.tool,
        saw=sizing.saw,
        edge_trim=settings.planks.edge_trim,
        panel=panel,
        panels=sizing.panels,
        planks=tuple(cuttings),
        spare=tuple(plank for plank in fit.supply.pile if plank.number not in used),
        bars=saw_bars(settings, battens, sizing.panels),
        own_bars=bool(settings.battens.bars),
    )
