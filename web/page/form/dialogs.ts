// The market's import dialog, which is a copy of the first, and the zones that both offer.
import { nameIn } from "../../choices";
import { byId } from "../dom";
import { control } from "./controls";

export const BROWSER_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** For a file that keeps winter time all year. */
const OFFSETS = Array.from({ length: 53 }, (_, half) => {
  const hours = Math.abs(half / 2 - 12);
  return `${half < 24 ? "-" : "+"}${String(Math.floor(hours)).padStart(2, "0")}:${hours % 1 ? "30" : "00"}`;
});

export function addDialogs(): void {
  const zones = new Set([BROWSER_ZONE, "UTC", ...Intl.supportedValuesOf("timeZone"), ...OFFSETS]);
  for (const name of ["zone", "home_zone"])
    control(name).append(...Array.from(zones, (zone) => new Option(zone)));
  const copy = byId("reading").cloneNode(true) as HTMLElement;
  for (const attribute of ["id", "name"])
    for (const part of [copy, ...copy.querySelectorAll("*")]) {
      const own = part.getAttribute(attribute);
      if (own) part.setAttribute(attribute, nameIn("market", own));
    }
  copy.querySelector("summary")?.replaceChildren("How the market's file is read");
  byId("reading").after(copy);
  byId("market_grid").ariaLabel = "The rows of the market's file";
  control("market_price").closest("label")?.removeAttribute("data-when");
}
