import { isDateFormat } from "numfmt";
import {
  childOf,
  childrenOf,
  createLike,
  detach,
  type Element,
  ensureChild,
  findAll,
  parseDom,
  serialise,
} from "../../../ooxml/dom.js";
import { addLink } from "../../../ooxml/links.js";
import { SCHEMAS, xml } from "../../../ooxml/markup.js";
import { type OfficePackage, officeType } from "../../../ooxml/package.js";
import { BUILT_IN } from "../../read/number-format.js";
import type { Trees } from "./trees.js";

/** What can be changed about a cell's look. Colours are six hex digits. */
export interface Look {
  number_format?: string;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  color?: string;
  size?: number;
  font?: string;
  fill?: string;
  align?: string;
  wrap?: boolean;
}

/** The cell styles of a workbook, by their numbers. */
export interface Styles {
  formatOf(style: string | undefined): string;
  showsDate(style: string | undefined): boolean;
  /** The number of a style like this one but for `look`. It is added if the workbook has none such. */
  derive(style: string | undefined, look: Look): string;
  save(): Promise<void>;
}

const FIRST_CUSTOM_FORMAT = 164;
const FONT_ORDER = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme".split(
  " ",
);
const NO_STYLES = xml`<styleSheet xmlns="${SCHEMAS}/spreadsheetml/2006/main">
  <fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
  <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
  <borders count="1"><border/></borders>
  <cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellXfs>
</styleSheet>`;

const argb = (hex: string): string => `FF${hex.replace("#", "").toUpperCase()}`;

/** The place of an entry in a list. It is added if no entry is the same. */
function placeIn(list: Element, entry: Element): string {
  list.appendChild(entry);
  const entries = childrenOf(list).map(serialise);
  const place = entries.indexOf(entries.at(-1) ?? "");
  if (place < entries.length - 1) detach(entry);
  else list.setAttribute("count", String(entries.length));
  return String(place);
}

function restyleFont(font: Element, { bold, italic, underline, color, size, font: name }: Look): Element {
  const put = (tag: string, attributes: Record<string, string | number> | false): void => {
    detach(childOf(font, tag));
    if (attributes) font.appendChild(createLike(font, tag, attributes));
  };
  for (const [tag, isOn] of Object.entries({ b: bold, i: italic, u: underline })) {
    if (isOn !== undefined) put(tag, isOn && {});
  }
  if (size) put("sz", { val: size });
  if (color) put("color", { rgb: argb(color) });
  if (name) put("name", { val: name });
  // A font of the theme's scheme overrules its own name.
  if (name) put("scheme", false);
  // Libraries write these in any order, and the schema has one.
  const rank = ({ localName }: Element): number => FONT_ORDER.indexOf(localName ?? "");
  for (const setting of childrenOf(font).sort((a, b) => rank(a) - rank(b))) font.appendChild(setting);
  return font;
}

export async function openStyles(file: OfficePackage, trees: Trees): Promise<Styles> {
  const [existing] = await trees.linked(file.main, "styles");
  const root = existing?.root ?? parseDom(NO_STYLES.markup);
  const list = (name: string): Element => childOf(root, name) ?? createLike(root, name);
  const copyOf = (name: string, place: string | null | undefined): Element | undefined =>
    childrenOf(list(name))[Number(place ?? 0)]?.cloneNode(true) as Element | undefined;
  const [formats, derived] = [new Map<string, string>(), new Map<string, string>()];

  function formatOf(style = "0"): string {
    if (!formats.has(style)) {
      const id = copyOf("cellXfs", style)?.getAttribute("numFmtId");
      const custom = childrenOf(list("numFmts")).find((entry) => entry.getAttribute("numFmtId") === id);
      formats.set(
        style,
        custom?.getAttribute("formatCode") ?? (id === "49" ? "@" : (BUILT_IN[Number(id)] ?? "General")),
      );
    }
    return formats.get(style) as string;
  }

  function formatId(formatCode: string): string {
    if (/^general$/i.test(formatCode)) return "0";
    const all = ensureChild(root, "numFmts", []);
    const same = childrenOf(all).find((entry) => entry.getAttribute("formatCode") === formatCode);
    if (same) return same.getAttribute("numFmtId") ?? "0";
    // Conditional formats number theirs from the same stock.
    const taken = findAll(root, "numFmt").map((entry) => Number(entry.getAttribute("numFmtId")) + 1);
    const numFmtId = Math.max(FIRST_CUSTOM_FORMAT, ...taken);
    placeIn(all, createLike(all, "numFmt", { numFmtId, formatCode }));
    return String(numFmtId);
  }

  function build(style: string | undefined, look: Look): string {
    const { number_format: format, fill, align, wrap, ...ofFont } = look;
    const xf = copyOf("cellXfs", style) ?? createLike(root, "xf");
    const apply = (flag: string, name: string, value: string, target = xf): void => {
      target.setAttribute(name, value);
      xf.setAttribute(flag, "1");
    };
    if (format) apply("applyNumberFormat", "numFmtId", formatId(format));
    if (Object.values(ofFont).some((value) => value !== undefined)) {
      const font = copyOf("fonts", xf.getAttribute("fontId")) ?? createLike(root, "font");
      apply("applyFont", "fontId", placeIn(list("fonts"), restyleFont(font, look)));
    }
    if (fill) {
      const entry = createLike(root, "fill");
      const pattern = entry.appendChild(createLike(root, "patternFill", { patternType: "solid" }));
      pattern.appendChild(createLike(root, "fgColor", { rgb: argb(fill) }));
      apply("applyFill", "fillId", placeIn(list("fills"), entry));
    }
    if (align) apply("applyAlignment", "horizontal", align, ensureChild(xf, "alignment", []));
    if (wrap !== undefined) apply("applyAlignment", "wrapText", wrap ? "1" : "0", ensureChild(xf, "alignment", []));
    return placeIn(list("cellXfs"), xf);
  }

  return {
    formatOf,
    showsDate: (style) => isDateFormat(formatOf(style)),
    derive(style, look) {
      const key = JSON.stringify([style, look]);
      const found = derived.get(key) ?? build(style, look);
      derived.set(key, found);
      return found;
    },
    async save() {
      if (existing || derived.size === 0) return;
      const part = file.freeName("xl/styles.xml");
      file.write(part, { markup: serialise(root) }, officeType("spreadsheetml.styles"));
      await addLink(file, file.main, "styles", part);
    },
  };
}
