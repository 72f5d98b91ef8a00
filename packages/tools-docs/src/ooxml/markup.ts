/** XML that is ready to write. Only {@link xml} makes it, so users' text cannot pass for it. */
export interface Markup {
  readonly markup: string;
}

type Hole = Markup | string | number | false | undefined | readonly Hole[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Drops what XML cannot hold in any spelling: most control characters, and halves of surrogate pairs. */
export const xmlSafe = (text: string): string =>
  text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "");

function fill(hole: Hole): string {
  if (hole === undefined || hole === false) return "";
  if (typeof hole !== "object") return xmlSafe(String(hole)).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
  return "markup" in hole ? hole.markup : hole.map(fill).join("");
}

/** A template that escapes what is put in it. A line break in the template vanishes, along with its indent. */
export function xml(literals: TemplateStringsArray, ...holes: Hole[]): Markup {
  return { markup: literals.map((literal, at) => literal.replace(/\n\s*/g, "") + fill(holes[at])).join("") };
}

/** Attributes, each after a space. Those without a value are left out. */
export function attributes(values: Record<string, string | number | false | undefined>): Markup {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== false);
  return xml`${given.map(([name, value]) => xml` ${name}="${value}"`)}`;
}

export const SCHEMAS = "http://schemas.openxmlformats.org";

/** Declares the prefixes `a:` and `r:`, which every drawing uses. */
export const DRAWING_PREFIXES = attributes({
  "xmlns:a": `${SCHEMAS}/drawingml/2006/main`,
  "xmlns:r": `${SCHEMAS}/officeDocument/2006/relationships`,
});
