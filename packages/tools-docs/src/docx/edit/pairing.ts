import { diffArrays } from "diff";
import { wordsIn } from "../../edit/word-diff.js";
import type { Element } from "../../ooxml/dom.js";

/** Two paragraphs that share less of their words are shown as one deleted and one inserted. */
const ALIKE = 0.4;
/** How far ahead a changed paragraph's new version is looked for. */
const WINDOW = 30;

/** A paragraph, a row or a table in one version of a file. */
export interface Version {
  block: Element;
  shape: string;
  words: string;
}

/** Each block beside its other version, or alone if it was deleted or inserted. */
export function* paired(before: Version[], after: Version[]): Generator<[Version | undefined, Version | undefined]> {
  const [old, fresh] = [before.values(), after.values()];
  const take = (versions: Iterator<Version>, length: number): Version[] =>
    Array.from({ length }, () => versions.next().value as Version);
  const key = ({ block, shape, words }: Version): string => `${block.localName} ${shape} ${words}`;
  let [gone, added]: [Version[], Version[]] = [[], []];
  for (const { count, ...step } of [
    ...diffArrays(before.map(key), after.map(key)),
    { count: 0, added: false, removed: false },
  ]) {
    if (step.removed) gone.push(...take(old, count));
    else if (step.added) added.push(...take(fresh, count));
    else {
      const isOneForOne = gone.length === 1 && added.length === 1;
      for (const from of gone) {
        const at = added
          .slice(0, WINDOW)
          .findIndex(
            (to) =>
              to.shape === from.shape &&
              to.block.localName === from.block.localName &&
              (isOneForOne || likeness(from.words, to.words) >= ALIKE),
          );
        for (const to of added.splice(0, Math.max(at, 0))) yield [undefined, to];
        yield [from, at < 0 ? undefined : added.shift()];
      }
      for (const to of added) yield [undefined, to];
      [gone, added] = [[], []];
      for (const from of take(old, count)) yield [from, take(fresh, 1)[0]];
    }
  }
}

function likeness(old: string, fresh: string): number {
  const [a, b] = [old, fresh].map((text) => new Set(wordsIn(text).filter((one) => /[\p{L}\p{N}]/u.test(one)))) as [
    Set<string>,
    Set<string>,
  ];
  return (2 * [...a].filter((one) => b.has(one)).length) / (a.size + b.size || 1);
}
