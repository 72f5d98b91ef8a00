import { z } from "zod";
import type { Tone } from "../model/inline.js";

/** The names of the built-in themes. */
export const THEME_NAMES = [
  "modern",
  "professional",
  "corporate",
  "minimal",
  "elegant",
  "creative",
  "colorful",
  "dark",
  "magazine",
  "dashboard",
] as const;

/** The name of a built-in theme. */
export type ThemeName = (typeof THEME_NAMES)[number];

/** A tool's `theme` argument. */
export const themeField = z.enum(THEME_NAMES).optional();

/** Fonts that come with Office, for Latin text. `serif` also decides the East Asian font and the fallbacks. */
export interface Typeface {
  name: string;
  serif: boolean;
}

/** How every format looks. A colour is six hex digits, without `#`. */
export interface Theme {
  fonts: { heading: Typeface; body: Typeface };
  colors: {
    page: string;
    text: string;
    /** Captions and labels. Like `text`, `heading` and `primary`, it is readable on `page` and on `surface`. */
    muted: string;
    heading: string;
    /** Links, subheadings and big figures. */
    primary: string;
    /** Rules and bars. Never text. */
    accent: string;
    /** Cards, code and table stripes. */
    surface: string;
    border: string;
    /** Covers and table headers. */
    fill: string;
    onFill: string;
  };
  /** Each `color` is readable on its `fill`, on the page and on the surface. */
  tones: Record<Tone, { color: string; fill: string }>;
  /** Six colours for series and slices. */
  chart: string[];
  /** `block` sets the title on the fill colour, and `bar` beside a thick line. */
  cover: "block" | "bar" | "centered" | "plain";
  /** What marks a top heading: a line under it, over it or beside it, or a band behind it. */
  headings: "underline" | "overline" | "bar" | "band" | "plain";
  /** `filled` has a coloured header and stripes, and `ruled` only lines. */
  tables: "filled" | "ruled";
  /** Of corners, in pixels, where the format can round them. */
  radius: number;
}

export const CODE_FONT = "Consolas";

const sans = (name: string): Typeface => ({ name, serif: false });
const serif = (name: string): Typeface => ({ name, serif: true });
const words = (text: string): string[] => text.split(" ");

/** The colours in the order of their declaration in `Theme`. */
function palette(list: string): Theme["colors"] {
  const [page = "", text = "", muted = "", heading = "", primary = "", ...rest] = words(list);
  const [accent = "", surface = "", border = "", fill = "", onFill = ""] = rest;
  return { page, text, muted, heading, primary, accent, surface, border, fill, onFill };
}

const LIGHT_TONES: Theme["tones"] = {
  info: { color: "1D5BB8", fill: "EBF3FE" },
  tip: { color: "17713F", fill: "EAF7EF" },
  warning: { color: "8F5400", fill: "FEF5E2" },
  danger: { color: "B42323", fill: "FDEEEE" },
};

const DARK_TONES: Theme["tones"] = {
  info: { color: "8DBFFF", fill: "172C4B" },
  tip: { color: "72DDA3", fill: "14332B" },
  warning: { color: "F7C65F", fill: "372E18" },
  danger: { color: "FF9D9D", fill: "3D1E27" },
};

