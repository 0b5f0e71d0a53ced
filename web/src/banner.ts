// The strip at the foot of the window: what is under way, what came of it, or why it failed.

import { button, byId, fill, h, onClick } from "./dom";
import { DownloadError } from "./runtime/assets";
import { Refusal } from "./runtime/python";
import { megabytes, say } from "./words";

const banner = byId("banner");
const bar = byId<HTMLProgressElement>("progress");
const BRIEFLY_MS = 5000;
let timer: number | undefined;

function show(kind: "busy" | "done" | "failed", text: string, ...actions: Node[]): void {
  clearTimeout(timer);
  banner.dataset.kind = kind;
  byId("status").textContent = kind === "failed" ? "" : text;
  byId("failure").textContent = kind === "failed" ? text : "";
  fill(byId("banner-actions"), ...actions);
}

export function hide(): void {
  show("done", "");
  delete banner.dataset.kind;
}

export function progress(text: string, done: number, total: number): void {
  show("busy", text);
  bar.max = total;
  bar.value = done;
}

/** The sentence takes the bytes so far, and in all. */
export function downloading(sentence: string): (loaded: number, total: number) => void {
  return (loaded, total) =>
    progress(say(sentence, { loaded: megabytes(loaded), total: megabytes(total) }), loaded, total);
}

export function briefly(text: string): void {
  show("done", text);
  timer = setTimeout(hide, BRIEFLY_MS);
}

export function offer(text: string, url: string, name: string): HTMLAnchorElement {
  const link = h("a", { href: url, download: name }, name);
  show("done", text, link);
  return link;
}

export function failed(error: unknown, retry: () => void, lost = "fetch_failed"): void {
  const again = () => {
    hide();
    retry();
  };
  const actions = [button({ id: "retry" }, again, say("retry"))];
  let text = say("unexpected", { reason: error instanceof Error ? error.message : `${error}` });
  if (error instanceof Refusal) text = error.message;
  if (error instanceof DownloadError) {
    text = say(error.gone ? "outdated" : lost);
    if (error.gone) actions.unshift(button({}, () => location.reload(), say("reload")));
  }
  show("failed", text, ...actions);
}

onClick("banner-close", hide);
