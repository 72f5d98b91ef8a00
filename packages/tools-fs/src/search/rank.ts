import { occurrences, type Term } from "./terms.js";
import type { FileText } from "./texts.js";

/** The constants of BM25: how soon repeats stop counting, and how much a long text is marked down. */
const [SATURATION, LENGTH_SHARE] = [1.2, 0.6];
const MAX_COUNTED = 30;
const MAX_PLACED = 2000;
/** A word in a file's name counts as this many in its text. */
const NAME_COUNT = 3;
/** So many of the best files are looked into for their best passage. */
const CANDIDATES = 100;
const PASSAGE_CHARS = 240;
/** A file with less than this share of the best score matches only by the way. */
const LEAST_SHARE = 0.3;

export interface Ranked {
  file: FileText;
  /** The stretch of its text in which the most of the query comes together. */
  passage: { start: number; end: number };
}

/** The files that fit a query, best first: by BM25 over the whole file, and by how much of it one passage holds. */
export function rank(files: readonly FileText[], terms: readonly Term[]): Ranked[] {
  const counts = files.map(({ path, text }) =>
    terms.map(
      (term) =>
        occurrences(term, text, MAX_COUNTED).length + NAME_COUNT * occurrences(term, path.normalize(), 1).length,
    ),
  );
  const worth = terms.map(({ weight }, at) => {
    const holders = counts.filter((own) => own[at]).length;
    return weight * Math.log(1 + (files.length - holders + 0.5) / (holders + 0.5));
  });
  const usualLength = files.reduce((sum, { text }) => sum + text.length, 1) / files.length;
  const scored = files.map((file, index) => {
    const damping = SATURATION * (1 - LENGTH_SHARE + (LENGTH_SHARE * file.text.length) / usualLength);
    const parts = counts[index]?.map((count, at) => ((worth[at] ?? 0) * count * (SATURATION + 1)) / (count + damping));
    return { file, score: parts?.reduce((sum, part) => sum + part, 0) ?? 0 };
  });
  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  const ranked = scored
    .filter(({ score }) => score > 0)
    .sort(byScore)
    .slice(0, CANDIDATES)
    .map(({ file, score }) => {
      const passage = bestPassage(file.text, terms, worth);
      return { file, passage, score: score + 2 * passage.score };
    })
    .sort(byScore);
  return ranked.filter(({ score }) => score >= LEAST_SHARE * (ranked[0]?.score ?? 0));
}

function bestPassage(
  text: string,
  terms: readonly Term[],
  worth: readonly number[],
): Ranked["passage"] & { score: number } {
  const hits = terms.flatMap((term, id) => occurrences(term, text, MAX_PLACED).map((at) => ({ at, id })));
  hits.sort((a, b) => a.at - b.at);
  const inside = terms.map(() => 0);
  let best = { start: 0, end: 0, score: 0 };
  let first = 0;
  for (const { at, id } of hits) {
    inside[id] = (inside[id] ?? 0) + 1;
    // The window drops what is too far back, and what it holds again further on.
    for (
      let old = hits[first];
      old && (at - old.at > PASSAGE_CHARS || (inside[old.id] ?? 0) > 1);
      old = hits[++first]
    ) {
      inside[old.id] = (inside[old.id] ?? 0) - 1;
    }
    const start = hits[first]?.at ?? at;
    const score = worth.reduce((sum, value, term) => sum + (inside[term] ? value : 0), 0);
    if (score > best.score || (score === best.score && at - start < best.end - best.start))
      best = { start, end: at, score };
  }
  return best;
}
