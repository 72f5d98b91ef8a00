import { counted } from "../model/counted.js";
import { openPart } from "../ooxml/relationships.js";
import { child, children, descendants, setting, type XmlElement } from "../ooxml/xml.js";
import type { Zip } from "../ooxml/zip.js";
import type { Finding } from "../review/finding.js";
import { isGone } from "./read/blocks.js";
import { readNumbering } from "./read/numbering.js";
import { headingLevel, readStyles } from "./read/styles.js";

const everyOne = (node: XmlElement, name: string): XmlElement[] =>
  descendants(node, name).flatMap((found) => [found, ...everyOne(found, name)]);

const wordsOf = (node: XmlElement): string =>
  descendants(node, "t")
    .map(({ text }) => text)
    .join("")
    .trim();

/** The instructions of a paragraph's fields that are not deleted. */
function instructionsIn(paragraph: XmlElement): string[] {
  const written = descendants(paragraph, "instrText", "fldChar", "p").map(({ name, text }) =>
    name === "instrText" ? text : "\n",
  );
  return [
    ...written.join("").split("\n"),
    ...descendants(paragraph, "fldSimple").map(({ attributes }) => attributes.instr ?? ""),
  ];
}

/** What only a Word file's own structure shows: empty numbers, unfilled fields, and references to nothing. */
export async function reviewFile(zip: Zip, main: string): Promise<Finding[]> {
  const part = await openPart(zip, main);
  if (!part) return [];
  const styles = readStyles(await zip.xml(part.ofType("styles")[0]));
  const numbering = readNumbering(await zip.xml(part.ofType("numbering")[0]), styles);
  const stories = [{ where: "The start", root: part.root }];
  for (const kind of ["header", "footer", "footnotes", "endnotes"]) {
    for (const name of part.ofType(kind))
      stories.push({ where: `The ${kind}`, root: (await zip.xml(name)) ?? { ...part.root, children: [] } });
  }
  const bookmarks = new Set(
    stories
      .flatMap(({ root }) => descendants(root, "bookmarkStart"))
      .map(({ attributes }) => attributes.name?.toLowerCase()),
  );
  const findings: Finding[] = [];
  for (let { where, root } of stories) {
    const add = (kind: Finding["kind"], message: string): void => void findings.push({ kind, where, message });
    const prompts = new Set(everyOne(root, "sdt").filter((control) => child(control, "sdtPr", "showingPlcHdr")));
    const blockPrompts = new Map([...prompts].map((control) => [descendants(control, "p")[0], control]));
    // A number that stands alone in a cell counts its table's rows.
    const counters = new Set(
      everyOne(root, "tc")
        .map((cell) => descendants(cell, "p"))
        .flatMap((all) => (all.length === 1 ? all : [])),
    );
    for (const paragraph of everyOne(root, "p")) {
      const chain = styles(setting(paragraph, "pPr", "pStyle"));
      const place = isGone(paragraph) ? undefined : numbering([paragraph, ...chain]);
      const words = wordsOf(paragraph);
      if (words && root === part.root && headingLevel(paragraph, chain)) where = `"${words}"`;
      if (
        place &&
        !words &&
        !counters.has(paragraph) &&
        descendants(paragraph, "drawing", "pict", "object", "oMath", "sym").length === 0
      ) {
        add("empty_item", place.marker ? `Item ${place.marker} has a number but no text.` : "A bullet has no text.");
      }
      for (const control of [
        blockPrompts.get(paragraph) ?? [],
        everyOne(paragraph, "sdt").filter((one) => prompts.has(one)),
      ].flat()) {
        add(
          "placeholder",
          `The form field "${setting(control, "sdtPr", "alias") ?? wordsOf(control)}" is not filled in.`,
        );
      }
      for (const instruction of instructionsIn(paragraph)) {
        const [, type = "", name = ""] = /^\s*(MERGEFIELD|(?:PAGE|NOTE)?REF)\s+"?([^\s"]+)/i.exec(instruction) ?? [];
        const isMerged = type.toUpperCase() === "MERGEFIELD";
        if (isMerged && words.includes("«")) add("placeholder", `The merge field ${name} is not filled in.`);
        if (type && !isMerged && !bookmarks.has(name.toLowerCase()))
          add("broken_reference", `A cross-reference in "${words.slice(0, 60)}" leads to text that no longer exists.`);
      }
    }
  }
  const changes = stories.flatMap(({ root }) =>
    descendants(root, "ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange"),
  );
  const comments = children(await zip.xml(part.ofType("comments")[0]), "comment");
  const open = [
    changes.length > 0 && "tracked changes",
    comments.length > 0 && counted(comments.length, "comment"),
  ].filter(Boolean);
  if (open.length === 0) return findings;
  return [
    ...findings,
    {
      kind: "open_review",
      where: "The file",
      message: `It still has ${open.join(" and ")}, which whoever gets it will see.`,
    },
  ];
}
