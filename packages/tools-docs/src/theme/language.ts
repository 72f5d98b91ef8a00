import type { Typeface } from "./themes.js";

/** Korean and Japanese come first, since both also use Chinese characters. */
const SCRIPTS = [
  { tag: "ko-KR", letters: /\p{Script=Hangul}/u, sans: "Malgun Gothic", serif: "Batang" },
  { tag: "ja-JP", letters: /[\p{Script=Hiragana}\p{Script=Katakana}]/u, sans: "Yu Gothic", serif: "Yu Mincho" },
  { tag: "zh-CN", letters: /\p{Script=Han}/u, sans: "Microsoft YaHei", serif: "SimSun" },
] as const;

/** The East Asian language that a text has any of, as a BCP 47 tag. */
export function eastAsianLanguage(text: string): string | undefined {
  return SCRIPTS.find(({ letters }) => letters.test(text))?.tag;
}

/** The font of Office that goes with a typeface in a language. Other languages get the Korean one. */
export function eastAsianFont(language: string | undefined, { serif }: Typeface): string {
  const fonts = SCRIPTS.find(({ tag }) => language?.startsWith(tag.slice(0, 2))) ?? SCRIPTS[0];
  return serif ? fonts.serif : fonts.sans;
}
