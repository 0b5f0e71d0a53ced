// The board, its figures and its cutting diagrams.

import type { View } from "./calls";
import { button, byId, drawing, fill, h, markup } from "./dom";
import { goToProblem, withKeys } from "./form/problem";
import { say } from "./words";

function warning(sentence: string): HTMLElement {
  const parts = markup(sentence).flatMap((part) =>
    typeof part === "string" ? withKeys(part) : part,
  );
  return h("li", {}, ...parts);
}

/** With no board, the one that the page came with stays. */
export function showView(view: Omit<View, "board"> & Partial<View>): void {
  delete document.body.dataset.board;
  if (view.board) fill(byId("preview"), drawing(view.board));
  const fact = (sentence: string) => h("li", {}, ...markup(sentence), " ");
  fill(byId("summary"), h("ul", { class: "facts" }, ...view.facts.map(fact)));
  fill(byId("effort"), ...view.effort.map(fact));
  fill(byId("warnings"), ...view.warnings.map(warning));
  fill(
    byId("diagrams"),
    h("div", { class: "legend" }, drawing(view.legend)),
    ...view.cuts.map((cut) =>
      h("figure", {}, h("figcaption", {}, ...markup(cut.caption)), drawing(cut.drawing)),
    ),
    view.moreCuts && h("p", { class: "hint" }, say("more_cuts")),
  );
  glance(h("ul", { class: "facts" }, ...view.facts.slice(0, 2).map(fact)));
}

/** The last picture stays, faded. Its figures go: nobody must saw by them. */
export function showNoBoard(why: "refused" | "awaited" | "failed"): void {
  document.body.dataset.board = why;
  for (const id of ["summary", "effort", "warnings", "diagrams"]) byId(id).replaceChildren();
  const told = h("p", { class: "no-board" }, why !== "failed" && say(why), " ");
  glance(told.cloneNode(true));
  if (why === "refused") told.append(button({ class: "link" }, goToProblem, say("see_problem")));
  fill(byId("summary"), told);
}

/** On a phone, a small copy stays in sight above the form. */
function glance(words: Node): void {
  fill(byId("glance"), byId("preview").firstElementChild?.cloneNode(true), words);
}
