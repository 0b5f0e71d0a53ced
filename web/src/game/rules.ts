// The rules in force, beside the board.

import type { Table } from "../calls";
import { byId, drawing, fill, h, markup } from "../dom";

export function showRules(rules: Table["rules"]): void {
  const sections = rules.flatMap(({ title, paragraphs, cases }) => {
    const items = cases.map((one) =>
      h("li", {}, drawing(one.drawing), h("span", {}, ...markup(one.caption))),
    );
    return [
      h("h3", {}, title),
      h("p", {}, ...markup(paragraphs.join(" "))),
      items.length > 0 && h("ul", { class: "cases" }, ...items),
    ];
  });
  fill(byId("rules"), ...sections);
}
