"""The game, against the native engine."""

from random import Random

import pytest
from playwright.sync_api import expect

from coucou_build import Position
from coucou_build.game.computer import choose


@pytest.fixture
def page(visitor):
    visitor.page.select_option("#opponent", "")
    visitor.page.click("#new-game")
    expect(visitor.page.locator("#undo")).to_be_disabled()
    return visitor.page


def square(page, name):
    return page.locator(f"[data-square={name}]")


def squares(page, selector):
    return set(page.eval_on_selector_all(selector, "all => all.map((one) => one.dataset.square)"))


def test_two_friends_play_to_the_end_by_mouse_and_by_touch(page):
    position, random = Position.start(), Random(3)
    while not position.outcome:
        legal = position.legal_moves()
        is_green = position.turn == "green"
        move = choose(position, "medium", random) if is_green else random.choice(legal)
        assert squares(page, ".movable") == {str(one.origin) for one in legal}
        touch = square(page, move.origin).click if is_green else square(page, move.origin).tap
        touch()
        assert squares(page, ".target") == {str(m.target) for m in legal if m.origin == move.origin}
        square(page, move.target).click()
        expect(page.locator("#turn")).to_contain_text(f"played {move}.")
        position = position.play(move)
    assert squares(page, "[data-egg=red]") == {
        str(at) for at, side in position.eggs().items() if side == "red"
    }
    expect(page.locator("#turn")).to_contain_text("Green wins")


def test_by_keyboard_and_a_broken_rule_is_named(page):
    page.focus("#opponent")
    for key in ("Tab", "Enter", "ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#turn .refusal")).to_contain_text("one square")
    for key in ("ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#turn")).to_contain_text("Green played")
    assert len({name for name in squares(page, "[data-egg=green]") if name.endswith("3")}) == 1


def test_the_computer_answers_and_a_move_is_taken_back(page, visitor):
    page.select_option("#opponent", "medium")
    page.select_option("#seat", "red")
    expect(page.locator("#turn")).to_contain_text("Green played")
    assert square(page, "e12").bounding_box()["y"] > square(page, "e1").bounding_box()["y"]
    opening = visitor.reads("#turn")
    square(page, "a11").click()
    visitor.assert_accessible()
    square(page, "a10").click()
    expect(square(page, "a10")).to_have_attribute("data-egg", "red")
    expect(page.locator("#turn")).to_contain_text("Red to move")
    page.click("#undo")
    expect(square(page, "a11")).to_have_attribute("data-egg", "red")
    assert visitor.reads("#turn") == opening


def test_the_rules_are_the_projects(page, visitor):
    visitor.follow("rules.capture=optional")
    expect(page.locator("#rules")).to_contain_text("You never have to capture")
