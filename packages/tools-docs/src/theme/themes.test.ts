import { expect, it } from "vitest";
import { THEME_NAMES, themeOf } from "./themes.js";

function luminance(hex) {
  const [red, green, blue] = [...Buffer.from(hex, "hex")]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

it.each(THEME_NAMES)("gives all text in %s a contrast of at least 4.5", (name) => {
  const { colors, tones } = themeOf(name);
  const inks = [
    colors.text,
    colors.muted,
    colors.heading,
    colors.primary,
    ...Object.values(tones).map(({ color }) => color),
  ];
  const pairs = [
    [colors.onFill, colors.fill],
    ...inks.flatMap((ink) => [colors.page, colors.surface].map((ground) => [ink, ground])),
    ...Object.values(tones).flatMap(({ color, fill }) => [color, colors.text].map((ink) => [ink, fill])),
  ];
  expect(pairs.filter(([ink, ground]) => !(contrast(ink, ground) >= 4.5))).toEqual([]);
});
