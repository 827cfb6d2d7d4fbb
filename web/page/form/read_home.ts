// Reads a home's controls into rows of the recipe's tables.
import { type Home, type HomeFile, REGISTERS, type Row } from "../../choices";
import { refusal } from "../../problem";
import { isShown, valueOf } from "./controls";
import {
  ABOVE_ZERO,
  ANY,
  FROM_ZERO,
  optionalNumber,
  refuse,
  requiredNumber,
  timeOfDay,
} from "./numbers";
import { chosen, readOptions, readSeries } from "./read";
import { trustedDoubts } from "./trust";

const ALL_REGISTERS = Object.values(REGISTERS).flat();

function optional(name: string): string | null {
  return valueOf(name) || null;
}

function readMeter(): HomeFile {
  const series = readSeries("prices", valueOf("direction") ? ["energy"] : ALL_REGISTERS);
  const columns = chosen("columns", "Choose what the meter’s file counts.");
  chosen("energy", "Choose the column that holds the readings.");
  chosen(
    "load",
    "Choose what holds the load or the imports, and any solar or exports. If each direction has its own rows, see “More about the meter”.",
  );
  if (columns === "import and export")
    chosen(
      "solar",
      "Choose what holds the exports. If there are none, the file counts what the home uses.",
    );
  const taken = ALL_REGISTERS.filter(valueOf);
  const twice = taken.find((name, place) =>
    taken.slice(0, place).map(valueOf).includes(valueOf(name)),
  );
  if (twice) throw refusal("One column is chosen twice. Choose another, or none.", twice);
  // The recipe asks what empty solar means, so those rows are never left out as unreadable.
  const needed = ALL_REGISTERS.filter((name) => name.startsWith("load") || !isShown("blanks"));
  return {
    series: { ...series, needed },
    direction: valueOf("direction")
      ? { column: valueOf("direction"), first: valueOf("load") }
      : undefined,
    format: {
      unit: chosen("meter_unit", "Choose the unit of the meter’s readings."),
      columns,
      readings: optional("readings"),
      blanks: optional("blanks"),
      zone: optional("zone"),
      stamps: optional("stamps"),
      minutes: optionalNumber("minutes", ABOVE_ZERO) ?? null,
      to_local: optional("home_zone"),
    },
  };
}

function readMarket(): HomeFile {
  return {
    series: readSeries("market", ["price"]),
    format: {
      unit: chosen("market_unit", "Choose the unit of the market’s prices."),
      zone: optional("market_zone"),
      stamps: optional("market_stamps"),
    },
  };
}

function readPrices(when: "day" | "night"): Row {
  const row: Row = {};
  for (const side of ["import", "export"]) {
    const kind = valueOf(`${side}_kind`);
    if (kind === "spot") {
      // Nobody imports at the bare spot price, so that surcharge must be typed.
      row[side] =
        (side === "import" ? requiredNumber : optionalNumber)(`${side}_surcharge`, ANY) ?? 0;
      row[`${side}_spot`] = optionalNumber(`${side}_factor`, ANY) ?? 1;
    } else row[side] = requiredNumber(`${side}_${kind === "night" ? when : "price"}`, ANY);
  }
  return row;
}

function readTariffs(): Row[] {
  const band = (when: "day" | "night", starts: string, days: string | null) => ({
    name: "mine",
    starts,
    ...readPrices(when),
    days,
  });
  if (!isShown("night_from")) return [band("day", "00:00", null)];
  const [from, to] = [timeOfDay("night_from"), timeOfDay("night_to")];
  if (from === to) refuse("night_to", "cannot be when the night starts");
  const days = valueOf("weekends") ? "weekdays" : null;
  return [
    band("day", to, days),
    band("night", from, days),
    ...(days ? [band("night", "00:00", "weekends")] : []),
  ];
}

function readSize(): Row {
  return {
    ...readOptions(),
    minutes: null, // the meter's, and not the battery's
    kw: optionalNumber("kw", ABOVE_ZERO) ?? null,
    cost: optionalNumber("cost", ABOVE_ZERO) ?? null,
    standby: (optionalNumber("standby", FROM_ZERO) ?? 0) / 1000,
    cycles_a_day: optionalNumber("cycles_a_day", FROM_ZERO) ?? null,
    fee: optionalNumber("wear", FROM_ZERO) ?? null,
  };
}

export function readHome(followsSpot: boolean): Home {
  return {
    meter: readMeter(),
    tariffs: readTariffs(),
    market: followsSpot ? readMarket() : null,
    used: REGISTERS.used.map(valueOf).filter(Boolean),
    made: REGISTERS.made.map(valueOf).filter(Boolean),
    size: readSize(),
    trusted: trustedDoubts(),
  };
}
