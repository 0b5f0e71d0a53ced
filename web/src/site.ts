// What the builder wrote into the page: see web/builder/page.py.

import type { Fields, Game, Table, View } from "./calls";

export interface Field {
  key: string;
  label: string;
  hint: string;
  control: "text" | "count" | "menu" | "switch";
  choices: [value: string, label: string][];
  optional: boolean;
}

export interface Form {
  languages: [code: string, name: string][];
  sizes: Field[];
  plain: Field[];
  tables: { title: string; fields: Field[] }[];
  cells: Field[];
  foldedCells: Field[];
  pileKeys: string[];
  listKey: string;
  mostBytes: number;
  examples: { label: string; fields: Record<string, Fields> }[];
}

export interface Asset {
  url: string;
  sha256: string;
  size: number;
  gzipped: number;
}

/** All that is shown before Python runs. The documented board is in the page itself. */
export interface Edition {
  words: Record<string, string>;
  form: Form;
  sketch: string;
  wide: Omit<View, "board">;
  narrow: Omit<View, "board">;
  table: Table;
}

interface Site {
  cache: string;
  worker: string;
  bundles: Record<string, Asset[]>;
  editions: Record<string, Edition> & { en: Edition };
  game: Game;
}

export const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");
