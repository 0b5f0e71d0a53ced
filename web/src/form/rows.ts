// The rows of stock. A row exists as long as the address has one of its keys, even empty.

import * as address from "../address";
import type { Fields } from "../calls";
import { button, byId, fill, goTo, h } from "../dom";
import type { Field } from "../site";
import { edition, say } from "../words";
import { type Defaults, fieldFor } from "./field";

const AT_A_TIME = 20; // a list may have two thousand
const OF_A_ROW = /^stock\.([1-9]\d{0,8})\.(.+)$/;
let shown = AT_A_TIME;
const revealed = new Set<number>();

export function placeOf(key: string): { row: number; name: string } | undefined {
  const [, row, name] = OF_A_ROW.exec(key) ?? [];
  return name ? { row: Number(row), name } : undefined;
}

export function cellName(field: Field): string {
  return field.key.replace(/.*\./, "");
}

/** Each row's texts by name, in the order of their numbers. */
function rows(fields = address.fields()): Map<number, Map<string, string>> {
  const found = new Map<number, Map<string, string>>();
  for (const [key, text] of fields) {
    const place = placeOf(key);
    if (place) found.set(place.row, (found.get(place.row) ?? new Map()).set(place.name, text));
  }
  return new Map([...found].sort(([first], [second]) => first - second));
}

export function hasRows(): boolean {
  return address.fields().some(([key]) => placeOf(key));
}

/** Has a row drawn next time, however far down the list it is. */
export function reveal(row: number): void {
  revealed.add(row);
}

export function drawRows(): void {
  const all = [...rows()];
  const drawn = all.filter(([number], place) => place < shown || revealed.has(number));
  const showMore = () => {
    shown += 5 * AT_A_TIME;
    address.replace(address.fields());
  };
  fill(
    byId("rows"),
    ...drawn.map(([number, texts]) => row(number, texts)),
    drawn.length < all.length &&
      button({ class: "quiet" }, showMore, say("all_rows", { count: all.length })),
  );
}

function row(number: number, texts: Map<string, string>): HTMLElement {
  const { cells, foldedCells } = edition().form;
  const text = (field: Field) => texts.get(cellName(field)) ?? "";
  const cell = (field: Field) => fieldFor(field, `stock.${number}.${cellName(field)}`, text(field));
  const removal = { class: "remove", "aria-label": say("remove_row", { number }) };
  const details = foldedCells.map(text).filter(Boolean).join(" · ");
  return h(
    "fieldset",
    { class: "row" },
    h("legend", {}, h("span", { class: "unseen" }, say("row", { number }))),
    h("span", { class: "disc", "aria-hidden": "true" }, `${number}`),
    h("div", { class: "fields sizes" }, ...cells.map(cell)),
    button(removal, () => remove(number), "×"),
    h(
      "details",
      {},
      h("summary", {}, details || say("row_details")),
      h("div", { class: "fields" }, ...foldedCells.map(cell)),
    ),
  );
}

/** The planks that were described become the first row, so that nothing typed is lost. */
export function addRow(defaults: Defaults): void {
  const fields = hasRows() ? address.fields() : inRows(defaults);
  const last = [...rows(fields)].at(-1);
  let number = last?.[0] ?? 0;
  if (!last || [...last[1].values()].some(Boolean)) {
    number += 1;
    fields.push([`stock.${number}.length`, ""]);
  }
  reveal(number);
  address.replace(fields);
  goTo(byId(`key-stock.${number}.length`), "nearest");
}

function inRows({ standing, listed }: Defaults): Fields {
  const { sizes, pileKeys } = edition().form;
  const text = (key: string) => address.get(key) || (standing[key] ?? "").replace(/\s/g, " ");
  const first: Fields = sizes
    .filter(({ key }) => pileKeys.includes(key))
    .map((field) => [`stock.1.${cellName(field)}`, text(field.key)]);
  const others = address.fields().filter(([key]) => !pileKeys.includes(key));
  return [...others, ...(listed.length ? listed : first)];
}

function remove(gone: number): void {
  const kept = [...rows().keys()].filter((number) => number !== gone);
  const numbers = new Map(kept.map((number, place) => [number, place + 1]));
  address.replace(
    address.fields().flatMap(([key, text]): Fields => {
      const place = placeOf(key);
      if (!place) return [[key, text]];
      return place.row === gone ? [] : [[`stock.${numbers.get(place.row)}.${place.name}`, text]];
    }),
  );
  byId("add-row").focus();
}
