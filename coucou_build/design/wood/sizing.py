"""The sizing rule: from a pile of planks to the square, the layout and the panel."""

from typing import NamedTuple

from coucou_build.design.panel import LAYOUTS, Panel, by_layout, least_size
from coucou_build.design.shop import shop
from coucou_build.design.wood.cutting import Saw
from coucou_build.game import Board
from coucou_build.geometry import EPSILON, Point, drop_noise, how_many_cover, smallest_where
from coucou_build.notice import Notice, ProjectError
from coucou_build.project import Settings

_WIDEST_MARGIN = 1.5  # squares


class Need(NamedTuple):
    """The least that one square and one layout ask of the planks."""

    square: float
    layout: str
    across: float
    along: float
    pieces: int  # for one board


class Sizing:
    def __init__(self, project: Settings, board: Board) -> None:
        self.project = project
        self.board = board
        self.planks = project.planks
        self.pile = project.planks.pile
        self.saw = Saw(project.saw.kerf, project.planks.end_trim)
        self.squares = sorted(shop(project).squares, reverse=True)

    def panel(self) -> Panel:
        """The best panel that the project allows, or a `ProjectError` that says what is missing."""
        wish = self.project.board
        size = (min(wish.size), max(wish.size)) if wish.size else None
        squares = [wish.square] if wish.square else self.squares
        if size:
            squares = [self._square_for(size, squares)]
        need = self._first_met(squares, size)
        if need is None:
            raise self._shortage(self._needs(squares[-1], size), size)
        return Panel.of(self.board, size or self._size(need), need.square, need.layout)

    def cover(self, pieces: int) -> float:
        return drop_noise(pieces * self.planks.width - self.planks.edge_trim)

    def pieces_across(self, width: float) -> int:
        return how_many_cover(width + self.planks.edge_trim, self.planks.width)

    def _needs(self, square: float, size: Point | None) -> list[Need]:
        needs = []
        for layout in [self.project.board.layout] if self.project.board.layout else LAYOUTS:
            across, along = by_layout(layout, *(size or least_size(self.board, square)))
            needs.append(Need(square, layout, across, along, self.pieces_across(across)))
        return needs

    def _missing(self, need: Need, extra_length: float = 0) -> int:
        """How many pieces the pile falls short by; not above zero if it suffices."""
        given = self.saw.total([plank + extra_length for plank in self.pile], need.along)
        return need.pieces * self.project.boards - given

    def _first_met(self, squares: list[float], size: Point | None = None) -> Need | None:
        needs = (need for square in squares for need in self._needs(square, size))
        return next((need for need in needs if self._missing(need) <= 0), None)

    def _square_for(self, size: Point, squares: list[float]) -> float:
        def fits(square: float) -> bool:
            width, length = least_size(self.board, square)
            return width <= size[0] + EPSILON and length <= size[1] + EPSILON

        if square := next(filter(fits, squares), None):
            return square
        largest = next(filter(fits, self.squares), None)
        raise ProjectError(
            "size.against_square" if largest else "size.too_small",
            size=size,
            square=squares[-1],
            needed=least_size(self.board, squares[-1]),
            largest=largest,
        )

    def _size(self, need: Need) -> Point:
        """As wide as the pieces cover, and with the same margins along them if the planks allow."""
        grid = self.board.files * need.square, self.board.rows * need.square
        grid_across, grid_along = by_layout(need.layout, *grid)
        across = self.cover(need.pieces)
        widest = grid_across + 2 * _WIDEST_MARGIN * need.square
        if across - widest > self.saw.kerf + EPSILON:
            across = drop_noise(widest)
        count = need.pieces * self.project.boards
        along = self.saw.longest_piece(
            self.saw.fewest(self.pile, need.along, count),
            count,
            most=grid_along + across - grid_across,
            step=shop(self.project).cut_step,
        )
        return by_layout(need.layout, across, max(along, need.along))

    def _shortage(self, needs: list[Need], size: Point | None) -> ProjectError:
        longest = max(self.pile)

        def more_planks(need: Need) -> tuple[bool, int]:
            each = self.saw.yields(longest, need.along)
            return (False, how_many_cover(self._missing(need), each)) if each else (True, 0)

        need = min(needs, key=lambda need: (more_planks(need), need.along))
        too_short, more = more_planks(need)
        best, largest = self._first_met(self.squares), "largest_unsized" if size else "largest"
        return ProjectError(
            "planks.too_short" if too_short else "planks.too_few",
            wanted=self._wanted(need, size),
            needed=len(self.pile) + more,
            have=len(self.pile),
            more=more,
            pieces=need.pieces * self.project.boards,
            piece=need.along,
            plank=need.along + 2 * self.saw.end_trim,
            longest=longest,
            short=need.along + 2 * self.saw.end_trim - longest,
            trim=self.saw.end_trim,
            best=Notice(f"planks.{largest}", square=best.square) if best else Notice("planks.none"),
            hints=[] if too_short else self._blame_trims(needs),
        )

    def _wanted(self, need: Need, size: Point | None) -> Notice:
        wanted = Notice("planks.for_size" if size else "planks.for_square", size=size, of=need)
        if self.project.boards == 1:
            return wanted
        return Notice("planks.for_boards", wanted=wanted, boards=self.project.boards)

    def _blame_trims(self, needs: list[Need]) -> list[Notice]:
        """Names a trim without which the pile would have done, and by how much it is missed."""
        both_ends = 2 * self.saw.end_trim
        short = smallest_where(
            0, both_ends, 0.01, lambda x: any(self._missing(n, x) <= 0 for n in needs)
        )
        if short <= both_ends:
            return [Notice("planks.end_trim", short=short, trim=self.saw.end_trim)]
        for need in needs:
            short = need.across - self.cover(need.pieces - 1)
            one_fewer = need._replace(pieces=need.pieces - 1)
            if short <= self.planks.edge_trim + EPSILON and self._missing(one_fewer) <= 0:
                return [Notice("planks.edge_trim", short=short, trim=self.planks.edge_trim)]
        return []
