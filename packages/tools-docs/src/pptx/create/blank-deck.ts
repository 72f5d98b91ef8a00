import pptxgen from "pptxgenjs";
import { adopt, childOf, childrenOf, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { linksFrom, removeLink, removeOrphans } from "../../ooxml/links.js";
import { attributes, type Markup, xml } from "../../ooxml/markup.js";
import { type OfficePackage, openPackage } from "../../ooxml/package.js";
import { emu, fill, color as paint } from "../../ooxml/paint.js";
import type { Theme } from "../../theme/themes.js";
import { type LayoutDesign, layoutDesigns, masterSlots, type SlotDesign } from "./design.js";
import { LEVELS } from "./frame.js";
import { plainParagraph, RECTANGLE, SLIDE_PREFIXES, shape, slideNumber, transform } from "./shapes.js";
import { themePart } from "./theme-part.js";

const POINTS_PER_INCH = 72;
const BODY_SIZES = [24, 20, 18, 16];
const BULLET_INDENT = 24;

/**
 * A built-in theme as a template, so that its slides are made in the same way as a company's. pptxgenjs draws the
 * layouts. It cannot set a theme's colours or give a master placeholders, so those are added here.
 */
export async function blankDeck(theme: Theme, language: string): Promise<Uint8Array> {
  const designs = layoutDesigns(theme);
  const file = await openPackage(await drawLayouts(designs));
  file.write("ppt/theme/theme1.xml", themePart(theme, language));

  const masterPart = "ppt/slideMasters/slideMaster1.xml";
  const master = await file.edit(masterPart);
  addSlots(master, masterSlots(theme));
  const background = xml`<p:bg${SLIDE_PREFIXES}><p:bgRef idx="1001">${paint("bg1")}</p:bgRef></p:bg>`;
  childOf(master, "cSld")?.insertBefore(adopt(master, background), findAll(master, "spTree")[0] ?? null);
  detach(childOf(master, "hf"));
  detach(childOf(master, "txStyles"));
  insertAfter(childOf(master, "sldLayoutIdLst") as Element, adopt(master, textStyles(theme)));

  const entries = findAll(master, "sldLayoutId");
  for (const [index, link] of (await linksFrom(file, masterPart, "slideLayout")).entries()) {
    // The library puts an empty layout of its own first.
    const design = designs[index - 1];
    if (design) finishLayout(await file.edit(link.target), design);
    else {
      detach(entries[index]);
      await removeLink(file, masterPart, link);
    }
  }
  await dropNotesMaster(file);
  await removeOrphans(file);
  return file.save();
}

async function drawLayouts(designs: LayoutDesign[]): Promise<Uint8Array> {
  // Its types describe the CommonJS build, in which the class is one level down.
  const deck = new (pptxgen as unknown as typeof pptxgen.default)();
  deck.layout = "LAYOUT_WIDE";
  for (const { name, background, ornaments } of designs) {
    const objects = ornaments.map(({ color, ...box }) => {
      const [x, y, w, h] = [box.x, box.y, box.width, box.height].map((points) => points / POINTS_PER_INCH);
      return { rect: { x, y, w, h, fill: { color } } };
    });
    deck.defineSlideMaster({ title: name, objects, ...(background && { background: { color: background } }) });
  }
  // It gives the master a content type only when there is a slide. Like any template's, this one is taken out later.
  deck.addSlide({ masterName: designs[0]?.name });
  return (await deck.write({ outputType: "uint8array" })) as Uint8Array;
}

function finishLayout(layout: Element, { type, slots, background }: LayoutDesign): void {
  if (type) layout.setAttribute("type", type);
  if (!background) findAll(layout, "bg").forEach(detach);
  addSlots(layout, slots);
}

/** The library's shares the slides' theme part and is listed out of order. A sound one is added with the first notes. */
async function dropNotesMaster(file: OfficePackage): Promise<void> {
  const presentation = await file.edit(file.main);
  detach(childOf(presentation, "notesMasterIdLst"));
  childOf(presentation, "notesSz")?.setAttribute("cy", String(emu(720)));
  for (const link of await linksFrom(file, file.main, "notesMaster")) await removeLink(file, file.main, link);
}

function addSlots(root: Element, slots: SlotDesign[]): void {
  const [tree] = findAll(root, "spTree") as [Element];
  const firstId = childrenOf(tree).length + 1;
  const shapes = slots.map((slot, index) => slotShape(slot, index, firstId + index));
  for (const made of childrenOf(adopt(root, xml`<p:spTree${SLIDE_PREFIXES}>${shapes}</p:spTree>`)))
    tree.appendChild(made);
}

function slotShape({ type, box, size, color, anchor, align }: SlotDesign, index: number, id: number): Markup {
  const isTitle = type === "title" || type === "ctrTitle";
  const body = box ? attributes({ lIns: 0, tIns: 0, rIns: 0, bIns: 0, anchor }) : undefined;
  const font = xml`<a:defRPr${attributes({ sz: size && size * 100 })}>${color && fill(color)}</a:defRPr>`;
  const ownStyle = xml`<a:lvl1pPr marL="0" indent="0"${attributes({ algn: align })}><a:buNone/>${font}</a:lvl1pPr>`;
  const prompt = type === "sldNum" ? slideNumber("‹#›") : plainParagraph(isTitle ? "Title" : "Content");
  return shape({
    id,
    name: `${type} placeholder`,
    slot: { type, idx: isTitle ? undefined : String(type === "sldNum" ? 12 : index) },
    form: box && xml`${transform(box)}${RECTANGLE}`,
    text: xml`<a:bodyPr${body}><a:normAutofit/></a:bodyPr><a:lstStyle>${color && ownStyle}</a:lstStyle>${prompt}`,
  });
}

function textStyles({ colors }: Theme): Markup {
  const font = (size: number, color: string, family: "mj" | "mn"): Markup =>
    xml`<a:defRPr sz="${size * 100}" b="${Number(family === "mj")}">
      ${fill(color)}<a:latin typeface="+${family}-lt"/><a:ea typeface="+${family}-ea"/><a:cs typeface="+${family}-cs"/>
    </a:defRPr>`;
  // Without `latinLnBrk="0"`, PowerPoint breaks Korean lines in the middle of a word.
  const breaks = xml` algn="l" eaLnBrk="1" latinLnBrk="0"`;
  const levels = Array.from({ length: LEVELS }, (_, depth) => {
    const size = BODY_SIZES[Math.min(depth, BODY_SIZES.length - 1)] as number;
    return xml`<a:lvl${depth + 1}pPr marL="${emu(BULLET_INDENT * (depth + 1))}" indent="${-emu(BULLET_INDENT)}"${breaks}>
      <a:lnSpc><a:spcPct val="105000"/></a:lnSpc><a:spcBef><a:spcPts val="${depth === 0 ? 1600 : 700}"/></a:spcBef>
      <a:buClr>${paint(colors.primary)}</a:buClr><a:buFont typeface="Arial"/><a:buChar char="${depth % 2 === 0 ? "•" : "–"}"/>
      ${font(size, "tx1", "mn")}
    </a:lvl${depth + 1}pPr>`;
  });
  return xml`<p:txStyles${SLIDE_PREFIXES}>
    <p:titleStyle>
      <a:lvl1pPr${breaks}><a:lnSpc><a:spcPct val="95000"/></a:lnSpc><a:buNone/>${font(32, "tx2", "mj")}</a:lvl1pPr>
    </p:titleStyle>
    <p:bodyStyle>${levels}</p:bodyStyle>
    <p:otherStyle><a:lvl1pPr${breaks}>${font(18, "tx1", "mn")}</a:lvl1pPr></p:otherStyle>
  </p:txStyles>`;
}
