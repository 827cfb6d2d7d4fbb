// Made-up prices, the same each time: two shares by the day, and power by the hour.

export function sampleFile(): File {
  let seed = 2024;
  const noise = () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;
  const time = (hour: number) =>
    new Date(Date.UTC(2025, 0, 6, hour)).toISOString().slice(0, 16).replace("T", " ");
  const lines = ["symbol,day,price"];
  for (const [symbol, start] of [
    ["ACME", 100],
    ["ZINC", 18],
  ] as const) {
    for (let day = 0, price: number = start, trend = 0; day < 150; day++) {
      trend = 0.75 * trend + 0.022 * noise();
      price *= 1 + trend + 0.006 * noise();
      lines.push(`${symbol},${time(24 * day).slice(0, 10)},${price.toFixed(2)}`);
    }
  }
  for (let hour = 0; hour < 7 * 24; hour++) {
    const price =
      85 - 45 * Math.cos(((hour - 1) * Math.PI) / 6) + 18 * Math.sin(hour / 20) + 24 * noise();
    lines.push(`POWER,${time(hour)},${price.toFixed(2)}`);
  }
  return new File([lines.join("\n")], "sample.csv");
}
