// What comes in and goes out besides the kit: lists, project files and the link.

import { working } from "./activity";
import * as address from "./address";
import * as banner from "./banner";
import { byId, fill, goTo, h, onClick } from "./dom";
import { deliver } from "./downloads";
import { startFrom } from "./form/form";
import { goToProblem, showProblem } from "./form/problem";
import { call, Refusal } from "./runtime/python";
import { edition, say } from "./words";

const listFile = byId<HTMLInputElement>("list-file");
const pasted = byId<HTMLTextAreaElement>("list-text");
const projectFile = byId<HTMLInputElement>("open");

/** A refusal goes beside the control, and the project stays as it was. */
async function attempt(control: HTMLElement | undefined, task: () => Promise<void>) {
  try {
    await working(task);
  } catch (error) {
    if (!(error instanceof Refusal)) return banner.failed(error, () => attempt(control, task));
    showProblem(error.problem, control);
    goToProblem();
  }
}

/** One byte more than the limit is enough for Python to refuse a file of any size. */
function head(file: Blob): Promise<ArrayBuffer> {
  return file.slice(0, edition().form.mostBytes + 1).arrayBuffer();
}

function useList(list: Blob, name: string, control: HTMLElement): void {
  attempt(control, async () => {
    const { fields, notes } = await call("list", address.fields(), { name }, await head(list));
    address.replace(fields);
    fill(byId("list-notes"), ...notes.map((note) => h("li", {}, note)));
    byId<HTMLDetailsElement>("list").open = false;
    pasted.value = "";
    goTo(byId("rows"), "nearest");
  });
}

function usePasted(text: string): void {
  if (text.trim()) useList(new Blob([text]), say("list_pasted"), pasted);
}

function openProject(file: File): void {
  attempt(projectFile, async () => {
    const { name } = file;
    const language = address.fields().filter(([key]) => key === "lang");
    const fields = await call("open", language, { name }, await head(file));
    if (fields.some(([key]) => key === "lang")) address.replace(fields);
    else startFrom(fields);
    banner.briefly(say("opened", { name }));
    goTo(byId("wood"), "start");
  });
}

function onFile(input: HTMLInputElement, use: (file: File) => void): void {
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) use(file);
    input.value = ""; // or the same file, once corrected, could not be chosen again
  });
}

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(address.link());
    banner.briefly(say("copied"));
  } catch {
    banner.briefly(say("not_copied"));
  }
}

onFile(listFile, (file) => useList(file, file.name, listFile));
onFile(projectFile, openProject);
onClick("list-use", () => usePasted(pasted.value));
onClick("share", share);
onClick("reset", () => startFrom());
onClick("save", () =>
  attempt(undefined, async () => deliver(await call("save", address.fields(), {}), "coucou.toml")),
);
address.onChange((change) => change === "replaced" && byId("list-notes").replaceChildren());

// A spreadsheet's cells may be pasted anywhere: no field takes several lines of columns.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const isTable = /\t.*\n.*\t/.test(text.slice(0, 10_000).replaceAll("\r", ""));
  if (!isTable) return;
  event.preventDefault();
  pasted.value = text;
  usePasted(text);
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  byId("drop").hidden = false;
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) byId("drop").hidden = true;
});
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  byId("drop").hidden = true;
  if (!file) return;
  event.preventDefault();
  if (/\.toml(\.txt)?$/i.test(file.name)) openProject(file);
  else useList(file, file.name, listFile);
});
