// Numbers as the page writes them.
import type { Settings, Value } from "../protocol";

const exact = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });
const short = new Intl.NumberFormat("en", { maximumSignificantDigits: 4, notation: "compact" });
const cents = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const total = new Intl.NumberFormat("en", {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 6,
  roundingPriority: "morePrecision",
});
const money = new Intl.NumberFormat("en", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: "negative",
});

export function formatValue(value: Value): string {
  if (value instanceof Uint8Array) return `BLOB of ${value.length} bytes`;
  if (typeof value === "bigint") return value.toLocaleString("en");
  return typeof value === "number" ? exact.format(value) : (value ?? "");
}

/** For an amount that is not exact anyway. */
export function formatRounded(value: Value): string {
  const number = Number(value);
  if (value === null) return "";
  if (Math.abs(number) >= 1e15) return number.toExponential(3);
  return Math.abs(number) < 10 ? exact.format(Number(number.toPrecision(4))) : cents.format(number);
}

/** Cents, or six digits of a small amount. An INTEGER is exact, and stays whole. */
function formatTotal(value: Value): string {
  if (typeof value !== "number") return formatValue(value);
  return Math.abs(value) >= 1e15 ? formatRounded(value) : total.format(value);
}

export function formatMoney(value: Value): string {
  return value === null || Math.abs(Number(value)) >= 1e15
    ? formatRounded(value)
    : money.format(Number(value));
}

/** With the currency that the heading of the prices names, if any. */
export function moneyIn(heading = ""): (value: Value) => string {
  const words = heading.match(/\p{Sc}|[a-z]{3}(?=\s*(\/|per\b))|(?<![a-z])eur(?![a-z])/giu) ?? [];
  const codes = [
    ...(heading.match(/(?<![A-Z])[A-Z]{3}(?![A-Za-z])/g) ?? []),
    ...words.map((word) => word.toUpperCase()),
  ];
  const currency = codes.find((code) =>
    code.length === 1 ? code !== "¢" : Intl.supportedValuesOf("currency").includes(code),
  );
  return (value) => formatMoney(value) + (currency ? ` ${currency}` : "");
}

export function formatTick(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-3))
    return Number(value.toPrecision(3)).toExponential();
  return size >= 1e6 ? short.format(value) : exact.format(Number(value.toPrecision(7)));
}

/** How to write a total, a profit or an equity. */
export function resultFormat(settings: Settings): (value: Value) => string {
  if (settings.options.measure === "return")
    return (value) => `${formatRounded(Number(value) * 100)}%`;
  return settings.question === "money"
    ? formatTotal
    : settings.question === "battery"
      ? formatMoney
      : formatRounded;
}
