// Shows why there is no total, and points to the controls that cure it.
import { cureOf, messageOf } from "../problem";
import { hideAnswer } from "./answer";
import { byId, element } from "./dom";
import { Cancelled } from "./engine";
import { control, form, isShown, labelOf, showField } from "./form/controls";

function buttonFor(name: string): HTMLElement {
  const isTick = name === "leave_out";
  const button = element("button", "", isTick ? "Leave them out" : `Go to “${labelOf(name)}”`);
  button.setAttribute("type", "button");
  button.addEventListener("click", () => {
    control(name).closest("details")?.toggleAttribute("open", true);
    control(name).focus();
    if (isTick) control(name).click();
  });
  return button;
}

export function clearProblem(): void {
  byId("problem").hidden = true;
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

export function showProblem(error: unknown): void {
  const { controls, isQuestion = false } = cureOf(error);
  clearProblem();
  hideAnswer();
  // The length of a row is asked for only once the file has failed to give it.
  if (controls.includes("minutes")) showField("minutes", true);
  const cures = controls.filter(isShown);
  for (const input of cures.map(control)) {
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", "problem-text");
    input.closest("details")?.toggleAttribute("open", true);
  }
  byId("problem").hidden = false;
  byId("problem").classList.toggle("asks", isQuestion);
  byId("problem-text").textContent = byId("glance").textContent = messageOf(error);
  byId("cures").replaceChildren(...cures.map(buttonFor));
  byId("retry").hidden = !(error instanceof Cancelled);
  if (document.activeElement === byId("cancel")) byId("retry").focus();
}
