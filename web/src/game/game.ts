// A game between two people, or against the computer. It survives a reload.

import * as banner from "../banner";
import type { Calls, Fields, Game, Side, Table } from "../calls";
import { byId, fill, h, onClick } from "../dom";
import { call, Refusal } from "../runtime/python";
import { site } from "../site";
import { language, say } from "../words";
import { Board } from "./board";
import { showRules } from "./rules";

const SAVED = "coucou game";
const PAUSE_MS = 400; // before the computer's move, and before a new board is laid
const opponent = byId<HTMLSelectElement>("opponent");
const seat = byId<HTMLSelectElement>("seat");

let fields: Fields = []; // of the last project that gave a board
let table: Table;
let board: Board;
let game: Game = site.game;
let moves: string[] = [];
let picked: string | undefined;
let refusal: string | undefined; // of the last move tried
let isAsking = false;
let asked = 0;
let laying: number | undefined;

const ownSide = (): Side => (opponent.value && seat.value === "red" ? "red" : "green");
const isComputersTurn = () => Boolean(opponent.value) && !game.outcome && game.turn !== ownSide();
const ownMoves = () => (isAsking || isComputersTurn() ? [] : game.legal);

/** It waits for a pause, so that it never holds up a redraw. With no fields, the last stay. */
export function layTable(accepted = fields): void {
  fields = [...accepted.filter(([key]) => key !== "lang"), ["lang", language()]];
  clearTimeout(laying);
  laying = setTimeout(async () => {
    try {
      const laid = await call("table", fields, {});
      if (JSON.stringify(laid) !== JSON.stringify(table)) setTable(laid);
      if (!isAsking) await ask({});
    } catch (error) {
      banner.failed(error, () => layTable());
    }
  }, PAUSE_MS);
}

export function setTable(laid: Table): void {
  const focused = document.querySelector<HTMLElement>("#game :focus")?.dataset.square;
  table = laid;
  board = new Board(table, ownSide(), pick);
  showRules(table.rules);
  show();
  if (focused) board.focus(focused);
}

/** Sends the moves so far, and maybe one more. Only the latest question's answer counts. */
async function ask(more: Omit<Calls["game"][0], "moves">): Promise<void> {
  const question = ++asked;
  const isAMove = Boolean(more.attempt ?? more.level);
  if (isAMove) refusal = undefined;
  isAsking = isAMove;
  try {
    const answer = await call("game", fields, { moves, ...more });
    if (question !== asked) return;
    if (answer.moves.length !== game.moves.length) picked = undefined;
    game = answer;
    if (isAMove) moves = game.moves;
    save();
  } catch (error) {
    if (question !== asked) return;
    if (!(error instanceof Refusal)) {
      isAsking = false;
      return banner.failed(error, () => ask(more));
    }
    refusal = say("not_played", { why: error.message });
  }
  isAsking = false;
  show();
  if (isAMove && !refusal) board.slide(game.last);
  if (isComputersTurn()) {
    setTimeout(() => question === asked && ask({ level: opponent.value }), PAUSE_MS);
  }
}

/** A move that is not marked goes to Python all the same, which says what rule it breaks. */
function pick(square: string | undefined): void {
  if (!ownMoves().length) return;
  refusal = undefined;
  if (!square || square === picked) picked = undefined;
  else if (game.eggs[square] === game.turn) picked = square;
  else if (picked) return void ask({ attempt: `${picked}-${square}` });
  show();
}

function show(): void {
  const legal = ownMoves();
  const mustPass = legal.some((move) => !move.squares.length);
  board.show(game, legal, picked);
  byId("pass").hidden = !mustPass;
  byId("seat-field").hidden = !opponent.value;
  byId<HTMLButtonElement>("undo").disabled = lastOwnTurn() < 0;

  const [last, side] = [game.moves.at(-1), say(game.turn === "green" ? "red" : "green")];
  const isForced = legal.length > 0 && legal.every((move) => move.captures);
  const remarks = [
    last && say(game.last.length ? "played" : "passed", { side, move: last }),
    mustPass && say("must_pass"),
    isForced && say("must_capture"),
  ];
  const turn = isComputersTurn() ? say("thinking") : say("to_move", { side: say(game.turn) });
  byId("turn").dataset.side = game.outcome ? "" : game.turn;
  fill(
    byId("turn"),
    h("b", {}, game.outcome ?? turn),
    " ",
    h("span", { class: refusal && "refusal" }, refusal ?? remarks.filter(Boolean).join(" ")),
  );
}

/** How many moves had been made then. Green makes the first. */
function lastOwnTurn(): number {
  const before = game.moves.length - 1;
  const wasOwn = !opponent.value || (before % 2 === 0) === (ownSide() === "green");
  return wasOwn ? before : before - 1;
}

function goBackTo(count: number): void {
  moves = game.moves.slice(0, count);
  picked = refusal = undefined;
  ask({});
}

function save(): void {
  try {
    sessionStorage.setItem(SAVED, JSON.stringify([moves, opponent.value, seat.value]));
  } catch {} // storage is off: the game goes on, and a reload ends it
}

function restore(): void {
  try {
    const saved = sessionStorage.getItem(SAVED);
    if (saved) [moves, opponent.value, seat.value] = JSON.parse(saved);
  } catch {}
}

restore();
onClick("pass", () => ask({ attempt: game.legal[0]?.text }));
onClick("undo", () => goBackTo(lastOwnTurn()));
onClick("new-game", () => goBackTo(0));
for (const menu of [opponent, seat]) {
  menu.addEventListener("change", () => {
    setTable(table);
    ask({});
  });
}
