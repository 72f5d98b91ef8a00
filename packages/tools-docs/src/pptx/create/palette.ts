import { linksOf } from "../../ooxml/relationships.js";
import { child } from "../../ooxml/xml.js";
import type { Zip } from "../../ooxml/zip.js";
import { THEMES, type Theme } from "../../theme/themes.js";
import type { Layout } from "./layouts.js";

/** The paints of tables, charts and cards. Where it can, it names the deck's own colours, so that they follow it. */
export type Palette = Theme["colors"] & Pick<Theme, "tones" | "tables" | "radius"> & { series: string[] };

const ACCENTS = ["accent1", "accent2", "accent3", "accent4", "accent5", "accent6"];
const OWN = { page: "bg1", text: "tx1", series: ACCENTS };

export function themePalette({ colors, tones, tables, radius }: Theme): Palette {
  return { ...colors, ...OWN, heading: "tx2", surface: "bg2", tones, tables, radius };
}

/** From 0 for black to 1 for white. */
function lightness(hex: string): number {
  const [red = 0, green = 0, blue = 0] = Buffer.from(hex, "hex");
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** Only a template's text colour is sure to read on its pages, so greys are that colour thinned. */
export async function templatePalette(zip: Zip, { master, masterPart = "" }: Layout): Promise<Palette> {
  const theme = await zip.xml((await linksOf(zip, masterPart)).ofType("theme")[0]);
  const lightnessOf = (name: string): number => {
    const mapped = child(master, "clrMap")?.attributes[name] ?? name;
    const { lastClr, val = "" } = child(theme, "themeElements", "clrScheme", mapped)?.children[0]?.attributes ?? {};
    return lightness(lastClr ?? val);
  };
  const isDark = lightnessOf("tx1") > 0.5;
  const standsOut = Math.abs(lightnessOf("accent1") - lightnessOf("bg1")) > 0.4;
  return {
    ...OWN,
    heading: "tx1",
    muted: "tx1 75",
    surface: "tx1 6",
    // LibreOffice draws a table's lines without their opacity.
    border: isDark ? "6B6B6B" : "D2D2D2",
    primary: standsOut ? "accent1" : "tx1",
    accent: "accent1",
    fill: "accent1",
    onFill: lightnessOf("accent1") > 0.6 ? "000000" : "FFFFFF",
    tones: (isDark ? THEMES.dark : THEMES.modern).tones,
    tables: "filled",
    radius: 0,
  };
}
