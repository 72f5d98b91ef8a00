import { DRAWING_LINKS } from "../edit/replace.js";
import { ancestor, detach, type Element } from "../ooxml/dom.js";
import { reachable } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";
import type { Filler } from "../template/fill.js";
import { fillPart, scratchCopy, type Tag, tagsIn, writeFilled } from "../template/paragraphs.js";
import { editor } from "./edit/editor.js";
import { slidesIn } from "./slide-list.js";

const shapeOf = ({ run }: Tag): Element | undefined => ancestor(run, "sp") ?? ancestor(run, "graphicFrame");

/** A loop that opens before all else and closes in another shape repeats the slide. */
function slideLoop(tags: Tag[]): [Tag, Tag] | undefined {
  const opening = tags.find(({ sign }) => sign === "#" || sign === "^");
  const closing = tags.filter(({ sign, name }) => sign === "/" && name === opening?.name);
  const isApart = opening && closing.length === 1 && shapeOf(opening) !== shapeOf(closing[0] as Tag);
  return isApart ? [opening, closing[0] as Tag] : undefined;
}

/** Fills a deck's slides, notes, charts, layouts and masters, and tells if it had tags. */
export async function fillTemplate(file: OfficePackage, filler: Filler): Promise<boolean> {
  const { apply, finish } = await editor.open(file, {});
  let hasTags = false;
  // From the end, so that copies leave the numbers of the rest as they are.
  for (const [index, { part }] of [...(await slidesIn(file)).entries()].reverse()) {
    const [loop] = slideLoop(tagsIn(await scratchCopy(file, part))) ?? [];
    const listed = loop ? filler.items(loop.name) : [];
    const items = loop?.sign === "#" ? listed : listed.length > 0 ? [] : [{}];
    hasTags ||= loop !== undefined;
    if (items.length === 0) await apply.delete?.({ op: "delete", at: `slide ${index + 1}` }, "template");
    for (const _more of items.slice(1))
      await apply.duplicate?.({ op: "duplicate", duplicate_slide: index + 1 }, "template");
    for (const [at, slide] of (await slidesIn(file)).slice(index, index + items.length).entries()) {
      hasTags = (await fillSlide(file, slide.part, filler, [items[at]])) || hasTags;
    }
  }
  await finish();
  for (const part of await reachable(file, file.main, (type) => type === "slideMaster" || type === "slideLayout")) {
    hasTags = (await fillPart(file, part, filler)) || hasTags;
  }
  return hasTags;
}

async function fillSlide(file: OfficePackage, slide: string, filler: Filler, scopes: unknown[]): Promise<boolean> {
  const root = await scratchCopy(file, slide);
  const tags = tagsIn(root);
  const loop: Tag[] = slideLoop(tags) ?? [];
  for (const { run } of loop) detach(run);
  if (tags.length > 0)
    writeFilled(
      file,
      slide,
      root,
      tags.filter((tag) => !loop.includes(tag)),
      filler,
      scopes,
    );
  let hasTags = tags.length > 0;
  for (const part of (await reachable(file, slide, (type) => [...DRAWING_LINKS, "notesSlide"].includes(type))).slice(
    1,
  )) {
    hasTags = (await fillPart(file, part, filler, scopes)) || hasTags;
  }
  return hasTags;
}
