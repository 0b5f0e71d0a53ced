"""Seeded matches between the computer's levels, with colours swapped each game."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import median

from timing import machine

from coucou_build import Position
from coucou_build.game.computer import choose

# Player, opponent, games, and the wins that are asked for.
MATCHES = (
    ("medium", "random", 100, 95),
    ("easy", "random", 40, 21),
    ("medium", "easy", 40, 21),
    ("hard", "medium", 12, 7),
)


def game(player: str, opponent: str, seed: int) -> tuple[bool, list[float]]:
    """Whether `player` won, and how long it thought about each move that it had to choose."""
    random, position, thinking = Random(seed), Position.start(), []
    side = ("green", "red")[seed % 2]
    while moves := position.legal_moves():
        level = player if position.turn == side else opponent
        start = time.process_time()
        move = random.choice(moves) if level == "random" else choose(position, level, random)
        if level == player and len(moves) > 1:
            thinking.append(time.process_time() - start)
        position = position.play(move)
    return position.winner == side, thinking


def main() -> bool:
    print(f"{machine()}\n\n| level | against | wins | seconds a move: median | longest |")
    print("| --- " * 5 + "|")
    met = True
    with ProcessPoolExecutor() as pool:
        for player, opponent, games, asked in MATCHES:
            results = list(pool.map(game, [player] * games, [opponent] * games, range(games)))
            wins = sum(won for won, _ in results)
            times = [seconds for _, thinking in results for seconds in thinking]
            met &= wins >= asked
            spent = f"{median(times):.3f} | {max(times):.3f}"
            print(f"| {player} | {opponent} | {wins} of {games} | {spent} |", flush=True)
    return met


if __name__ == "__main__":
    sys.exit(not main())
