import type { Typeface } from "../themes.js";

const SANS = ["Helvetica Neue", "Arial", "Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "NanumGothic"];
const SERIF = ["Times New Roman", "Noto Serif CJK KR", "NanumMyeongjo", "AppleMyungjo", "Batang"];

/** A typeface, then those that stand in for it on Windows, macOS and Linux. */
export const fontNames = ({ name, serif }: Typeface): string[] => [name, ...(serif ? SERIF : SANS)];

export const fontStack = (face: Typeface): string =>
  [...fontNames(face).map((name) => `'${name}'`), face.serif ? "serif" : "sans-serif"].join(",");
