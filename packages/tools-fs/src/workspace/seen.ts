// What the model knows of each file. The log says so, and so it survives compaction and a resume.
import { foldLog, type Log, type ResultDetails } from "@keelson/core";
import { hashOf } from "@keelson/node";

type Range = [from: number, to: number];

/** One version of a file, and the stretches of it that have been shown. */
interface Sight {
  hash: string;
  ranges: Range[];
  length?: number;
}

const seenIn = foldLog(
  () => new Map<string, Sight>(),
  (sights, entry) => {
    const { seen = {}, seenPart = {} }: ResultDetails = (entry.type === "message" && entry.details) || {};
    for (const [path, hash] of Object.entries(seen ?? {})) {
      const earlier = sights.get(path);
      const known = earlier?.hash === hash ? earlier : { hash, ranges: [] };
      if (isWhole(known)) continue;
      const { ranges, length } = seenPart[path] ?? { ranges: [], length: 0 };
      sights.set(path, { hash, ranges: [...known.ranges, ...ranges], length: length ?? known.length });
    }
    return sights;
  },
);

function isWhole({ ranges, length = Number.POSITIVE_INFINITY }: Sight): boolean {
  let reached = 0;
  for (const [from, to] of ranges.toSorted(([a], [b]) => a - b)) if (from <= reached) reached = Math.max(reached, to);
  return reached >= length;
}

/** How much the conversation has seen of a file as it stands. `outdated` means that it saw another version. */
export type Familiarity = "none" | "outdated" | "part" | "whole";

export function familiarity(log: Log, display: string, hash: string): Familiarity {
  const sight = seenIn(log).get(display);
  if (!sight) return "none";
  return sight.hash !== hash ? "outdated" : isWhole(sight) ? "whole" : "part";
}

export function unseenError(display: string, known: Exclude<Familiarity, "whole">, reader = "file_read"): Error {
  const causes = {
    none: `exists, and you have not read it. Read it with ${reader} and try again, or use another path`,
    outdated: `has changed since you read it. Read it with ${reader}, then try again`,
    part: `would be replaced whole, and you have read only a part of it. Edit that part, or first read the rest with ${reader}`,
  };
  return new Error(`${display} ${causes[known]}. Nothing was changed.`);
}

/** Throws unless the conversation has seen the file as it is now: any of it for an edit, and all of it to replace it. */
export function requireSeen(log: Log, display: string, bytes: Uint8Array, needed: "part" | "whole"): void {
  const known = familiarity(log, display, hashOf(bytes));
  if (known !== "whole" && known !== needed) throw unseenError(display, known);
}
