// Typed numbers. The fields are text, since a number field may drop the comma of 13,5.
import { Problem, quoted } from "../../problem";
import { labelOf, valueOf } from "./controls";

const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
/** Such as 1,250 or 1.500. No one would write the 0 of a fraction. */
const THOUSANDS_OR_FRACTION = /^[-+]?[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/;
const LARGEST = 1e15;

/** What is wrong with a number, if anything. */
export type Rule = (number: number) => string | false;

export const ANY: Rule = () => false;
export const ABOVE_ZERO: Rule = (number) => number <= 0 && "must be above 0";
export const FROM_ZERO: Rule = (number) => number < 0 && "cannot be negative";

export function wholeFrom(least: number): Rule {
  return (number) =>
    (!Number.isInteger(number) || number < least) && `must be a whole number from ${least}`;
}

const EMPTY = "is empty. Type a number";
const faults = new Map<string, string>();

/** Reading goes on, so that all wrong fields are marked at once. */
export function refuse(name: string, wrong: string): number {
  if (!faults.has(name)) faults.set(name, wrong);
  return NaN;
}

function refuseFaults(): void {
  if (!faults.size) return;
  const all = [...faults];
  const sentence = (wrong: string) => `This ${wrong}.`;
  throw new Problem(all.map(([name, wrong]) => `“${labelOf(name)}” ${wrong}.`).join(" "), {
    controls: [...faults.keys()],
    isQuestion: all.every(([, wrong]) => wrong === EMPTY),
    fields: Object.fromEntries(
      all.filter(([, wrong]) => wrong !== EMPTY).map(([name, wrong]) => [name, sentence(wrong)]),
    ),
  });
}

/** Every read of a typed field goes through here. */
export function withFieldsChecked<T>(read: () => T): T {
  faults.clear();
  const result = read();
  refuseFaults();
  return result;
}

export function optionalNumber(name: string, rule: Rule): number | undefined {
  const text = valueOf(name).trim().replace("−", "-");
  if (!text) return undefined;
  if (!NUMBER.test(text))
    return refuse(name, `must be a plain number such as 13.5, and not ${quoted(text)}`);
  const number = Number(text.replace(",", "."));
  if (THOUSANDS_OR_FRACTION.test(text)) {
    const fraction = text.endsWith("0") ? number : text.replace(",", ".");
    return refuse(name, `can be read two ways. Type ${text.replace(/[.,]/, "")} or ${fraction}`);
  }
  const wrong = Math.abs(number) >= LARGEST ? "is too large" : rule(number);
  return wrong ? refuse(name, wrong) : number;
}

export function requiredNumber(name: string, rule: Rule): number {
  return optionalNumber(name, rule) ?? refuse(name, EMPTY);
}

/** As HH:MM. */
export function timeOfDay(name: string): string {
  const [, hour = "", minute = "00"] = /^(\d\d?)(?::([0-5]\d))?$/.exec(valueOf(name).trim()) ?? [];
  if (!hour || +hour * 60 + +minute > 24 * 60) refuse(name, "must be a time such as 22:00");
  return `${String(+hour % 24).padStart(2, "0")}:${minute}`;
}
