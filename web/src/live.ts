// Keeps the page in step with the address: one redraw at a time, always of the latest fields.

import { goLive, working } from "./activity";
import * as address from "./address";
import * as banner from "./banner";
import type { Fields, Problem, View } from "./calls";
import { listFiles } from "./downloads";
import { setDefaults } from "./form/form";
import { clearProblem, showProblem } from "./form/problem";
import { layTable } from "./game/game";
import { showNoBoard, showView } from "./preview";
import { call, onStarting, Refusal } from "./runtime/python";
import { edition, language } from "./words";

const TYPING_MS = 450; // "1" is refused on the way to "150 cm", and nobody needs to hear it
const narrow = matchMedia("(max-width: 34rem)");
let changes = 0;
let typedAt = Number.NEGATIVE_INFINITY;
let isRedrawing = false;
let isStarting = false;

/** What can be shown with no Python: the documented board, unless the link asks for another. */
export function showStart(): void {
  const start = narrow.matches ? edition().narrow : edition().wide;
  if (address.fields().every(([key]) => key === "lang")) showView(start);
  else showNoBoard("awaited");
}

export function redraw(typed = false): void {
  changes += 1;
  if (typed) typedAt = performance.now();
  if (isRedrawing) return;
  isRedrawing = true;
  working(catchUp).catch((error) => banner.failed(error, redraw, "start_failed"));
}

async function catchUp(): Promise<void> {
  try {
    for (let drawn = 0; drawn !== changes; ) {
      drawn = changes;
      const [fields, lang] = [address.fields(), language()];
      const answer = await viewOf(fields);
      if (isStarting) banner.hide();
      isStarting = false;
      if (lang !== language()) continue;
      if ("board" in answer) accept(answer, fields);
      else if (await isSettled(drawn)) refuse(answer);
    }
    goLive();
  } finally {
    isRedrawing = false;
  }
}

async function viewOf(fields: Fields): Promise<View | Problem> {
  try {
    return await call("view", fields, { narrow: narrow.matches });
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    showNoBoard("failed");
    throw error;
  }
}

/** Waits for a pause in the typing. False as soon as another change comes. */
async function isSettled(change: number): Promise<boolean> {
  while (change === changes && performance.now() < typedAt + TYPING_MS) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return change === changes;
}

function accept(view: View, fields: Fields): void {
  clearProblem();
  showView(view);
  setDefaults(view);
  listFiles(view.files);
  layTable(fields);
}

function refuse(problem: Problem): void {
  showNoBoard("refused");
  setDefaults();
  showProblem(problem);
  layTable();
}

onStarting((loaded, total) => {
  isStarting = true;
  banner.downloading("starting")(loaded, total);
});
narrow.addEventListener("change", () => redraw());
