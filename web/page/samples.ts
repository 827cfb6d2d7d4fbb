// Made-up files, the same each time, and the controls that suit each.

export interface Sample {
  file: File;
  market?: Sample;
  description: string;
  controls: Record<string, string>;
}

function noiseFrom(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;
}

function time(hourOfYear: number): string {
  return new Date(Date.UTC(2025, 0, 1, hourOfYear)).toISOString().slice(0, 16).replace("T", " ");
}

/** Two shares by the day, and power by the hour. */
export function samplePrices(): Sample {
  const noise = noiseFrom(2024);
  const monday = 5 * 24;
  const lines = ["symbol,day,price"];
  for (const [symbol, start] of [
    ["ACME", 100],
    ["ZINC", 18],
  ] as const) {
    for (let day = 0, price: number = start, trend = 0; day < 150; day++) {
      trend = 0.75 * trend + 0.022 * noise();
      price *= 1 + trend + 0.006 * noise();
      lines.push(`${symbol},${time(monday + 24 * day).slice(0, 10)},${price.toFixed(2)}`);
    }
  }
  for (let hour = 0; hour < 7 * 24; hour++) {
    const price =
      85 - 45 * Math.cos(((hour - 1) * Math.PI) / 6) + 18 * Math.sin(hour / 20) + 24 * noise();
    lines.push(`POWER,${time(monday + hour)},${price.toFixed(2)}`);
  }
  return {
    file: new File([lines.join("\n")], "sample.csv"),
    description: "Showing made-up prices. Try a battery on POWER.",
    controls: {
      question: "money",
      price_unit: "per MWh",
      size_unit: "MWh",
      capacity: "4",
      power: "1",
    },
  };
}

/** A year of a house with solar panels, by the hour, with a market's price to try as a tariff. */
export function sampleHousehold(): Sample {
  const noise = noiseFrom(1973);
  const peak = (hour: number, at: number, width: number) => Math.exp(-(((hour - at) / width) ** 2));
  const lines = ["time,load kWh,solar kWh"];
  const prices = ["time,price EUR/MWh"];
  for (let day = 0; day < 365; day++) {
    const summer = -Math.cos((2 * Math.PI * (day + 10)) / 365);
    const clearness = 0.6 + 0.8 * noise();
    for (let hour = 0; hour < 24; hour++) {
      const use = 0.25 + 0.5 * peak(hour, 7, 1.5) + 1.1 * peak(hour, 19, 2.5);
      const load = use * (1 - 0.2 * summer) * (1 + 0.6 * noise());
      const sun = Math.max(0, 1 - ((hour - 12) / (6 + 2 * summer)) ** 2);
      const solar = sun * clearness * (2.9 + 1.9 * summer);
      const spot = 60 + 70 * use - 18 * solar + 20 * noise();
      const start = `${time(24 * day + hour)}Z`;
      lines.push([start, load.toFixed(2), solar.toFixed(2)].join());
      prices.push([start, spot.toFixed(1)].join());
    }
  }
  return {
    file: new File([lines.join("\n")], "household.csv"),
    description: "Showing a year of a made-up household.",
    controls: {
      question: "home",
      load: "load kWh",
      solar: "solar kWh",
      columns: "load and solar",
      meter_unit: "kWh",
      home_zone: "UTC",
      import_kind: "fixed",
      import_price: "0.30",
      export_kind: "fixed",
      export_price: "0.08",
      kwh: "10",
      cost: "5000",
    },
    market: {
      file: new File([prices.join("\n")], "market.csv"),
      description: "Made-up spot prices are ready to try.",
      controls: { market_unit: "MWh" },
    },
  };
}
