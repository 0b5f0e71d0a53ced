// Shows what needs no Python, then starts it.

import * as address from "./address";
import { byId, goTo } from "./dom";
import { listFiles } from "./downloads";
import "./files";
import { drawForm, setDefaults } from "./form/form";
import { clearProblem } from "./form/problem";
import { setTable } from "./game/game";
import { redraw, showStart } from "./live";
import { edition, language, translate } from "./words";

let drawnIn: string | undefined;

function draw(): void {
  clearProblem();
  translate();
  drawForm();
  if (language() !== drawnIn) {
    // The documented board's, until Python answers. It may refuse the project.
    drawnIn = language();
    setDefaults(edition().wide);
    listFiles(edition().wide.files);
    setTable(edition().table);
  }
  if (document.body.dataset.state === "loading") showStart();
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
