import { EMU_PER_POINT } from "../../ooxml/paint.js";
import { child, isOn, setting, type XmlElement } from "../../ooxml/xml.js";

/** All lengths on a slide are in points. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How paragraphs at one depth of a list are set. */
export interface Level {
  size: number;
  indent: number;
  /** The room before each paragraph. */
  gap: number;
  /** The height of a line, in ems. */
  leading: number;
  bold: boolean;
  capitals: boolean;
  bulleted: boolean;
}

/** How a shape sets its text. */
export interface Frame {
  /** The margins inside the shape, both sides together. */
  insets: { across: number; down: number };
  levels: Level[];
}

export const LEVELS = 9;
/** What PowerPoint calls single spacing. */
const SINGLE_LEADING = 1.2;

type Chain = (XmlElement | undefined)[];

const points = (emu: string | undefined, fallback = 0): number => (emu ? Number(emu) / EMU_PER_POINT : fallback);

function first<Found>(chain: Chain, look: (element: XmlElement) => Found | undefined): Found | undefined {
  return chain.map((element) => element && look(element)).find((found) => found !== undefined);
}

/** `shapes` is a shape and then those that it inherits from. */
export function boxOf(shapes: Chain): Box | undefined {
  const transform = first(shapes, (shape) => child(shape, "spPr", "xfrm") ?? child(shape, "xfrm"));
  const { x, y } = child(transform, "off")?.attributes ?? {};
  const { cx, cy } = child(transform, "ext")?.attributes ?? {};
  return transform && { x: points(x), y: points(y), width: points(cx), height: points(cy) };
}

export const bodySetting = (shapes: Chain, name: string): string | undefined =>
  first(shapes, (shape) => child(shape, "txBody", "bodyPr")?.attributes[name]);

/** The settings for one depth, nearest first. `style` is the master's style for this kind of shape. */
export function levelChain(shapes: Chain, style: XmlElement | undefined, depth: number): Chain {
  return [...shapes.map((shape) => child(shape, "txBody", "lstStyle")), style].map((list) =>
    child(list, `lvl${depth + 1}pPr`),
  );
}

/** `run` has the settings of the text itself, which come before any that it inherits. */
export function levelOf(chain: Chain, run?: XmlElement): Level {
  const font = (name: string): string | undefined =>
    run?.attributes[name] ?? first(chain, (level) => child(level, "defRPr")?.attributes[name]);
  const size = Number(font("sz") ?? 1800) / 100;
  const space = (name: string, single: number): number | undefined => {
    const element = first(chain, (level) => child(level, name));
    const [share, exact] = [setting(element, "spcPct"), setting(element, "spcPts")];
    if (share) return (Number.parseFloat(share) / (share.endsWith("%") ? 100 : 100_000)) * single;
    return exact ? Number(exact) / 100 : undefined;
  };
  const line = size * SINGLE_LEADING;
  const bullet = first(chain, (level) => level.children.find(({ name }) => /^bu(None|Char|AutoNum|Blip)$/.test(name)));
  return {
    size,
    indent: points(first(chain, (level) => level.attributes.marL)),
    gap: (space("spcBef", line) ?? 0) + (space("spcAft", line) ?? 0),
    leading: (space("lnSpc", line) ?? line) / size,
    bold: isOn(font("b")),
    capitals: font("cap") === "all",
    bulleted: bullet !== undefined && bullet.name !== "buNone",
  };
}

export function frameOf(shapes: Chain, style: XmlElement | undefined): Frame {
  const inset = (name: string, usual: number): number => points(bodySetting(shapes, name), usual);
  return {
    insets: { across: inset("lIns", 7.2) + inset("rIns", 7.2), down: inset("tIns", 3.6) + inset("bIns", 3.6) },
    levels: Array.from({ length: LEVELS }, (_, depth) => levelOf(levelChain(shapes, style, depth))),
  };
}

/** The frame of a text box or a table's cell, which inherits nothing. */
export function plainFrame(size: number, gap = size * 0.35): Frame {
  const level = { size, gap, leading: SINGLE_LEADING, bold: false, capitals: false, bulleted: false };
  const levels = Array.from({ length: LEVELS }, (_, depth) => ({ ...level, indent: (depth + 1) * size * 1.3 }));
  return { insets: { across: 0, down: 0 }, levels };
}
