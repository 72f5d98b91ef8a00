import { counted } from "../model/counted.js";

/** A count, a noun and what happened: "2 rows inserted". */
const TALLY = /^(\d+) ([a-z]+?)s?\b(.*)$/;

/** Joins what the edits did. Counts of one thing add up, so that a hundred edits read "100 cells set". */
export function summarise(done: readonly string[]): string {
  const tallies = new Map<string, { count: number; phrase(count: number): string }>();
  for (const words of done) {
    const [, count, noun, rest] = TALLY.exec(words) ?? [];
    const key = noun ? noun + rest : words;
    const earlier = tallies.get(key);
    const phrase = (total: number): string => (noun && earlier ? counted(total, noun) + rest : words);
    tallies.set(key, { count: (earlier?.count ?? 0) + Number(count ?? 1), phrase });
  }
  return Array.from(tallies.values(), ({ count, phrase }) => phrase(count)).join(", ");
}
