import { posix } from "node:path";
import { withOfficePictures } from "../../chart/raster.js";
import { refusal } from "../../edit/editor.js";
import type { Document } from "../../model/document.js";
import { ancestor, detach, type Element, findAll } from "../../ooxml/dom.js";
import { addLink } from "../../ooxml/links.js";
import { EMU_PER_POINT } from "../../ooxml/paint.js";
import { imagesOf, loadImages, pictureOf } from "../../report/images.js";
import { RELATIONSHIPS } from "./hyperlinks.js";
import { remove } from "./remove.js";
import { renumber } from "./transplant.js";
import { storyOf, type WordFile } from "./word-file.js";
import { copyOf, hasContent, inlinesOf, is } from "./wordml.js";

const runOf = (picture: Element): Element => ancestor(picture, "r") as Element;

/** Changes a copy of a picture, which then takes its place, so that the change can be tracked. */
function redraw(word: WordFile, picture: Element, change: (copy: Element) => void): void {
  const run = runOf(picture);
  if (!is(picture, "drawing") || findAll(run, "pic").length !== 1 || findAll(run, "wgp").length > 0) {
    throw refusal("at", "the picture is in a group or in an old format. Delete it, and insert the new one.");
  }
  const copy = copyOf(run);
  change(copy);
  renumber(word, findAll(copy, "docPr"));
  word.tracker.deleteRuns([run], (place) => word.tracker.insertRuns(place, "after", [copy]));
}

const frames = (drawing: Element): Element[] =>
  findAll(drawing, "extent", "ext").filter((frame) => frame.hasAttribute("cx"));

function sizeOf(drawing: Element): [number, number] {
  const [frame] = frames(drawing);
  return [Number(frame?.getAttribute("cx")), Number(frame?.getAttribute("cy"))];
}

function setSize(drawing: Element, width: number, height: number): void {
  for (const frame of frames(drawing)) {
    frame.setAttribute("cx", String(Math.round(width)));
    frame.setAttribute("cy", String(Math.round(height)));
  }
}

export function resizePicture(word: WordFile, picture: Element, points: number): void {
  const [width, height] = sizeOf(picture);
  redraw(word, picture, (copy) => setSize(copy, points * EMU_PER_POINT, (points * EMU_PER_POINT * height) / width));
}

/** The new picture keeps its own shape, within the frame of the old. */
export async function replacePicture(word: WordFile, old: Element, src: string): Promise<string> {
  const { file, options } = word;
  const named: Document = { blocks: [{ type: "image", src, alt: "" }] };
  const [image] = imagesOf(
    await withOfficePictures(options.workspace ? await loadImages(named, options.workspace) : named),
  );
  const picture = image && pictureOf(image);
  if (!picture) throw refusal("image", "give the path of a picture in the workspace.");
  const part = file.freeName(posix.join(posix.dirname(file.main), `media/image1.${picture.type}`));
  file.write(part, picture.data, `image/${picture.type === "jpg" ? "jpeg" : picture.type}`);
  const id = await addLink(file, storyOf(word, old).part, "image", part);
  const [width, height] = sizeOf(old);
  const scale = Math.min(width / picture.width, height / picture.height);
  redraw(word, old, (copy) => {
    const [blip] = findAll(copy, "blip") as [Element];
    blip.removeAttributeNS(RELATIONSHIPS, "link");
    blip.setAttributeNS(RELATIONSHIPS, "r:embed", id);
    // The crop, the SVG twin and the description were the old picture's.
    [...findAll(blip, "extLst"), ...findAll(copy, "srcRect")].forEach(detach);
    for (const properties of findAll(copy, "docPr", "cNvPr")) properties.removeAttribute("descr");
    setSize(copy, picture.width * scale, picture.height * scale);
  });
  return "1 picture replaced";
}

export function deletePicture(word: WordFile, picture: Element): string {
  const [run, paragraph] = [runOf(picture), ancestor(picture, "p") as Element];
  if (inlinesOf(paragraph).every((other) => other === run || !hasContent(other)) && findAll(run, "t").length === 0)
    remove(word, [paragraph]);
  else if (findAll(run, "t").length === 0) word.tracker.deleteRuns([run]);
  else throw refusal("at", "the picture is in a text box or a group that has text too. Delete its paragraph instead.");
  return "1 picture deleted";
}
