// The language in force, and its sentences: see templates/text/*/web.toml.

import * as address from "./address";
import { type Edition, site } from "./site";

const isKnown = (lang: string) => Object.hasOwn(site.editions, lang);
const wished = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
export const browserLanguage = wished.find(isKnown) ?? "en";

export function language(): string {
  const set = address.get("lang").trim().toLowerCase();
  return isKnown(set) ? set : browserLanguage;
}

export function edition(): Edition {
  return site.editions[language()] ?? site.editions.en;
}

export function say(key: string, values: Record<string, string | number> = {}): string {
  const sentence = edition().words[key] ?? key;
  return sentence.replace(/{(\w+)}/g, (_, name: string) => `${values[name]}`);
}

export function megabytes(bytes: number): string {
  const style = { style: "unit", unit: "megabyte", minimumFractionDigits: 1 } as const;
  return (bytes / 1e6)
    .toLocaleString(language(), { ...style, maximumFractionDigits: 1 })
    .replace(" ", "\u00a0");
}

/** Puts the page's fixed text in the language in force. */
export function translate(): void {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = say(element.dataset.text ?? "");
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label ?? ""));
  }
}
