import type { Theme } from "../../theme/themes.js";
import type { Box } from "./frame.js";

/** A placeholder of a built-in layout. What it leaves out comes from the master. */
export interface SlotDesign {
  type: string;
  box?: Box;
  size?: number;
  color?: string;
  anchor?: "t" | "ctr" | "b";
  align?: "l" | "ctr" | "r";
}

export interface Ornament extends Box {
  color: string;
}

export interface LayoutDesign {
  name: string;
  /** PowerPoint's word for this kind of layout. */
  type?: string;
  background?: string;
  ornaments: Ornament[];
  slots: SlotDesign[];
}

const [WIDTH, HEIGHT, MARGIN] = [960, 540, 60];
const INNER = WIDTH - 2 * MARGIN;
const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
const rect = (color: string, ...at: Parameters<typeof box>): Ornament => ({ ...box(...at), color });

const BODY = box(MARGIN, 124, INNER, 368);
const HALF = (INNER - 36) / 2;

/** The placeholders that every layout inherits from. */
export function masterSlots({ colors, headings }: Theme): SlotDesign[] {
  const title: SlotDesign = {
    underline: { type: "title", box: box(MARGIN, 26, INNER, 68), anchor: "b" } as const,
    overline: { type: "title", box: box(MARGIN, 46, INNER, 68), anchor: "ctr" } as const,
    bar: { type: "title", box: box(MARGIN, 34, INNER, 68), anchor: "ctr" } as const,
    band: { type: "title", box: box(MARGIN, 14, INNER, 68), anchor: "ctr", color: colors.onFill } as const,
    plain: { type: "title", box: box(MARGIN, 34, INNER, 68), anchor: "ctr" } as const,
  }[headings];
  return [
    title,
    { type: "body", box: BODY },
    {
      type: "sldNum",
      box: box(WIDTH - MARGIN - 80, 504, 80, 20),
      size: 11,
      color: colors.muted,
      align: "r",
      anchor: "ctr",
    },
  ];
}

function headingOrnaments({ colors, headings }: Theme): Ornament[] {
  return {
    underline: [rect(colors.accent, MARGIN, 102, INNER, 1.25)],
    overline: [rect(colors.heading, MARGIN, 36, INNER, 1), rect(colors.accent, MARGIN, 32, 96, 5)],
    bar: [rect(colors.accent, 0, 46, 40, 44)],
    band: [rect(colors.fill, 0, 0, WIDTH, 96), rect(colors.accent, 0, 96, WIDTH, 3)],
    plain: [rect(colors.border, MARGIN, 513.5, INNER - 40, 0.75), rect(colors.accent, MARGIN, 512.5, 40, 2.75)],
  }[headings];
}

function cover({ colors, cover }: Theme): Omit<LayoutDesign, "name"> {
  const { fill, accent, onFill, heading, muted, border, surface } = colors;
  const text = (x: number, width: number, title: string, subtitle: string, align?: "ctr"): SlotDesign[] => [
    { type: "ctrTitle", box: box(x, 110, width, 180), size: 46, color: title, anchor: "b", align },
    { type: "subTitle", box: box(x, 332, width, 110), size: 20, color: subtitle, align },
  ];
  const rule = (x: number, thickness = 4): Ornament => rect(accent, x, 308, 72, thickness);
  const frame = [rect(border, 30, 30, 900, 480), rect(surface, 31, 31, 898, 478)];
  return {
    block: {
      background: fill,
      ornaments: [rect(onFill, 80, 308, 72, 4), rect(accent, 0, HEIGHT - 28, WIDTH, 28)],
      slots: text(80, 800, onFill, onFill),
    },
    bar: {
      ornaments: [rect(fill, 0, 0, 200, HEIGHT), rect(accent, 200, 0, 6, HEIGHT), rule(266)],
      slots: text(266, 634, heading, muted),
    },
    centered: {
      background: surface,
      ornaments: [...frame, rule(444, 1.5)],
      slots: text(100, 760, heading, muted, "ctr"),
    },
    plain: { ornaments: [rect(heading, 80, 309, 800, 1)], slots: text(80, 800, heading, muted) },
  }[cover];
}

function section({ colors, cover }: Theme): Omit<LayoutDesign, "name"> {
  const align = cover === "centered" ? "ctr" : undefined;
  return {
    background: colors.surface,
    ornaments: [align ? rect(colors.accent, 444, 298, 72, 1.5) : rect(colors.accent, 80, 298, 56, 4)],
    slots: [
      { type: "title", box: box(80, 160, 800, 122), size: 38, color: colors.heading, anchor: "b", align },
      { type: "body", box: box(80, 320, 800, 100), size: 20, color: colors.muted, align },
      { type: "sldNum" },
    ],
  };
}

export function layoutDesigns(theme: Theme): LayoutDesign[] {
  const content = (name: string, type: string | undefined, ...bodies: SlotDesign[]): LayoutDesign => ({
    name,
    type,
    ornaments: headingOrnaments(theme),
    slots: [{ type: "title" }, ...bodies, { type: "sldNum" }],
  });
  const halves = [MARGIN, WIDTH - MARGIN - HALF].map((x) => ({ type: "obj", box: { ...BODY, x, width: HALF } }));
  return [
    { name: "Title Slide", type: "title", ...cover(theme) },
    content("Title and Content", "obj", { type: "obj" }),
    { name: "Section Header", type: "secHead", ...section(theme) },
    content("Two Content", "twoObj", ...halves),
    content("Title and Table", "tbl", { type: "tbl" }),
    content("Title and Chart", "chart", { type: "chart" }),
    content("Title and Picture", undefined, { type: "pic" }),
    content("Title Only", "titleOnly"),
  ];
}
