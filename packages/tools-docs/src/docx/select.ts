import type { Choice } from "../convert/choice.js";
import { childOf, childrenOf, detach, type Element, findAll } from "../ooxml/dom.js";
import { linksFrom, reachable } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";

const STORIES = ["header", "footer", "footnotes", "endnotes"];

const attributeOf = (element: Element | undefined, name = "val"): string | undefined =>
  Array.from(element?.attributes ?? []).find(({ localName }) => localName === name)?.value;

/** Whether the properties of a run or a style hide its text. Undefined if they do not say. */
function hides(owner: Element): boolean | undefined {
  const mark = childOf(childOf(owner, "rPr"), "vanish");
  return mark && !/^(0|false|off)$/.test(attributeOf(mark) ?? "1");
}

/** Removes the text that Word neither shows nor prints, or with `includeHidden` makes it show. */
export async function settleHiddenText(file: OfficePackage, { includeHidden, leftOut }: Choice): Promise<void> {
  const stylesPart = (await linksFrom(file, file.main, "styles")).find(({ target }) => file.has(target))?.target;
  const hasHiddenStyle = stylesPart && (await file.text(stylesPart)).includes("vanish");
  const styles = hasHiddenStyle ? childrenOf(await file.edit(stylesPart), "style").filter(hides) : [];
  const ids = new Set(styles.map((style) => attributeOf(style, "styleId")));
  const hasStyle = (owner: Element | null, ...path: [string, string]): boolean =>
    ids.size > 0 && ids.has(attributeOf(childOf(childOf(owner ?? undefined, path[0]), path[1])) ?? "");

  for (const part of await reachable(file, file.main, (type) => STORIES.includes(type))) {
    if (ids.size === 0 && !(await file.text(part)).includes("vanish")) continue;
    const root = await file.edit(part);
    if (includeHidden) {
      for (const owner of [root, ...styles]) findAll(owner, "vanish").forEach(detach);
      continue;
    }
    for (const run of findAll(root, "r")) {
      const isHidden =
        hides(run) ?? (hasStyle(run, "rPr", "rStyle") || hasStyle(run.parentNode as Element, "pPr", "pStyle"));
      // The marks of a field stay, so that it still ends.
      if (!isHidden || childOf(run, "fldChar")) continue;
      if (childOf(run, "t")) leftOut.add("hidden text");
      detach(run);
    }
  }
}
