// Lays the form out from its description, and writes what is typed into the address.

import * as address from "../address";
import { button, byId, drawing, fill, h, onClick } from "../dom";
import type { Field } from "../site";
import { edition, language, say } from "../words";
import { type Control, type Defaults, fieldFor, showDefaults, textOf } from "./field";
import { addRow, cellName, drawRows, hasRows, placeOf, reveal } from "./rows";

const MOST_STRAYS = 20;
const form = byId<HTMLFormElement>("form");
const languageMenu = byId<HTMLSelectElement>("lang");
let defaults: Defaults | undefined;

export function drawForm(): void {
  const { form: described, sketch } = edition();
  const { sizes, plain, tables, pileKeys, languages, examples } = described;
  const inRows = hasRows();
  const isUseful = ({ key }: Field) => !(inRows && pileKeys.includes(key) && !address.get(key));
  const fields = (some: Field[]) => some.filter(isUseful).map((field) => fieldFor(field));
  const option = ([value, name]: [string, string]) => h("option", { value, lang: value }, name);

  fill(languageMenu, ...languages.map(option));
  languageMenu.value = language();
  fill(byId("sketch"), drawing(sketch));
  drawRows();
  byId("row-defaults").hidden = !inRows;
  fill(byId("sizes"), ...fields(sizes));
  fill(byId("plain"), ...fields(plain));
  fill(
    byId("tables"),
    ...tables.map(({ title, fields: keys }) =>
      h("fieldset", {}, h("legend", {}, title), h("div", { class: "fields" }, ...fields(keys))),
    ),
  );
  drawStrays();
  fill(
    byId("examples"),
    ...examples.map(({ label, fields: byUnits }) =>
      button(
        { class: "link" },
        () => startFrom(byUnits[defaults?.standing.units ?? "metric"]),
        label,
      ),
    ),
  );
  setDefaults();
}

/** With none given, those of the last board stay. */
export function setDefaults(current = defaults): void {
  defaults = current;
  showDefaults(form, current ?? edition().wide);
  const folded = edition().form.tables.flatMap((table) => table.fields);
  const count = folded.filter(({ key }) => address.get(key)).length;
  byId("keys-set").textContent = count ? say("keys_set", { count }) : "";
}

/** A new project, in the same language. */
export function startFrom(fields: [string, string][] = []): void {
  address.replace([...address.fields().filter(([key]) => key === "lang"), ...fields]);
}

/** It is drawn first, if it is in a row too far down. */
export function controlOf(key: string): HTMLElement | undefined {
  const find = () => [...document.getElementsByName(key)].find((element) => element.id);
  const place = placeOf(key);
  if (place && !find() && hasRows()) {
    reveal(place.row);
    drawForm();
  }
  return find();
}

/** Keys of the address that have no field. They are shown, so that they can be put right. */
function drawStrays(): void {
  const { cells, foldedCells } = edition().form;
  const names = [...cells, ...foldedCells].map(cellName);
  byId("stray-fields").replaceChildren();
  const drawn = new Set(
    [...document.querySelectorAll("[name]")].map((e) => e.getAttribute("name")),
  );
  const strays = [...new Map(address.fields())]
    .filter(([key]) => !drawn.has(key) && !names.includes(placeOf(key)?.name ?? ""))
    .slice(0, MOST_STRAYS);
  byId("strays").hidden = !strays.length;
  fill(
    byId("stray-fields"),
    ...strays.map(([key, text]) => {
      const label = key.slice(0, 60) || "?";
      const stray: Field = { key, label, hint: "", control: "text", choices: [], optional: true };
      const field = fieldFor(stray, key, text);
      field.append(
        button({ class: "link" }, () => address.set(key, null, "replaced"), say("remove")),
      );
      return field;
    }),
  );
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const control = target as Control;
  if (!control.id.startsWith("key-")) return;
  const text = textOf(control);
  const holdsItsRow = placeOf(control.name)?.name === "length";
  address.set(control.name, text || (holdsItsRow ? "" : null));
});
languageMenu.addEventListener("change", () => address.set("lang", languageMenu.value, "replaced"));
onClick("add-row", () => addRow(defaults ?? edition().wide));
