// The kit's files: their list, and the making of one or of a zip.

import { working } from "./activity";
import * as address from "./address";
import * as banner from "./banner";
import type { KitFile } from "./calls";
import { button, byId, fill, h, onClick } from "./dom";
import { goToProblem } from "./form/problem";
import { assetsOf, lacking, weight } from "./runtime/assets";
import { call, install, Refusal } from "./runtime/python";
import { megabytes, say } from "./words";

type Choice = (file: KitFile, place: number) => boolean;

const OFFERS: Record<string, { chosen: Choice; zip?: string }> = {
  "open-plan": { chosen: (_, place) => place === 0 },
  download: { chosen: (file) => !file.solid, zip: "coucou-paper-kit.zip" },
  "download-all": { chosen: () => true, zip: "coucou-kit.zip" },
};
let files: KitFile[] = [];
let listed = "";
let queue = Promise.resolve();
const queued = new Set<string>();

export function listFiles(current: KitFile[]): void {
  files = current;
  if (listed === JSON.stringify(files)) return;
  listed = JSON.stringify(files);
  const parts = [...new Set(files.map((file) => file.part))];
  fill(
    byId("files"),
    ...parts.map((part) => {
      const own = files.filter((file) => file.part === part);
      const size = own.some((file) => file.solid) && h("p", { id: "solids-size", class: "hint" });
      return h("div", {}, h("h4", {}, part), size, h("ul", {}, ...own.map(item)));
    }),
  );
  tellSizes();
}

function item({ path, label, solid }: KitFile): HTMLElement {
  const attributes = { "data-path": path, "aria-describedby": solid && "solids-size" };
  const action = () => order(path, (file) => file.path === path);
  const name = h("small", {}, path.replace(/.*\//, ""));
  return h("li", {}, button(attributes, action, h("span", {}, label), " ", name));
}

function needsOf(some: KitFile[]): string[] {
  return [...new Set(some.flatMap((file) => file.needs))];
}

/** Says what each button would download, before it is pressed. */
async function tellSizes(): Promise<void> {
  const missing = await lacking(assetsOf(needsOf(files)));
  const tell = (id: string, chosen: Choice) => {
    const needed = assetsOf(needsOf(files.filter(chosen)));
    const size = weight(needed.filter((asset) => missing.includes(asset)));
    const sentence = size ? say("to_load", { size: megabytes(size) }) : say("loaded");
    document.getElementById(`${id}-size`)?.replaceChildren(sentence);
  };
  for (const [id, { chosen }] of Object.entries(OFFERS)) tell(id, chosen);
  tell("solids", (file) => file.solid);
}

/** Orders take turns, and a second click on the same button adds none. */
function order(name: string, chosen: Choice, zip?: string): void {
  if (queued.has(name)) return;
  queued.add(name);
  const before = queue;
  queue = working(async () => {
    await before;
    try {
      await make(chosen, zip);
    } catch (error) {
      banner.failed(error, () => order(name, chosen, zip));
    } finally {
      queued.delete(name);
      await tellSizes();
    }
  });
}

async function make(chosen: Choice, zip?: string): Promise<void> {
  const fields = address.fields();
  // The list on the page may be that of a board before the last keystroke.
  const view = await call("view", fields, { narrow: false }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const wanted = view?.files.filter(chosen) ?? [];
  if (!wanted.length) return goToProblem();
  await install(needsOf(wanted), banner.downloading("fetching"));
  for (const [place, { path, solid }] of wanted.entries()) {
    banner.progress(say(solid ? "making_solids" : "making", { path }), place + 0.5, wanted.length);
    const data = await call("file", fields, { path });
    if (!zip) return deliver(data, path.replace(/.*\//, ""));
  }
  const paths = wanted.map((file) => file.path);
  if (zip) deliver(await call("archive", fields, { paths }), zip);
}

/** A PDF opens in a tab if the browser still allows it. Any other file is saved. */
export function deliver(data: Uint8Array<ArrayBuffer>, name: string): void {
  const isPdf = name.endsWith(".pdf");
  const type = isPdf ? "application/pdf" : "application/octet-stream";
  const url = URL.createObjectURL(new Blob([data], { type }));
  const link = banner.offer(say("made"), url, name);
  const mayOpen = isPdf && navigator.pdfViewerEnabled && navigator.userActivation?.isActive;
  if (!(mayOpen && open(url))) link.click();
}

for (const [id, { chosen, zip }] of Object.entries(OFFERS)) {
  onClick(id, () => order(id, chosen, zip));
}
