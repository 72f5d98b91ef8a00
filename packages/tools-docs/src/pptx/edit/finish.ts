import type { Slide } from "../../model/block.js";
import { childOf, childrenOf, detach, type Element, ensureChild, findAll } from "../../ooxml/dom.js";
import { blocksText } from "../../render/text.js";
import { measureText, TOLERANCE } from "../create/overflow.js";
import { openPptx } from "../read/pptx.js";
import { slidesIn } from "../slide-list.js";
import type { EditedDeck } from "./deck.js";

/** Text shrinks in these steps, as PowerPoint's own does, in thousandths of a percent. */
const SCALES = [92_500, 85_000, 77_500, 70_000];
const [MAX_CHARS, MAX_TITLE] = [700, 30];

function shrink(shape: Element, scale: number): void {
  const settings = childOf(childOf(shape, "txBody"), "bodyPr");
  if (!settings || Number(childOf(settings, "normAutofit")?.getAttribute("fontScale") ?? scale) < scale) return;
  for (const other of childrenOf(settings)) if (/^(noAutofit|spAutoFit)$/.test(other.localName ?? "")) detach(other);
  ensureChild(settings, "normAutofit", ["prstTxWarp"]).setAttribute("fontScale", String(scale));
}

/** Shrinks text that the edits made too long for its shape, and warns of any that still is. */
async function fitText({ file, touched, warnings }: EditedDeck): Promise<void> {
  const [slides, parts] = [await slidesIn(file), new Set(touched.keys())];
  let measured = await measureText(file.current(), parts);
  for (const scale of SCALES) {
    const full = measured.flatMap(({ slide, id, ratio }) => {
      const shapes = ratio > 1 ? [...(touched.get(slides[slide - 1]?.part ?? "") ?? [])] : [];
      return shapes.filter((shape) => findAll(shape, "cNvPr")[0]?.getAttribute("id") === id);
    });
    if (full.length === 0) break;
    for (const shape of full) shrink(shape, scale);
    measured = await measureText(file.current(), parts);
  }
  for (const { slide, text } of measured.filter(({ ratio }) => ratio > TOLERANCE)) {
    warnings.push(
      `On slide ${slide}, "${text}…" runs out of its place. Shorten it, or move some of it to a new slide.`,
    );
  }
}

const oneLine = (text: string): string =>
  text
    .trim()
    .replaceAll("\t", " | ")
    .replace(/\s*\n\s*/g, " / ");

/** Returns the changed slides as they now read, and their order if that changed. */
export async function finish(deck: EditedDeck): Promise<string[]> {
  const { file, touched, isReordered } = deck;
  await fitText(deck);
  deck.warnings.push(...[...deck.totals.values()].flatMap((check) => check() ?? []));
  const parts = (await slidesIn(file)).map(({ part }) => part);
  const wanted = parts.flatMap((part, at) => (isReordered || touched.has(part) ? at + 1 : []));
  if (wanted.length === 0) return [];
  const slides = (await openPptx(file.current(), file.main, { pages: wanted.join(",") })).blocks as Slide[];
  const changed = slides.flatMap(({ number = 0, title, subtitle, blocks, notes }) => {
    const text = oneLine([title, subtitle, blocksText(blocks), notes && `Notes: ${notes}`].filter(Boolean).join("\n"));
    return touched.has(parts[number - 1] ?? "")
      ? `slide ${number}: ${text.length > MAX_CHARS ? `${text.slice(0, MAX_CHARS)}…` : text}`
      : [];
  });
  const order = slides.map(({ number, title = "" }) => `${number} ${oneLine(title).slice(0, MAX_TITLE)}`.trim());
  return [...(isReordered ? [`The slides are now: ${order.join("; ")}`] : []), ...changed];
}
