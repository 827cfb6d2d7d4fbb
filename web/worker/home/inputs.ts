// The SQL that fills the recipe's five tables. The rowids of `meter` and `spot` are the files' rows.
import type { Home, Row } from "../../choices";
import { priceIn, quoteName, quoteValue, symbolIn } from "../../sql";
import type { Checked } from "./files";

export interface Files {
  meter: Checked;
  market: Checked | null;
}

function created(name: string, columns: string[]): string {
  return `DROP TABLE IF EXISTS temp.${name};\nCREATE TEMP TABLE ${name}(${columns.join(", ")});`;
}

/** It has only the columns that some row fills. */
function filled(name: string, rows: Row[]): string {
  const columns = [
    ...new Set(rows.flatMap((row) => Object.keys(row).filter((key) => row[key] !== null))),
  ];
  const cell = (value: Row[string] = null) => (value === null ? "NULL" : quoteValue(value));
  const values = rows.map((row) => `(${columns.map((column) => cell(row[column])).join(", ")})`);
  return `${created(name, columns)}\nINSERT INTO ${name} VALUES\n  ${values.join(",\n  ")};`;
}

function selectMeter({ used, made, meter }: Home, { from, time, format }: Checked): string {
  const direction = meter.direction?.column;
  const cellOf = (register: string) =>
    direction
      ? `max(CASE direction WHEN ${quoteValue(register)} THEN energy END)`
      : quoteName(register);
  const sum = (registers: string[], isBlankZero: boolean) => {
    const cells = registers.map(cellOf);
    if (cells.length < 2) return cells[0] ?? "0";
    const numbers = cells.map(
      (cell) => `max_profit_price(${cell}, ${quoteValue(format.decimal ?? ".")})`,
    );
    return numbers.map((number) => (isBlankZero ? `coalesce(${number}, 0)` : number)).join(" + ");
  };
  const amounts = `${sum(used, false)}, ${sum(made, format.blanks === "zero")}`;
  if (!direction) return `SELECT prices.rowid, ${time}, ${amounts}\nFROM ${from}`;
  return `SELECT min(line), time, ${amounts}
FROM (SELECT prices.rowid AS line, ${time} AS time, ${symbolIn(direction)} AS direction, ${quoteName(meter.series.amounts.energy ?? "")} AS energy,
        -- When clocks go back, a time comes twice for each direction.
        row_number() OVER (PARTITION BY ${time}, ${symbolIn(direction)} ORDER BY prices.rowid) AS pass
      FROM ${from})
WHERE direction IN (${[...used, ...made].map(quoteValue).join(", ")}) GROUP BY time, pass`;
}

export function inputSql(home: Home, { meter, market }: Files, sizes: Row[]): string {
  const price = priceIn(
    home.market?.series.amounts.price ?? "",
    home.market?.series.zeros ?? "",
    String(market?.format.decimal ?? ""),
  );
  const formats: Row[] = [
    { source: "meter", ...meter.format, trusted: home.trusted.join(" ") || null },
  ];
  if (market) formats.push({ source: "spot", ...market.format });
  return [
    created("meter", ["time", "used", "made"]),
    `INSERT INTO meter(rowid, time, used, made)\n${selectMeter(home, meter)};`,
    created("spot", ["time", "price"]),
    market &&
      `INSERT INTO spot(rowid, time, price)\nSELECT market.rowid, ${market.time}, ${price}\nFROM ${market.from};`,
    filled("formats", formats),
    filled("tariffs", home.tariffs),
    filled("sizes", sizes),
  ]
    .filter(Boolean)
    .join("\n");
}
