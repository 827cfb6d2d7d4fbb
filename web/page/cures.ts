// Shows why there is no total, and points to the controls that cure it.
import { cureOf, messageOf } from "../problem";
import { hideAnswer } from "./answer";
import { button, byId, element } from "./dom";
import { Cancelled } from "./engine";
import { control, form, isShown, labelOf, showField } from "./form/controls";
import { BROWSER_ZONE } from "./form/dialogs";
import { ASKED_FIELDS } from "./form/offers";
import { trust } from "./form/trust";

function goTo(name: string): void {
  control(name).closest("details")?.toggleAttribute("open", true);
  control(name).focus();
}

function changed(name: string): void {
  goTo(name);
  control(name).dispatchEvent(new Event("input", { bubbles: true }));
}

function buttonFor(name: string): HTMLElement {
  if (name.endsWith("leave_out") && !control(name).checked)
    return button("Leave them out", () => {
      control(name).checked = true;
      changed(name);
    });
  if (name.endsWith("file")) return button("Choose another file", () => control(name).click());
  const whose =
    name.startsWith("market_") && control(name).closest(".reading") ? " for the market" : "";
  return button(`Go to “${labelOf(name)}”${whose}`, () => goTo(name));
}

/** The likeliest cure of a missing zone. */
function zoneOffer(name = ""): HTMLElement[] {
  if (!name.endsWith("zone") || control(name).value) return [];
  const use = () => {
    control(name).value = BROWSER_ZONE;
    changed(name);
  };
  return [button(`Use this browser’s zone, ${BROWSER_ZONE}`, use)];
}

function answerTo(doubt: string | undefined, message: string, controls: string[]): HTMLElement[] {
  if (!doubt) return [];
  const goOn = () => {
    trust(doubt, message, controls);
    form.dispatchEvent(new Event("input"));
  };
  return [button("It is right as it is", goOn)];
}

export function clearProblem(): void {
  byId("problem").hidden = true;
  for (const note of form.querySelectorAll("label .error")) note.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

export function showProblem(error: unknown): void {
  const { controls, isQuestion = false, doubt, fields } = cureOf(error);
  clearProblem();
  hideAnswer();
  for (const name of controls)
    if (ASKED_FIELDS.includes(name.replace(/^market_/, ""))) showField(name, true);
  const cures = controls.filter(isShown);
  for (const input of cures.map(control)) {
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", "problem-text");
    input.closest("details")?.toggleAttribute("open", true);
  }
  const [first = ""] = cures;
  const isTyped = first && control(first).matches("[inputmode], [placeholder]");
  const notes = fields ?? (isTyped && !isQuestion ? { [first]: messageOf(error) } : {});
  for (const [name, note] of Object.entries(notes))
    control(name).after(element("small", "error", note));
  byId("problem").hidden = false;
  byId("problem").classList.toggle("asks", isQuestion);
  byId("problem-text").textContent = byId("glance").textContent = messageOf(error);
  byId("cures").replaceChildren(
    ...zoneOffer(cures[0]),
    ...cures.map(buttonFor),
    ...answerTo(doubt, messageOf(error), controls),
  );
  byId("retry").hidden = !(error instanceof Cancelled);
  if (document.activeElement === byId("cancel")) byId("retry").focus();
}
