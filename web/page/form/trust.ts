// The doubts to which the user has answered that all is right.

const answered = new Map<string, { message: string; controls: string[] }>();

export function trust(doubt: string, message: string, controls: string[]): void {
  answered.set(doubt, { message, controls });
}

/** An answer holds until a control that it was about changes. With none named, all go. */
export function withdrawTrust(changed?: string): void {
  const isColumn =
    !changed || /^(market_)?(load|solar|energy|direction|price|day|time|symbol)/.test(changed);
  for (const [doubt, { controls }] of answered)
    if (isColumn || controls.includes(changed)) answered.delete(doubt);
}

export function trustedDoubts(): string[] {
  return [...answered.keys()];
}

/** From the first sentence of each. */
export function trustedFacts(): string[] {
  return Array.from(
    answered.values(),
    ({ message }) => `You said that this is right: ${message.split(/\.(?: |$)/)[0]}.`,
  );
}
