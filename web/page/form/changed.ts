// Lists the settings that are not at their defaults, since a folded field is easily forgotten.
import { type Control, form, isShown, labelOf } from "./controls";

/** The sentence above the list names these. */
const COLUMNS = ["day", "time", "price", "ask", "symbols", "symbol"];

function changeOf(input: Control): string {
  const type: string = input.type;
  if (type === "checkbox") return input.checked ? "yes" : "";
  if (type === "text")
    return input.value.trim() === input.defaultValue ? "" : input.value.trim() || "none";
  if (type !== "select-one") return "";
  const usual = input.name.endsWith("header") ? 1 : input.name.endsWith("symbol") ? -1 : 0;
  return input.selectedIndex === usual ? "" : (input.selectedOptions[0]?.text ?? "");
}

export function changedSettings(withColumns: boolean): string {
  const changes = Array.from(form.querySelectorAll<Control>("[name]"))
    .filter(
      (input) =>
        isShown(input.name) && changeOf(input) && (withColumns || !COLUMNS.includes(input.name)),
    )
    .map((input) => {
      const whose = input.closest("#market_reading") ? " (market)" : "";
      const label = input.name.endsWith("leave_out")
        ? "Leave out unreadable rows"
        : labelOf(input.name);
      return `${label}${whose}: ${changeOf(input)}`;
    });
  return changes.length ? `Settings — ${changes.join(" · ")}` : "";
}
