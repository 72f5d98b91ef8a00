// What sets a row apart from the rows of data, in any language: a gap, a broken pattern, or a word of its own.
import { type Column, sampleOf } from "../column.js";
import { commonest, folded, type Row } from "../grid.js";
import { isCalendarName, isDateText } from "../values/date.js";
import { isMissing } from "../values/figure.js";

/** Something that a row shares with others. If most rows that bear it add up, it is the mark of a total. */
export type Mark = `odd:${string}` | `word:${string}`;

export interface Labels {
  /** The ways in which the row is unlike most. */
  oddities(row: Row): Mark[];
  /** Its labels, whole and word by word. */
  words(row: Row): Mark[];
  /** The bits that its labels give for or against its being a total of the rows up to `previous`. */
  bits(row: Row, previous: Row, next: Row | undefined, isCommon: (mark: Mark) => boolean): number;
  /** Is it labelled as Keelson labels a summary row? That only ever breaks a tie between readings of the figures. */
  isSummary(row: Row): boolean;
}

/** What Keelson writes on the summary rows that it adds, by language. */
export const SUMMARY_LABELS: Record<string, Record<"sum" | "average", string>> = {
  en: { sum: "Total", average: "Average" },
  "ko-KR": { sum: "합계", average: "평균" },
  "ja-JP": { sum: "合計", average: "平均" },
  "zh-CN": { sum: "合计", average: "平均" },
};
const SUMMARY_WORDS = Object.values(SUMMARY_LABELS).flatMap(({ sum, average }) => [folded(sum), folded(average)]);

export const BITS_PER_ODDITY = 4;
/** For a label that continues a series or recurs in the data, and for a row labelled just like the one before. */
export const ORDINARY_BITS = -3;
const SAME_BITS = -5;
const MAX_LABEL_CHARS = 60;

/** What the labels of a series have in common: `1월` and `2월`, `A` and `B`, `Jan` and `Feb`. */
function patternOf(text: string): string | undefined {
  if (isDateText(text) || isCalendarName(text)) return "date";
  if (/\d/.test(text)) return text.replace(/\d+/g, "0");
  return [...text].length === 1 ? "letter" : undefined;
}

const wholeOf = (text: string): Mark => `word:${folded(text).replaceAll(" ", "")}`;

function remembering<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as Value;
  };
}

export function labelsOf(labels: readonly Column[], figures: readonly Column[], rows: readonly Row[]): Labels {
  const sample = sampleOf(rows);
  const isUsual = (test: (row: Row) => boolean): boolean => 2 * sample.filter(test).length >= sample.length;
  const pattern = remembering(patternOf);
  const patterns = labels.map(({ text }) => {
    const usual = commonest(sample.map((row) => pattern(text(row))));
    const count = sample.filter((row) => pattern(text(row)) === usual).length;
    return count > 1 && 2 * count > sample.length ? usual : undefined;
  });
  const columns = [...labels, ...figures];
  const filled = columns.filter(({ text }) => isUsual((row) => !isMissing(text(row))));
  const isBold = ({ cells }: Row): boolean => cells.some((cell) => typeof cell === "object" && cell?.bold);
  const isBoldUsual = isUsual(isBold);
  const wordsIn = remembering((text): Mark[] =>
    !/\p{L}/u.test(text) || text.length > MAX_LABEL_CHARS
      ? []
      : [wholeOf(text), ...(folded(text).match(/\p{L}+/gu) ?? []).map((word): Mark => `word:${word}`)],
  );

  return {
    oddities(row) {
      const gaps = filled.filter(({ text }) => isMissing(text(row)));
      const breaks = [
        ...labels.filter(({ text }, at) => patterns[at] && text(row) && pattern(text(row)) !== patterns[at]),
        ...figures.filter(({ text, figure }) => !isMissing(text(row)) && !figure(row)),
      ];
      const marks = [...new Set([...gaps, ...breaks])].map(({ index }): Mark => `odd:${index}`);
      return isBold(row) && !isBoldUsual ? [...marks, "odd:bold"] : marks;
    },
    words: (row) => [...new Set(labels.flatMap(({ text }) => wordsIn(text(row))))],
    isSummary: (row) =>
      columns.some(({ text }) => wordsIn(text(row)).some((own) => SUMMARY_WORDS.some((word) => own.endsWith(word)))),
    bits(row, previous, next, isCommon) {
      const changed = labels.filter(({ text }) => text(row) !== text(previous));
      if (changed.length === 0) return SAME_BITS;
      const bits = changed.map((column): number => {
        const [own, before] = [column.text(row), column.text(previous)];
        if (!own) return 0;
        // Such as "Seoul total" under "Seoul".
        if (
          before.length > 1 &&
          own
            .split(/[\s()]+/)
            .join(" ")
            .includes(`${before} `)
        )
          return BITS_PER_ODDITY;
        const usual = patterns[labels.indexOf(column)];
        // A series may well end in "Others", but it is not interrupted by data.
        const interrupts = usual && next && pattern(own) !== usual && pattern(column.text(next)) === usual;
        if (interrupts && !isCommon(`odd:${column.index}`)) return BITS_PER_ODDITY;
        return (usual && pattern(own) === usual) || isCommon(wholeOf(own)) ? ORDINARY_BITS : 0;
      });
      // A total has one label of its own. A record has one in each column.
      const distinct = new Set(changed.map(({ text }) => text(row)).filter((text) => !isMissing(text))).size;
      return bits.reduce((sum, one) => sum + one, 0) - 2 * Math.max(distinct - 1, 0);
    },
  };
}
