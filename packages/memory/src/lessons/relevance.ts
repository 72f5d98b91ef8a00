import type { Review } from "./store.js";

/** Two lessons that share this much of their terms say the same. */
const SAME = 0.8;

/** Words, and pairs of letters in the scripts where endings cling to a word or spaces are not written. */
function termsOf(text: string): Set<string> {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+|[\p{sc=Latin}\p{N}]+|[\p{L}\p{M}]+/gu);
  return new Set(
    (words ?? []).flatMap((word) =>
      /^[\u3040-\ud7af]{2}/.test(word)
        ? Array.from({ length: word.length - 1 }, (_, n) => word.slice(n, n + 2))
        : word.replace(/(?<=...)(ing|ed|s)$/, ""),
    ),
  );
}

function isSame(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const shared = [...a].filter((term) => b.has(term)).length;
  return shared >= SAME * (a.size + b.size - shared);
}

/** The lessons that share the rarest terms with a request, without repeats. Among equals, the earlier review wins. */
export function mostRelevant(reviews: readonly Review[], request: string, limit: number): string[] {
  const candidates = reviews.flatMap(({ task, lessons }) => {
    const about = termsOf(task);
    return lessons.map((text) => ({ text, terms: termsOf(text), about, score: 0 }));
  });
  for (const term of termsOf(request)) {
    const having = candidates.filter(({ terms, about }) => terms.has(term) || about.has(term));
    const rarity = Math.log((1 + candidates.length) / having.length);
    for (const candidate of having) candidate.score += candidate.terms.has(term) ? rarity : rarity / 2;
  }
  const chosen: typeof candidates = [];
  for (const candidate of candidates.sort((a, b) => b.score - a.score)) {
    if (chosen.length < limit && !chosen.some(({ terms }) => isSame(terms, candidate.terms))) chosen.push(candidate);
  }
  return chosen.map(({ text }) => text);
}
