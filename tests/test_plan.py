import csv
import re
from decimal import Decimal
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import pdf, text_of, written


def chapters(material=""):
    """The text of each chapter, found by its bookmark."""
    document = pdf("plan.pdf", material)
    starts = [document.get_destination_page_number(mark) for mark in document.outline]
    ends = [*starts[1:], len(document.pages)]
    return [text_of(*document.pages[a:b]) for a, b in zip(starts, ends, strict=True)]


def rows(material, separator=","):
    text = written("cutlist.csv", material).decode("utf-8-sig")
    return list(csv.reader(StringIO(text), delimiter=separator))


def test_the_documented_plan():
    expected = [
        ["710 × 920 mm", "70 mm squares", "marking-kit.pdf We recommend it", "Planks 14 mm thick"],
        ["4 Planks, 1500 mm", "1 Planed bar, 2400 mm", "24 Countersunk screws", "15 % infill"],
        ["A1 1 920 × 170 × 14 mm", "B1–B3 3 690 × 45 × 14 mm", "2 planks of", "567 mm", "tongue"],
        ["Try one screw first", "Peel any underlay", "depth stop"],
        ["1050 mm", "joints fall at 170 mm, 350 mm and 530 mm", "10 670 670", "13 880"],
        ["40 in all", "octagons", "3 strips, for 30 pawns", "1 strip, for 10 pawns"],
        ["children under three", "not a certified toy", "vinyl", "A first game"],
    ]
    for chapter, facts in zip(chapters(), expected, strict=True):
        assert [fact for fact in facts if fact not in chapter] == []


def test_only_what_was_not_set_is_to_be_measured():
    first = chapters("planks.thickness=15|saw.kerf=2")[0]
    assert "Battens 45 mm wide" in first
    assert "without underlay" not in first
    assert "A saw cut" not in first


def test_a_screws_length_stands_beside_the_thicknesses_that_it_counts_on():
    text = " ".join(chapters("planks.thickness=23|battens.thickness=18"))
    mentions = re.findall(r"\b35 mm(.{70})", text)
    assert len(mentions) == 2
    assert all("planks 23 mm and battens 18 mm" in after for after in mentions)


@pytest.mark.parametrize(
    ("material", "present", "absent"),
    [
        ("planks.thickness=8", "MS-polymer", "pilot holes"),
        ("planks.kind=solid|planks.thickness=20", "Round-head screws", "Countersunk"),
        ("planks.length=895", "Dowel, Ø 40 mm", "octagons"),
        ("planks.length=940|planks.count=6|board.square=70", "spare plank", "Dowel"),
        ("planks.edge=square", "edge to edge", "tongue in the next groove"),
        ("boards=5", "cramped", "1 finished board"),
        ("units=imperial", "no. 6, 7/8 in long", " 710 "),
        ("", "Choking hazard", "can break or come loose"),
        ("board.square=80|planks.count=6", "Not for children under three", "Choking hazard"),
    ],
)
def test_the_plan_follows_the_material(material, present, absent):
    text = " ".join(chapters(material))
    assert present in text
    assert absent not in text


@pytest.mark.parametrize(
    ("material", "chapter"),
    [
        ("lang=fr|paper=Letter|planks.width=82|planks.count=12", 5),  # a long list of joints
        ("lang=fr|planks.lengths=1500;1210;940;880;620", 3),  # one diagram too many
    ],
)
def test_no_figure_is_left_alone_on_a_page(material, chapter):
    document = pdf("plan.pdf", material)
    starts = [document.get_destination_page_number(mark) for mark in document.outline]
    assert starts[chapter] - starts[chapter - 1] == 1


def test_the_english_cut_list():
    assert [row[:8] for row in rows("")[1:]] == [
        ["A1", "920", "170", "14", "Plank 1", "1500", "10", "930"],
        ["A2", "920", "180", "14", "Plank 2", "1500", "10", "930"],
        ["A3", "920", "180", "14", "Plank 3", "1500", "10", "930"],
        ["A4", "920", "180", "14", "Plank 4", "1500", "10", "930"],
        ["B1", "690", "45", "14", "Bar 1", "2400", "0", "690"],
        ["B2", "690", "45", "14", "Bar 1", "2400", "693", "1383"],
        ["B3", "690", "45", "14", "Bar 1", "2400", "1386", "2076"],
    ]


def test_the_french_cut_list_opens_in_a_french_spreadsheet():
    material = "lang=fr|planks.thickness=14.2|saw.kerf=2.4"
    assert written("cutlist.csv", material).startswith("\ufeffPièce;Longueur (mm);".encode())
    assert "|".join(rows(material, ";")[-1]) == "B3|690|45|14|Barre 1|2400|1384,8|2074,8|||0"


@settings(max_examples=40)
@given(st.floats(25, 80), st.floats(0.5, 5), st.sampled_from(["metric", "imperial"]))
def test_printed_positions_agree_with_printed_lengths(square, kerf, units):
    material = f"board.square={square:.2f}mm|saw.kerf={kerf:.2f}mm|planks.length=4m|units={units}"
    for _, length, width, thickness, _, stock, start, end, note, *_ in rows(material)[1:]:
        assert Decimal(end) - Decimal(start) == Decimal(length)
        assert all(re.fullmatch(r"\d+(\.\d{1,4})?", cell) for cell in (width, thickness, stock))
        assert not note.startswith(("=", "+", "-", "@"))
