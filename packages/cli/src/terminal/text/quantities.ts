const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount.toLocaleString("en")} ${amount === 1 ? noun : plural}`;

/** Such as 950 or 12.3k. */
export const abbreviated = (amount: number): string => compact.format(amount).replace("K", "k");

export const percent = (part: number, whole: number): string => `${Math.round((part / (whole || 1)) * 100)}%`;

export const dollars = (cost: number): string => `$${cost.toFixed(cost > 0 && cost < 0.1 ? 3 : 2)}`;

/** A time that has ended, for which tenths of a second are worth reading. */
export const timeTaken = (milliseconds: number): string =>
  milliseconds < 10_000 ? `${(milliseconds / 1000).toFixed(1)}s` : duration(milliseconds);

export function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
