"""Shares blocks of text and drawing between pages, so that none is left nearly empty."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.platypus import PageBreak

from coucou_build.documents.typesetting import Story, gap

_MOST_AIR = 5  # added between two blocks, on a page that has room


class Block(NamedTuple):
    """What stays on one page, unless it is taller than one."""

    story: Story
    above: float  # the gap from the block before it


def height_of(story: Story, width: float) -> float:
    """As a frame sets it: of two spaces that meet, the larger counts."""
    height, after = 0.0, 0.0
    for part in story:
        height += max(after, part.getSpaceBefore()) + part.wrap(width * mm, inf)[1]
        after = part.getSpaceAfter()
    return (height + after) / mm


def paginate(blocks: Sequence[Block], width: float, height: float) -> Story:
    """Each page starts with a page break."""
    heights = [height_of(block.story, width) for block in blocks]
    # For the blocks from each one on: the least sum of squared blanks, then how its page ends.
    best = {len(blocks): (0.0, 0, 0.0)}
    for start in reversed(range(len(blocks))):
        pages = _pages_from(start, blocks, heights, height)
        best[start] = min((blank**2 + best[end][0], end, blank) for end, blank in pages)
    story: Story = []
    start = 0
    while start < len(blocks):
        _, end, blank = best[start]
        air = min(_MOST_AIR, blank / (end - start))
        story += [PageBreak(), *blocks[start].story]
        for block in blocks[start + 1 : end]:
            story += [gap(block.above + air), *block.story]
        start = end
    return story


def _pages_from(
    start: int, blocks: Sequence[Block], heights: Sequence[float], height: float
) -> Iterator[tuple[int, float]]:
    """Each block before which a page could end, and the blank that it would leave."""
    blank = height - heights[start]
    yield start + 1, max(0, blank)
    for index in range(start + 1, len(blocks)):
        blank -= blocks[index].above + heights[index]
        if blank < 0:
            return
        yield index + 1, blank
