/** Writes a count from 1 in some script. */
type Numeral = (count: number) => string;

/** Past this, every style is written in digits, so that a huge start value cannot make a huge label. */
const MAX_SPELLED = 3999;

const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, worth]) => worth <= count) ?? [];
  return value ? letters + roman(count - value) : "";
}

/** After z, Office goes on with aa, bb and cc. */
const letter: Numeral = (count) => String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));

const cycle =
  (signs: string): Numeral =>
  (count) =>
    signs.charAt((count - 1) % signs.length);
const series =
  (first: string, length: number): Numeral =>
  (count) =>
    count <= length ? String.fromCharCode(first.charCodeAt(0) + count - 1) : String(count);
const digits =
  (signs: string): Numeral =>
  (count) =>
    String(count).replace(/\d/g, (digit) => signs.charAt(Number(digit)));

/** Counts as 십이 or 二十一 do, where a leading one before a unit goes unsaid. */
const counting =
  (signs: string, units: string): Numeral =>
  (count) =>
    [...String(count)]
      .map((digit, at, all) => {
        const unit = units.charAt(all.length - at - 2);
        return digit === "0" ? "" : (digit === "1" && unit ? "" : signs.charAt(Number(digit))) + unit;
      })
      .join("");

const ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth".split(" ");
const CARDINALS = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");
const ordinal: Numeral = (count) =>
  count + ((Math.floor(count / 10) % 10 !== 1 && ["", "st", "nd", "rd"][count % 10]) || "th");
const ideographs = counting("〇一二三四五六七八九", "十百千");

/** By Word's names. */
const NUMERALS = new Map<string, Numeral>(
  Object.entries<Numeral>({
    decimalZero: (count) => String(count).padStart(2, "0"),
    upperRoman: roman,
    lowerRoman: (count) => roman(count).toLowerCase(),
    upperLetter: (count) => letter(count).toUpperCase(),
    lowerLetter: letter,
    ordinal,
    ordinalText: (count) => ORDINALS[count - 1] ?? ordinal(count),
    cardinalText: (count) => CARDINALS[count - 1] ?? String(count),
    decimalEnclosedCircle: series("①", 20),
    decimalEnclosedCircleChinese: series("①", 20),
    decimalEnclosedParen: series("⑴", 20),
    decimalFullWidth: digits("０１２３４５６７８９"),
    ganada: cycle("가나다라마바사아자차카타파하"),
    chosung: cycle("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
    circledGanada: series("㉮", 14),
    circledChosung: series("㉠", 14),
    circledLetter: series("ⓐ", 26),
    circledCapital: series("Ⓐ", 26),
    ideographEnclosedCircle: series("㊀", 10),
    koreanDigital: digits("영일이삼사오육칠팔구"),
    koreanCounting: counting("영일이삼사오육칠팔구", "십백천"),
    ideographDigital: digits("〇一二三四五六七八九"),
    ideographTraditional: cycle("甲乙丙丁戊己庚辛壬癸"),
    chineseCounting: ideographs,
    chineseCountingThousand: ideographs,
    japaneseCounting: ideographs,
    taiwaneseCountingThousand: ideographs,
    aiueoFullWidth: cycle(
      "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
    ),
  }),
);

/** A count in a numbering style. A style that is not known here gives digits. */
export function numeral(count: number, style: string | undefined): string {
  const write = count >= 1 && count <= MAX_SPELLED ? NUMERALS.get(style ?? "") : undefined;
  return write ? write(count) : String(count);
}
