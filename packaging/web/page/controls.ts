// The form: what it says, and which of its controls cures an error.
import type { Layout, Question, Settings } from "../protocol";
import { byId, element } from "./dom";

type Control = HTMLInputElement | HTMLSelectElement;

export const form = byId<HTMLFormElement>("controls");

const OPTIONS =
  "decimal dates side fee measure capacity power minutes efficiency discharge_power wear initial final commission max_trades cooldown min_hold max_hold".split(
    " ",
  );

/** An error starts with its subject and ends with its cure. Text from the file is in between. */
const CURES: [RegExp, string][] = [
  [/'decimal', ','[^;]*$/, "decimal"],
  [/'measure', 'log'$/, "measure"],
  [/^price |price column$/, "price"],
  [/^ask /, "ask"],
  [/'dates'[^;]*$|'unix'$/, "dates"],
  [/^'?minutes|how long each row lasts[^;]*$/, "minutes"],
  [/GROUP BY the symbol[^;]*$/, "symbols"],
  [/needs 'capacity'; [^;]*$/, "capacity"],
  [/needs 'power'; [^;]*$/, "power"],
  [/lower max_trades[^;]*$/, "max_trades"],
  [/^day /, "day"],
  [/symbol column$/, "symbols"],
];

function control(name: string): Control {
  return form.elements.namedItem(name) as Control;
}

function optionControls(): Control[] {
  return OPTIONS.map(control).filter((input) => !input.closest("[data-for][hidden]"));
}

function optionName(input: Control): string {
  return input.dataset.option ?? input.name;
}

export function showQuestion(): void {
  for (const field of form.querySelectorAll<HTMLElement>("[data-for]"))
    field.hidden = !field.dataset.for?.includes(control("question").value);
}

function offer(name: string, values: string[], chosen: string, none?: string): void {
  const options = values.map((value) => new Option(value, value));
  control(name).replaceChildren(...(none ? [new Option(none, "")] : []), ...options);
  control(name).value = chosen;
}

export function offerColumns(layout: Layout): void {
  const columns = layout.preview.columns;
  offer("day", columns, layout.day);
  offer("price", columns, layout.price);
  offer("symbols", columns, layout.symbols, "None");
  offer("ask", columns, "", "The price");
  for (const name of ["decimal", "dates", "tiebreak"]) control(name).value = "";
}

export function clearColumns(): void {
  for (const name of ["day", "price", "symbols", "ask"]) offer(name, [], "");
  offerSymbols([]);
}

export function offerSymbols(symbols: string[]): void {
  const chosen = control("symbol").value;
  const kept = control("symbol").childElementCount > 0 && symbols.includes(chosen);
  offer("symbol", symbols, kept ? chosen : (symbols[0] ?? ""));
  control("symbol")
    .closest("label")
    ?.toggleAttribute("hidden", symbols.length === 0);
}

export function symbolColumn(): string {
  return control("symbols").value;
}

function optionValue(input: Control): string | number {
  if (input instanceof HTMLSelectElement) return input.value;
  if (input.validity.badInput) throw new Error(`option '${optionName(input)}' is not a number`);
  // Through 15 digits, so that 0.07% is 0.0007 and not its nearest binary neighbour.
  return "percent" in input.dataset
    ? Number((input.valueAsNumber / 100).toPrecision(15))
    : input.valueAsNumber;
}

export function readSettings(): Settings {
  const given = optionControls().filter((input) => input.value !== "" || input.validity.badInput);
  return {
    question: control("question").value as Question,
    day: control("day").value,
    price: control("price").value,
    ask: control("ask").value,
    symbols: symbolColumn(),
    symbol: control("symbol").childElementCount ? control("symbol").value : null,
    tiebreak: control("tiebreak").value as Settings["tiebreak"],
    options: Object.fromEntries(given.map((input) => [optionName(input), optionValue(input)])),
  };
}

/** The extension speaks of fractions, where the page asks for percent. */
export function inPercent(message: string): string {
  if (!/^option '(commission|efficiency)'/.test(message)) return message;
  return message
    .replace("a fraction", "a percentage")
    .replace(/(?<= )-?\d+(\.\d+)?(?=,| |;|$)/g, (n) => `${Number((+n * 100).toPrecision(15))}%`);
}

export function clearCure(): void {
  document.getElementById("cure")?.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

/** Shows the error beside the control that cures it, and returns that control's label if any. */
export function showCure(message: string): string | undefined {
  const cure = CURES.find(([pattern]) => pattern.test(message))?.[1];
  const subject = /^option '(\w+)'/.exec(message)?.[1];
  const input = cure
    ? control(cure)
    : optionControls().find((option) => optionName(option) === subject);
  const label = input?.closest("label");
  if (!input || !label) return undefined;
  const note = element("p", "error", message);
  note.id = "cure";
  label.after(note);
  input.setAttribute("aria-invalid", "true");
  input.setAttribute("aria-describedby", note.id);
  input.closest("details")?.toggleAttribute("open", true);
  return label.firstChild?.textContent?.trim();
}
