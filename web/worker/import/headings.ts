// What a heading means by itself, in English, German, French, Spanish, Italian, Portuguese and Dutch.

const PRICE =
  "price|prices|kurs|preis|prix|cours|precio|cotizacion|prezzo|quotazione|preco|cotacao|prijs|koers";
const CLOSE =
  "close|closing|closelast|schluss|cloture|fermeture|cierre|chiusura|fechamento|fecho|slot|sluiting|sluitings";
const LAST = "last|letzter|zuletzt|dernier|ultimo|laatste";
const MARKET =
  "spot|dayahead|market|settlement|share|stock|electricity|power|strom|borsenstrom|borsen|aktien|stroom";
const DAY =
  "date|day|datetime|timestamp|unix|epoch|datum|tag|zeitstempel|jour|fecha|dia|data|giorno|dag";
const TIME = "time|zeit|uhrzeit|temps|tiempo|tempo|tijd|month|monat|mois|mes|mese|maand|year|step";
const PERIOD =
  "(settlement|trading|delivery)?(period|interval|hour)|hourending|he|stunde|heure|periode|hora|periodo|ora|uur";

const whole = (pattern: string) => new RegExp(`^(${pattern})$`);

const MEANINGS = {
  close: whole(`(${PRICE})?(${CLOSE})(${PRICE})?`),
  lastPrice: whole(`(adj|adjusted)(${CLOSE})(${PRICE})?|(${PRICE})?(${LAST})(${PRICE})?`),
  price: whole(`(${MARKET})?(${PRICE})(spot)?`),
  day: whole(DAY),
  time: whole(TIME),
  period: whole(PERIOD),
  symbol: whole("symbol|ticker|isin|symbole|simbolo|symbool|(price|bidding)?(zone|area)"),
  name: whole(
    "(hub|node|region|market|instrument|company|stock|asset|security|fund|product)(name)?|name|nom|nombre|nome|naam|wertpapier",
  ),
  index: whole("|index|idx|id|row|no|nr|n|unnamed0"),
  otherQuote: whole("open|high|low|volume|eroffnung|hoch|tief|volumen"),
};
export type Meaning = keyof typeof MEANINGS;

/** Units and linking words. Any other word, such as "previous" or "%", changes the meaning. */
const FILLER = whole(
  "in|en|per|de|di|del|utc|[km]wh|ct|cents?|euros?|dollars?|us|usdt?|eur|gb[px]|chf|[dn][ko]k|sek|pln|czk|huf|jpy|cny|inr|brl|mxn|cad|aud|nzd",
);

export function meaningOf(heading = ""): Meaning | undefined {
  const words = heading
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=[a-z]{2})(?=[A-Z])/g, " ")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .match(/[\p{L}\d]+|%/gu);
  const text = (words ?? []).filter((word) => !FILLER.test(word)).join("");
  return (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning].test(text));
}

export function isAdjusted(heading: string): boolean {
  return (
    /(?<![a-z])(adj|ajust|bereinigt)/i.test(heading) &&
    new RegExp(`${CLOSE}|${PRICE}|adjusted$`, "i").test(heading)
  );
}

/** An amount of energy or of shares, as opposed to a price for one. */
export function isQuantity(heading: string): boolean {
  const quantity =
    /(?<![a-z])([km]?wh?|vol|qty|load)(?![a-z])|volum|quantit|energ|consum|usage|verbra?ui?[ck]|conso|bezug|einspeis|import|export|solar|generat|produ[ck]tion|demand|umsatz/i;
  const money = new RegExp(`${PRICE}|cost|tarif|rate|\\p{Sc}|eur|usd|gbp|(/|per.)\\s*[km]wh`, "iu");
  return quantity.test(heading) && !money.test(heading);
}

/** A first word that three headings share, as in AAPL.Close, is no part of their meaning. */
export function meaningsOf(headings: string[]): (Meaning | undefined)[] {
  const prefixes = headings.map((heading) => /^[A-Z^][A-Z\d]*[ ._]/.exec(heading)?.[0] ?? "");
  return headings.map((heading, place) => {
    const prefix = prefixes[place] ?? "";
    const shared = prefixes.filter((other) => other === prefix).length >= 3;
    const isSymbol = shared && !/^(PREV|PRIOR|BID|ASK)/.test(prefix);
    return meaningOf(heading) ?? (isSymbol ? meaningOf(heading.slice(prefix.length)) : undefined);
  });
}
