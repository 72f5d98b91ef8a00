import { basename } from "node:path";
import { withOfficePictures } from "../../chart/raster.js";
import { refusal } from "../../edit/editor.js";
import type { Document } from "../../model/document.js";
import { childOf, childrenOf, createLike, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { addLink, linksFrom, removeLinked } from "../../ooxml/links.js";
import { SCHEMAS, xmlSafe } from "../../ooxml/markup.js";
import { imagePaths, imagesOf, loadImages, pictureOf } from "../../report/images.js";
import { readLayout } from "../create/layouts.js";
import { storePicture } from "../create/visuals.js";
import type { TargetOf } from "./address.js";
import { type EditedDeck, touch } from "./deck.js";

/** A document with its picture files read, in formats that Office takes. */
export async function withPictures({ options: { workspace } }: EditedDeck, document: Document): Promise<Document> {
  if (!workspace && imagePaths(document).length > 0) throw new Error("workspace: give one, to read pictures from.");
  return withOfficePictures(workspace ? await loadImages(document, workspace) : document);
}

const linkIdsIn = (root: Element): string[] =>
  findAll(root, "*").flatMap(({ attributes }) =>
    Array.from(attributes).flatMap(({ namespaceURI, value }) =>
      namespaceURI?.endsWith("/relationships") ? value : [],
    ),
  );

/** Makes a change to a part, and removes what only the removed elements linked to. */
export async function withCleanUp({ file }: EditedDeck, part: string, change: () => void): Promise<void> {
  const root = await file.edit(part);
  const before = linkIdsIn(root);
  change();
  const after = linkIdsIn(root);
  for (const link of await linksFrom(file, part)) {
    if (before.includes(link.id) && !after.includes(link.id)) await removeLinked(file, part, link);
  }
}

/** The proportions of the placeholder that a picture fills. */
async function slotAspect({ file }: EditedDeck, { part, shape }: TargetOf<"picture">): Promise<number | undefined> {
  const layout = await readLayout(
    file.source,
    (await linksFrom(file, part, "slideLayout"))[0]?.target ?? "",
    new Map(),
  );
  const box = layout.bodies.find(({ idx }) => idx === findAll(shape, "ph")[0]?.getAttribute("idx"))?.box;
  return box && box.width / box.height;
}

/** A new picture fits inside the old one's frame, undistorted. In a placeholder it is cropped to fill it, as in PowerPoint. */
export async function replacePicture(deck: EditedDeck, target: TargetOf<"picture">, path: string): Promise<string> {
  const { file } = deck;
  const { shape, part } = target;
  const [image] = imagesOf(await withPictures(deck, { blocks: [{ type: "image", src: path, alt: "" }] }));
  const picture = image && pictureOf(image);
  const blip = childOf(childOf(shape, "blipFill"), "blip");
  if (!picture) throw refusal("image", "give the path of a picture in the workspace.");
  if (!blip || findAll(shape, "videoFile").length + findAll(shape, "audioFile").length > 0)
    throw refusal("at", "that is no still picture.");

  const id = await addLink(file, part, "image", storePicture(file, picture));
  const fresh = createLike(blip, "blip");
  fresh.setAttributeNS(blip.lookupNamespaceURI("r") ?? `${SCHEMAS}/officeDocument/2006/relationships`, "r:embed", id);
  await withCleanUp(deck, part, () => blip.parentNode?.replaceChild(fresh, blip));
  detach(childOf(fresh.parentNode as Element, "srcRect"));
  findAll(shape, "cNvPr")[0]?.setAttribute("descr", path.startsWith("data:") ? "" : xmlSafe(basename(path)));

  const aspect = picture.width / picture.height;
  const [offset, size] = childrenOf(childOf(childOf(shape, "spPr"), "xfrm"));
  if (offset && size) {
    const [width, height] = [Number(size.getAttribute("cx")), Number(size.getAttribute("cy"))];
    const fitted = { x: [width, Math.min(width, height * aspect)], y: [height, Math.min(height, width / aspect)] };
    for (const [axis, [old = 0, now = 0]] of Object.entries(fitted)) {
      offset.setAttribute(axis, String(Math.round(Number(offset.getAttribute(axis)) + (old - now) / 2)));
      size.setAttribute(`c${axis}`, String(Math.round(now)));
    }
  } else {
    const kept = ((await slotAspect(deck, target)) ?? aspect) / aspect;
    const cut = Math.round((1 - Math.min(kept, 1 / kept)) * 50_000);
    insertAfter(fresh, createLike(fresh, "srcRect", kept < 1 ? { l: cut, r: cut } : { t: cut, b: cut }));
  }
  await touch(deck, target);
  return "1 picture replaced";
}
