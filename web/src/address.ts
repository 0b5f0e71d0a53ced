// The project lives in the address, after the #, and nowhere else.

import type { Fields } from "./calls";

/** `typed`: one field changed under the user's hands. `replaced`: the form must be made again. */
type Change = "typed" | "replaced";

const listeners: ((change: Change) => void)[] = [];
const RETRY_MS = 2000;
let keys = read();

function read(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function fields(): Fields {
  return [...keys];
}

export function get(key: string): string {
  return keys.get(key) ?? "";
}

export function link(): string {
  const query = keys.toString();
  return location.href.replace(/#.*/, "") + (query && `#${query}`);
}

/** Null unsets the key. */
export function set(key: string, text: string | null, change: Change = "typed"): void {
  if (text === null) keys.delete(key);
  else keys.set(key, text);
  record();
  tell(change);
}

/** It is a step in the history, so the back button undoes it. */
export function replace(others: Fields): void {
  keys = new URLSearchParams(others);
  if (link() !== location.href) history.pushState(null, "", link());
  tell("replaced");
}

export function onChange(listener: (change: Change) => void): void {
  listeners.push(listener);
}

function record(): void {
  try {
    history.replaceState(null, "", link());
  } catch {
    setTimeout(record, RETRY_MS); // Safari refuses a fast typist's hundredth change in a row
  }
}

function tell(change: Change): void {
  for (const listener of listeners) listener(change);
}

addEventListener("hashchange", () => {
  keys = read();
  tell("replaced");
});
