// Makes elements. A string is always text: nothing here, or elsewhere, sets innerHTML.

import type { Drawing, Markup } from "./calls";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(attributes: Attributes, action: () => void, ...children: Child[]) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Kind;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** Keeps bold type and line breaks. Any other tag leaves only its text. */
export function markup(sentence: Markup): (Node | string)[] {
  const { body } = new DOMParser().parseFromString(sentence, "text/html");
  return [...body.childNodes].flatMap<Node | string>((node) => {
    const text = node.textContent ?? "";
    if (node.nodeName === "BR") return [" ", h("br")]; // or, read as text, two figures join
    return node.nodeName === "B" ? h("b", {}, text) : text;
  });
}

/** One millimetre of the drawing takes `--mm` in the style sheet, where that is used. */
export function drawing(svg: Drawing): SVGElement {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const element = document.importNode(root, true) as Element as SVGElement;
  element.style.setProperty("--width", `${Number.parseFloat(root.getAttribute("width") ?? "")}`);
  return element;
}

/** Unfolds what hides an element, and brings it into view with the focus. */
export function goTo(element: HTMLElement, block: ScrollLogicalPosition = "center"): void {
  unfold(element);
  element.scrollIntoView({ block });
  element.focus({ preventScroll: true });
}

export function unfold(element: Element): void {
  const fold = element.parentElement?.closest("details");
  if (fold) {
    fold.open = true;
    unfold(fold);
  }
}
