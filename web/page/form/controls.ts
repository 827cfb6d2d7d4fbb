// The form's controls by name, and which of them show.
import { byId } from "../dom";

export type Control = HTMLInputElement & HTMLSelectElement;

export const form = byId<HTMLFormElement>("controls");

export function control(name: string): Control {
  return form.elements.namedItem(name) as Control;
}

export function isShown(name: string): boolean {
  return name === "question" || control(name)?.closest("[hidden]") === null;
}

/** A control that does not show says nothing. */
export function valueOf(name: string): string {
  return isShown(name) ? control(name).value : "";
}

export function labelOf(name: string): string {
  const [text] = control(name).closest("label")?.childNodes ?? [];
  return text?.textContent?.replace(/\s+/g, " ").trim() ?? "";
}

export function showField(name: string, isWanted: boolean): void {
  control(name).closest("label")?.toggleAttribute("hidden", !isWanted);
}

export function setControls(values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) control(name).value = value;
}

/** Each option is its text and its value. */
export function offer(name: string, options: [string, string][], chosen: string): void {
  control(name).replaceChildren(...options.map(([text, value]) => new Option(text, value)));
  control(name).value = chosen;
}

/** `data-when` lists name=value pairs, of which one must hold, and `data-unless` one that
 * must not. They name earlier controls. */
export function showFields(): void {
  const holds = (pair: string) => {
    const [name = "", value] = pair.split("=");
    return valueOf(name) === value;
  };
  for (const field of form.querySelectorAll<HTMLElement>("[data-when], [data-unless]")) {
    const { when, unless } = field.dataset;
    field.hidden = unless ? holds(unless) : !when?.split(/\s+/).some(holds);
  }
  const isHome = valueOf("question") === "home";
  const energy = isHome ? "kWh" : valueOf("size_unit");
  const price = isHome ? "per kWh" : valueOf("price_unit");
  const units = { energy, power: energy.slice(0, -1), price };
  for (const [kind, unit] of Object.entries(units))
    for (const label of form.querySelectorAll(`[data-unit=${kind}]`))
      label.textContent = unit && `, ${unit}`;
}
