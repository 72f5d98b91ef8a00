import { documentError } from "../../document-error.js";
import { openPart } from "../../ooxml/relationships.js";
import { child, children, descendants, type XmlElement } from "../../ooxml/xml.js";
import type { Zip } from "../../ooxml/zip.js";
import { type Box, boxOf, type Frame, frameOf } from "./frame.js";

/** A layout's placeholder. */
export interface Slot {
  /** `obj` takes any content. */
  type: string;
  idx?: string;
  box: Box;
  frame: Frame;
  /** What it shows on the layout, which for a footer is the footer. */
  text: string;
}

export interface Layout {
  part: string;
  type?: string;
  master: XmlElement | undefined;
  masterPart?: string;
  title?: Slot;
  /** The places for content, from left to right. */
  bodies: Slot[];
  /** The slide number and the footer. */
  furniture: Slot[];
  shapes: XmlElement[];
}

/** The layout for each job. A template that lacks one has another stand in. */
export interface Layouts {
  title: Layout;
  section: Layout;
  bullets: Layout;
  twoColumns?: Layout;
  all: Layout[];
}

export const placeholderOf = (shape: XmlElement): XmlElement["attributes"] | undefined =>
  child(shape.children[0], "nvPr", "ph")?.attributes;

const isTitle = (type: string | undefined): boolean => type === "title" || type === "ctrTitle";
const FURNITURE = ["sldNum", "ftr", "dt", "hdr"];

/** A master has one placeholder of each family, and one text style for titles and one for content. */
function familyOf(type = "obj"): string {
  if (isTitle(type)) return "title";
  return FURNITURE.includes(type) ? type : "body";
}

/** What a placeholder of this type inherits from the master. */
export function fromMaster(master: XmlElement | undefined, type?: string): { shape?: XmlElement; style?: XmlElement } {
  const family = familyOf(type);
  const shapes = children(child(master, "cSld", "spTree"), "sp");
  return {
    shape: shapes.find((shape) => placeholderOf(shape) && familyOf(placeholderOf(shape)?.type) === family),
    style: child(master, "txStyles", `${family}Style`),
  };
}

export async function readLayout(
  zip: Zip,
  part: string,
  masters: Map<string, XmlElement | undefined>,
): Promise<Layout> {
  const layout = await openPart(zip, part);
  const [masterPart = ""] = layout?.ofType("slideMaster") ?? [];
  const master = masters.get(masterPart) ?? (await zip.xml(masterPart));
  masters.set(masterPart, master);

  const shapes = children(child(layout?.root, "cSld", "spTree"), "sp").filter(placeholderOf);
  const slots = shapes.flatMap((shape): Slot[] => {
    const { type = "obj", idx, orient } = placeholderOf(shape) ?? {};
    const inherited = fromMaster(master, type);
    const box = boxOf([shape, inherited.shape]);
    const frame = frameOf([shape, inherited.shape], inherited.style);
    const text = descendants(shape, "t").map((run) => run.text);
    return box && orient !== "vert" ? [{ type, idx, box, frame, text: text.join("") }] : [];
  });
  return {
    part,
    type: layout?.root.attributes.type ?? (slots.some(({ type }) => type === "ctrTitle") ? "title" : undefined),
    master,
    masterPart,
    shapes,
    title: slots.find(({ type }) => isTitle(type)),
    bodies: slots.filter(({ type }) => familyOf(type) === "body").sort((a, b) => a.box.x - b.box.x),
    furniture: slots.filter(({ type, text }) => type === "sldNum" || (type === "ftr" && text)),
  };
}

export const takesText = ({ type }: Slot): boolean => ["obj", "body", "subTitle"].includes(type);
const areaOf = ({ box }: Slot): number => box.width * box.height;

/** The largest place for text. */
export const mainSlot = ({ bodies }: Layout): Slot | undefined =>
  bodies.filter(takesText).sort((a, b) => areaOf(b) - areaOf(a))[0];

/** A smaller place than this is for a caption. */
const MIN_BODY_HEIGHT = 120;

/**
 * Layouts are known by their type and their placeholders, since their names are in the company's language.
 * `usual` are those that the deck's slides have, nearest first, and they and their masters are preferred.
 */
export async function findLayouts(zip: Zip, main: string, usual: string[] = []): Promise<Layouts> {
  const presentation = await openPart(zip, main);
  const masters = new Map<string, XmlElement | undefined>();
  const all: Layout[] = [];
  for (const { attributes } of children(child(presentation?.root, "sldMasterIdLst"), "sldMasterId")) {
    const master = await openPart(zip, presentation?.byId(attributes["r:id"])?.target);
    for (const { attributes } of children(child(master?.root, "sldLayoutIdLst"), "sldLayoutId")) {
      all.push(await readLayout(zip, master?.byId(attributes["r:id"])?.target ?? "", masters));
    }
  }

  const nearest = all.find(({ part }) => part === usual[0]);
  all.sort((a, b) => Number(b.master === nearest?.master) - Number(a.master === nearest?.master));
  const titled = all.filter(({ title }) => title);
  const ofType = (type: string): Layout | undefined => titled.find((layout) => layout.type === type);
  const withBodies = (count: number): Layout[] =>
    titled.filter(({ type, bodies }) => {
      const large = bodies.filter(({ box }) => box.height >= MIN_BODY_HEIGHT);
      return type !== "title" && type !== "secHead" && large.length === count && large.every(takesText);
    });
  const size = (layout: Layout): number => Math.max(...layout.bodies.map(areaOf));
  const single = withBodies(1).sort((a, b) => size(b) - size(a));
  const inUse = usual.flatMap((part) => single.filter((layout) => layout.part === part && layout.bodies.length === 1));
  const bullets = inUse[0] ?? withBodies(1).find(({ type }) => type === "obj" || type === "tx") ?? single[0];
  if (!bullets) {
    const advice = "Add one in PowerPoint's slide master view, or leave the template out.";
    throw documentError("unsupported", `template: it has no layout with a title and a text placeholder. ${advice}`);
  }
  const isPair = ({ bodies: [left, right, third] }: Layout): boolean =>
    !!left &&
    !!right &&
    !third &&
    left.box.x + left.box.width <= right.box.x + 1 &&
    left.box.width < 1.3 * right.box.width;
  const title = ofType("title") ?? titled[0] ?? bullets;
  return { all, title, bullets, section: ofType("secHead") ?? title, twoColumns: withBodies(2).find(isPair) };
}
