// Shows what needs no Python, then starts it.

import * as address from "./address";
import { byId, goTo } from "./dom";
import "./files";
import { drawForm } from "./form/form";
import { clearProblem } from "./form/problem";
import { setUpGame } from "./game/game";
import { redraw, showStart } from "./live";
import { translate } from "./words";

function draw(): void {
  clearProblem();
  translate();
  drawForm();
  if (document.body.dataset.state === "loading") {
    showStart();
    setUpGame();
  }
}

address.onChange((change) => {
  if (change === "replaced") draw();
  else if (document.body.dataset.state === "loading") showStart();
  redraw(change === "typed");
});
// The # holds the project, so these cannot be links.
for (const leader of document.querySelectorAll<HTMLElement>("[data-go]")) {
  leader.addEventListener("click", () => goTo(byId(leader.dataset.go ?? ""), "start"));
}

draw();
redraw();
navigator.serviceWorker?.register("offline.js").catch(() => {}); // the page then needs its host
