// What a plan's columns are called, in the chart, the readout and the table alike.
import type { Settings } from "../protocol";

const MARKET = {
  price: "price",
  ask: "ask",
  buy: "buy",
  sell: "sell",
  bought: "bought",
  sold: "sold",
};
/** A home's battery also takes from the panels and gives to the house, which is no trade. */
const HOME = {
  price: "export price",
  ask: "import price",
  buy: "charge",
  sell: "discharge",
  bought: "charged",
  sold: "delivered",
};

export function termsOf({ rowOptions }: Settings): typeof MARKET {
  return "load" in rowOptions || "solar" in rowOptions ? HOME : MARKET;
}
