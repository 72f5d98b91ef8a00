import { DRAWING_PREFIXES, type Markup, xml } from "../../ooxml/markup.js";
import { color, fill, stroke } from "../../ooxml/paint.js";
import { eastAsianFont } from "../../theme/language.js";
import type { Theme, Typeface } from "../../theme/themes.js";

/** A theme as Office stores it, so that what people add to the deck gets its colours and fonts. */
export function themePart({ colors, chart, fonts }: Theme, language: string): Markup {
  const scheme = {
    dk1: colors.text,
    lt1: colors.page,
    dk2: colors.heading,
    lt2: colors.surface,
    ...Object.fromEntries(chart.map((hex, at) => [`accent${at + 1}`, hex])),
    hlink: colors.primary,
    folHlink: colors.muted,
  };
  const faces = (face: Typeface): Markup =>
    xml`<a:latin typeface="${face.name}"/><a:ea typeface="${eastAsianFont(language, face)}"/><a:cs typeface=""/>`;
  // The format asks for a subtle, a moderate and an intense style of each kind.
  const thrice = (style: Markup): Markup[] => [style, style, style];
  return xml`<a:theme${DRAWING_PREFIXES} name="Keelson"><a:themeElements>
    <a:clrScheme name="Keelson">
      ${Object.entries(scheme).map(([name, hex]) => xml`<a:${name}>${color(hex)}</a:${name}>`)}
    </a:clrScheme>
    <a:fontScheme name="Keelson">
      <a:majorFont>${faces(fonts.heading)}</a:majorFont><a:minorFont>${faces(fonts.body)}</a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Keelson">
      <a:fillStyleLst>${thrice(fill("phClr"))}</a:fillStyleLst>
      <a:lnStyleLst>${thrice(stroke("phClr"))}</a:lnStyleLst>
      <a:effectStyleLst>${thrice(xml`<a:effectStyle><a:effectLst/></a:effectStyle>`)}</a:effectStyleLst>
      <a:bgFillStyleLst>${thrice(fill("phClr"))}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements></a:theme>`;
}
