// Puts a refusal beside the field at fault.

import * as address from "../address";
import type { Problem } from "../calls";
import { byId, fill, goTo, h, unfold } from "../dom";
import { edition } from "../words";
import { controlOf } from "./form";

const box = byId("problem");
const home = byId("problem-home");
let marked: HTMLElement | undefined;

export function clearProblem(): void {
  box.replaceChildren();
  home.append(box);
  marked?.removeAttribute("aria-invalid");
  marked?.removeAttribute("aria-errormessage");
  marked = undefined;
}

/** `beside` is for a refusal that is about no key, such as that of a file. */
export function showProblem({ text, key }: Problem, beside?: HTMLElement): void {
  clearProblem();
  marked = beside ?? (key ? controlOf(key) : undefined);
  marked?.setAttribute("aria-invalid", "true");
  marked?.setAttribute("aria-errormessage", box.id);
  const isOfTheRows = key && edition().form.pileKeys.includes(key);
  (marked?.closest(".field") ?? (isOfTheRows ? byId("rows") : undefined))?.after(box);
  unfold(box);
  // Beside its field, the key that starts a sentence is needed only by those who listen to it.
  const prefix = (marked && key && text.startsWith(key) && /^\S+\s?:\s/.exec(text)?.[0]) || "";
  const sentence = h("p", {}, ...withKeys(text.slice(prefix.length)));
  fill(box, prefix && h("span", { class: "unseen" }, prefix), sentence);
  if (marked === document.activeElement) bringIntoSight(marked);
}

/** The refusal of what is being typed may start below the window. The field itself stays in it. */
function bringIntoSight(field: HTMLElement): void {
  for (const part of [box, field]) part.scrollIntoView({ block: "nearest", behavior: "instant" });
}

export function goToProblem(): void {
  goTo(marked ?? box);
}

/** Each key that a sentence names leads to its field. */
export function withKeys(sentence: string): (Node | string)[] {
  return sentence.split(/\b([a-z]+\.[a-z_.\d]*[a-z])\b/).map((part, place) => {
    if (place % 2 === 0 || !document.getElementById(`key-${part}`)) return part;
    // A button would not flow with its sentence. The # holds the project, and names no field.
    const link = h("a", { href: address.link(), class: "key" }, part);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      goTo(byId(`key-${part}`));
    });
    return link;
  });
}
