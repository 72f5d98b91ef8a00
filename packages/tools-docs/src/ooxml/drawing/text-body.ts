import type { Block } from "../../model/block.js";
import { textRun } from "../../model/build.js";
import type { Inline } from "../../model/inline.js";
import { inlineText } from "../../model/inspect.js";
import { type FlatBlock, nestLists } from "../../read/lists.js";
import { numeral } from "../../read/numerals.js";
import { formatted, isBlank } from "../../read/runs.js";
import type { Links } from "../relationships.js";
import { bounded, child, children, isOn, type XmlElement } from "../xml.js";
import { latexOf } from "./math.js";

const BULLETS = ["buNone", "buChar", "buBlip", "buAutoNum"];
const NUMERALS = Object.entries({
  alphaLc: "lowerLetter",
  alphaUc: "upperLetter",
  romanLc: "lowerRoman",
  romanUc: "upperRoman",
  circleNum: "decimalEnclosedCircle",
});

/** The text of a shape or a table cell. `inherited` are the list styles behind it, the nearest first. */
export function readTextBody(
  body: XmlElement | undefined,
  links: Links,
  inherited: (XmlElement | undefined)[] = [],
): Block[] {
  const counts: ({ scheme: string; next: number } | undefined)[] = [];
  const flat = children(body, "p").flatMap((node): FlatBlock[] => {
    const content = inlinesOf(node, links);
    if (isBlank(content)) return [];
    const own = child(node, "pPr");
    const level = bounded(own?.attributes.lvl, 0, 8);
    const styles = [child(body, "lstStyle"), ...inherited].map((style) => child(style, `lvl${level + 1}pPr`));
    const bullet = [own, ...styles]
      .flatMap((style) => style?.children ?? [])
      .find(({ name }) => BULLETS.includes(name));

    const before = counts.splice(level)[0];
    const block: Block = { type: "paragraph", content };
    if (!bullet || bullet.name === "buNone") return [block];
    if (bullet.name !== "buAutoNum") return [{ type: "item", level, blocks: [block] }];
    const { type = "", startAt = "1" } = bullet.attributes;
    const count = before?.scheme === type + startAt ? before.next : bounded(startAt, 1, 32767);
    counts[level] = { scheme: type + startAt, next: count + 1 };
    return [{ type: "item", level, marker: markerOf(type, count), blocks: [block] }];
  });
  return nestLists(flat);
}

/** A scheme's name has the numerals and then the punctuation, as in `alphaLcParenBoth`. */
function markerOf(scheme: string, count: number): string {
  const number = numeral(count, NUMERALS.find(([start]) => scheme.startsWith(start))?.[1]);
  if (scheme.endsWith("ParenBoth")) return `(${number})`;
  if (scheme.endsWith("ParenR")) return `${number})`;
  return scheme.endsWith("Plain") ? number : `${number}.`;
}

export function plainText(body: XmlElement | undefined): string {
  const lines = children(body, "p").map((node) => inlineText(inlinesOf(node)));
  return lines.join("\n").trim();
}

function inlinesOf(paragraph: XmlElement, links?: Links): Inline[] {
  return paragraph.children.flatMap((node): Inline[] => {
    if (node.name === "br") return [textRun("\n")];
    if (node.name === "m") return [{ type: "math", latex: node.children.map(latexOf).join("") }];
    const text = child(node, "t")?.text;
    if (!text) return [];
    const { b, i, u = "none", strike = "noStrike", baseline } = child(node, "rPr")?.attributes ?? {};
    const link = links?.byId(child(node, "rPr", "hlinkClick")?.attributes["r:id"]);
    const raised = Number.parseFloat(baseline ?? "0");
    return [
      formatted(text, {
        bold: isOn(b),
        italic: isOn(i),
        underline: u !== "none",
        strike: strike !== "noStrike",
        script: raised > 0 ? "super" : raised < 0 ? "sub" : undefined,
        href: link?.external ? link.target : undefined,
      }),
    ];
  });
}