export const THEMES: Record<ThemeName, Theme> = {
  modern: {
    fonts: { heading: sans("Calibri"), body: sans("Calibri") },
    //               page   text   muted  head   primary accent surface border fill  onFill
    colors: palette("FFFFFF 1F2937 5B6575 111827 1D55D6 3B82F6 F3F6FB DAE0EA 1D4ED8 FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("2563EB 14B8A6 F59E0B 8B5CF6 EC4899 64748B"),
    cover: "block",
    headings: "plain",
    tables: "filled",
    radius: 8,
  },
  professional: {
    fonts: { heading: serif("Cambria"), body: sans("Calibri") },
    colors: palette("FFFFFF 222B36 586474 17365D 1F4E86 B8923F F3F5F8 D3DAE3 17365D FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("1F4E86 C49A3F 6C9BCB 4F8A6E A5533F 7D8896"),
    cover: "bar",
    headings: "underline",
    tables: "filled",
    radius: 3,
  },
  corporate: {
    fonts: { heading: sans("Arial"), body: sans("Arial") },
    colors: palette("FFFFFF 212A31 55626C 0B3049 0A6584 12A0B8 F0F5F7 CFDBE1 0B3049 FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("0B4A6F 12A0B8 F08A24 7A8B99 5BA55B B5485D"),
    cover: "block",
    headings: "bar",
    tables: "filled",
    radius: 0,
  },
  minimal: {
    fonts: { heading: sans("Arial"), body: sans("Arial") },
    colors: palette("FFFFFF 262626 666666 111111 262626 8C8C8C F6F6F6 E0E0E0 262626 FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("2B2B2B 9A9A9A 5C7C99 C9B79C 616161 B9C7D3"),
    cover: "plain",
    headings: "plain",
    tables: "ruled",
    radius: 0,
  },
  elegant: {
    fonts: { heading: serif("Georgia"), body: serif("Georgia") },
    colors: palette("FFFFFF 2E2829 6B5F5F 5A1F33 7D2E48 B8975A FAF6F0 E4DACB 5A1F33 FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("7D2E48 C2A062 4F6D6A C48A94 4A4A68 9C8F84"),
    cover: "centered",
    headings: "underline",
    tables: "ruled",
    radius: 2,
  },
  creative: {
    fonts: { heading: sans("Trebuchet MS"), body: sans("Calibri") },
    colors: palette("FFFFFF 29233A 635B78 43208C 6D2FD0 FF6F59 F7F3FE E1D8F3 5B27B8 FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("7439DB FF6F59 17B3A3 F5B82E E255A1 5B8DEF"),
    cover: "block",
    headings: "bar",
    tables: "filled",
    radius: 14,
  },
  colorful: {
    fonts: { heading: sans("Trebuchet MS"), body: sans("Calibri") },
    colors: palette("FFFFFF 23292F 5A636B 0A6B66 C01A62 FFB020 FFF8EA EFE0C2 0B7C76 FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("0FA39A E8397F FFB020 3F7FF0 8A55E0 6BB536"),
    cover: "block",
    headings: "band",
    tables: "filled",
    radius: 12,
  },
  dark: {
    fonts: { heading: sans("Calibri"), body: sans("Calibri") },
    colors: palette("0F172A E2E8F0 A3B0C4 F8FAFC 6CCBFA 38BDF8 1B263C 34435C 1E3F66 FFFFFF"),
    tones: DARK_TONES,
    chart: words("38BDF8 34D399 FBBF24 A78BFA F472B6 94A3B8"),
    cover: "bar",
    headings: "underline",
    tables: "filled",
    radius: 8,
  },
  magazine: {
    fonts: { heading: serif("Georgia"), body: serif("Cambria") },
    colors: palette("FFFFFF 1E1C1A 635E58 111111 BE1E2D D62333 F7F4EF DDD7CE 161616 FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("D62333 262626 D9A441 3E7C91 9A9187 7A3E65"),
    cover: "block",
    headings: "overline",
    tables: "ruled",
    radius: 0,
  },
  dashboard: {
    fonts: { heading: sans("Segoe UI"), body: sans("Segoe UI") },
    colors: palette("FFFFFF 1E293B 566377 0F172A 047857 10B981 F1F5F9 D8E0EA 1E293B FFFFFF"),
    tones: LIGHT_TONES,
    chart: words("10A877 4F63E6 F59E0B 0EA5E9 F0506E 64748B"),
    cover: "bar",
    headings: "band",
    tables: "filled",
    radius: 10,
  },
};

/** A theme by name. The default is `modern`. */
export function themeOf(name: ThemeName = "modern"): Theme {
  if (!THEME_NAMES.includes(name)) throw new Error(`theme: "${name}" is not one of ${THEME_NAMES.join(", ")}.`);
  return THEMES[name];
}

/** The colour of a series or a slice. The seventh to the twelfth are paler, and then they repeat. */
export function seriesColor({ chart }: Theme, index: number): string {
  const color = chart[index % chart.length] ?? "888888";
  if (Math.floor(index / chart.length) % 2 === 0) return color;
  const paler = Buffer.from(color, "hex").map((part) => (part + 255) / 2);
  return Buffer.from(paler).toString("hex").toUpperCase();
}
