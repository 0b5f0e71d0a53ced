// What Python is asked, and what it answers: see coucou_build/web/bridge.py.

export type Fields = [key: string, text: string][];
export type Side = "green" | "red";
/** A catalogue's sentence, which may have <b> and <br/>. Users' text in it is escaped. */
export type Markup = string;
/** One <svg> element. */
export type Drawing = string;

export interface Problem {
  text: string;
  key: string | null;
}

export interface KitFile {
  path: string;
  part: string;
  label: string;
  needs: string[];
  solid: boolean;
}

export interface View {
  board: Drawing;
  facts: Markup[];
  effort: Markup[];
  warnings: Markup[];
  legend: Drawing;
  cuts: { caption: Markup; drawing: Drawing }[];
  moreCuts: boolean;
  assumed: string[];
  standing: Record<string, string>;
  /** As rows, the wood that one field lists. */
  listed: Fields;
  files: KitFile[];
}

export interface Table {
  picture: Drawing;
  /** Around the grid, as shares of the picture's width and height. */
  margins: [number, number];
  files: number;
  /** As Green sees them, from the top left. */
  squares: string[];
  nests: Record<string, string>;
  eggs: Record<Side, Drawing>;
  rules: { title: string; paragraphs: Markup[]; cases: { drawing: Drawing; caption: Markup }[] }[];
}

export interface Game {
  moves: string[];
  last: string[];
  eggs: Record<string, Side>;
  turn: Side;
  /** A pass has no squares. */
  legal: { text: string; squares: string[]; captures: boolean }[];
  outcome: string | null;
}

/** By name: the arguments that go with the fields, then the answer. */
export interface Calls {
  view: [{ narrow: boolean }, View];
  table: [object, Table];
  game: [{ moves: string[]; attempt?: string; level?: string }, Game];
  file: [{ path: string }, Uint8Array<ArrayBuffer>];
  archive: [{ paths: string[] }, Uint8Array<ArrayBuffer>];
  save: [object, Uint8Array<ArrayBuffer>];
  open: [{ name: string }, Fields];
  list: [{ name: string }, { fields: Fields; notes: string[] }];
}
