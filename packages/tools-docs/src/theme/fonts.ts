import type { Typeface } from "./themes.js";

const SANS = {
  latin: ["Helvetica Neue", "Arial", "Liberation Sans"],
  eastAsian: ["Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "NanumGothic"],
};
const SERIF = {
  latin: ["Times New Roman", "Liberation Serif"],
  eastAsian: ["Noto Serif CJK KR", "NanumMyeongjo", "AppleMyungjo", "Batang"],
};

/** A typeface, then those that stand in for it on Windows, macOS and Linux. */
export function fontNames({ name, serif }: Typeface): typeof SANS {
  const { latin, eastAsian } = serif ? SERIF : SANS;
  return { latin: [name, ...latin], eastAsian };
}

export function fontStack(face: Typeface): string {
  const names = Object.values(fontNames(face)).flat();
  return [...names.map((name) => `'${name}'`), face.serif ? "serif" : "sans-serif"].join(",");
}
