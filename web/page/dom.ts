// Elements and tables. Text only ever enters the page as text.
import type { Table, Value } from "../protocol";
import { formatValue } from "./format";

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(text: string, click: () => void): HTMLElement {
  const made = element("button", "", text);
  made.setAttribute("type", "button");
  made.addEventListener("click", click);
  return made;
}

export function save(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function captionOf({ rows, cut, count }: Table): string {
  if (!cut) return rows.length ? "" : "No rows.";
  return `Showing the first ${rows.length} of ${count ? formatValue(count) : "many more"} rows.`;
}

/** Shows a table, or an error in its place. `formats` is by column name. */
export function showTable(
  id: string,
  table: Table | string,
  formats = new Map<string, (value: Value) => string>(),
): void {
  if (typeof table === "string") return byId(id).replaceChildren(element("p", "error", table));
  const align = (place: number) =>
    table.rows.some((row) => typeof row[place] === "number" || typeof row[place] === "bigint")
      ? "number"
      : "";
  const classes = table.columns.map((_, place) => align(place));
  const cell = (value: Value, place: number) =>
    typeof value === "string" && table.columns[place] === "total" && formats.has("total")
      ? element("td", "reason", value)
      : element(
          "td",
          classes[place] ?? "",
          (formats.get(table.columns[place] ?? "") ?? formatValue)(value),
        );
  const caption = captionOf(table);
  byId(id).replaceChildren(
    element(
      "table",
      "",
      ...(caption ? [element("caption", "", caption)] : []),
      element(
        "thead",
        "",
        element(
          "tr",
          "",
          ...table.columns.map((name, place) => element("th", classes[place] ?? "", name)),
        ),
      ),
      element("tbody", "", ...table.rows.map((row) => element("tr", "", ...row.map(cell)))),
    ),
  );
}
