import { crc32 } from "node:zlib";
import { tagFinder } from "./tags.js";
import { parseXml } from "./xml.js";
import type { Zip } from "./zip.js";

/** Attributes that paragraphs and rows carry while a file is read or edited. They are never saved. */
export const ID = "keelson-id";
export const CHANGED = "keelson-changed";

const ID_LENGTH = 5;
const tagsIn = tagFinder("p", "tr", "t", "delText", "docPr");

/**
 * Gives an id to each paragraph and table row of a part, which may come in pieces. An id is a hash of the words. So it
 * outlasts edits elsewhere, and an outdated one is refused, where a position would name the wrong paragraph.
 */
export function idStamper(part: string): (xml: string) => string {
  const taken = new Set<string>();
  const seed = crc32(part);
  let last = seed;
  function idFor(wordsHash: number): string {
    const spelled = (hash: number): string => hash.toString(36).padStart(ID_LENGTH, "0").slice(-ID_LENGTH);
    // Blank and equal paragraphs differ by what stands before them.
    let hash = wordsHash === crc32("p", seed) ? crc32(String(last), wordsHash) : wordsHash;
    for (let round = 0; taken.has(spelled(hash)); round++) hash = crc32(`${last} ${round}`, wordsHash);
    last = hash;
    taken.add(spelled(hash));
    return spelled(hash);
  }

  return (xml) => {
    const stamps: { at: number; hash: number; id?: string }[] = [];
    const open: typeof stamps = [];
    let textStart = 0;
    const add = (words: string): void => {
      for (const holder of open) holder.hash = crc32(words, holder.hash);
    };
    for (const { name, start, end, opens, closes } of tagsIn(xml)) {
      // A picture has no words, but a number and a name.
      if (name === "docPr") add(xml.slice(start, end));
      else if (name === "t" || name === "delText") {
        if (opens) textStart = end;
        else if (start > textStart) add(xml.slice(textStart, start));
      }
      if (name !== "p" && name !== "tr") continue;
      if (opens) {
        const stamp = { at: end - (closes ? 2 : 1), hash: crc32(name, seed) };
        stamps.push(stamp);
        open.push(stamp);
      }
      const closed = closes ? open.pop() : undefined;
      if (closed) closed.id = idFor(closed.hash);
    }
    const pieces = stamps.map(({ at, id }, index) => ` ${ID}="${id}"${xml.slice(at, stamps[index + 1]?.at)}`);
    return [xml.slice(0, stamps[0]?.at), ...pieces].join("");
  };
}

const inTag = (names: string): RegExp => new RegExp(` (?:${names})="\\w*"(?<=<[^<>]*)`, "g");
const [IDS, STAMPS] = [inTag(ID), inTag(`${ID}|${CHANGED}`)];

export const withoutIds = (xml: string): string => xml.replace(IDS, "");
export const withoutStamps = (xml: string): string => xml.replace(STAMPS, "");

/** The same zip, in whose trees paragraphs and rows have their ids. */
export function withIds(zip: Zip): Zip {
  return {
    ...zip,
    async xml(name) {
      // This holds the limits, and says where XML is broken.
      if (!name || !(await zip.xml(name))) return undefined;
      const pieces: string[] = [];
      for await (const chunk of zip.chunks(name)) pieces.push(chunk);
      return parseXml(idStamper(name)(pieces.join("")));
    },
  };
}
