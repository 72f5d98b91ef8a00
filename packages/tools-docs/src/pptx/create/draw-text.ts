import { webAddress } from "../../ooxml/links.js";
import { attributes, type Markup, xml } from "../../ooxml/markup.js";
import { color, emu, fill, type Paint } from "../../ooxml/paint.js";
import { CODE_FONT } from "../../theme/themes.js";
import { type Canvas, panel, sameBox } from "./canvas.js";
import { levelFor } from "./fit-text.js";
import type { Box, Frame, Level } from "./frame.js";
import type { Slot } from "./layouts.js";
import { type Line, markerWidth, type Run } from "./lines.js";
import { inheritedText, shape, transform } from "./shapes.js";

const ALIGNS = { left: "l", center: "ctr", right: "r" };
const BASELINES = { super: 30_000, sub: -25_000 };

export interface Setting {
  frame: Frame;
  scale: number;
  /** In a placeholder, only what differs from the layout is written, so that the slide follows its template. */
  inherits?: boolean;
}

export async function paragraphs(
  canvas: Canvas,
  lines: Line[],
  { frame, scale, inherits }: Setting,
): Promise<Markup[]> {
  const written: Markup[] = [];
  // For each depth, the number that its list began with on this slide.
  const firstNumbers: (number | undefined)[] = [];
  for (const [index, line] of lines.entries()) {
    const { depth = 0, marker } = line;
    const level = levelFor(line, frame, scale);
    const base = inherits ? frame.levels[depth] : undefined;
    const previous = lines.findLast((other, at) => at < index && (other.depth ?? 0) <= depth);
    const follows = typeof marker === "number" && previous?.depth === depth && previous.marker === marker - 1;
    if (!follows) firstNumbers[depth] = typeof marker === "number" ? marker : undefined;

    const size = level.size !== base?.size && Math.round(level.size * 100);
    const runs: Markup[] = [];
    for (const run of line.runs) runs.push(await runXml(canvas, run, size));
    const end = xml`<a:endParaRPr${attributes({ lang: canvas.language, sz: size })}/>`;
    const gap = index === 0 ? 0 : level.gap;
    written.push(xml`<a:p>${properties(line, { ...level, gap }, base, firstNumbers[depth])}${runs}${end}</a:p>`);
  }
  return written.length > 0 ? written : [xml`<a:p/>`];
}

function properties(line: Line, level: Level, base: Level | undefined, firstNumber = 1): Markup {
  const { depth, marker, align } = line;
  const isInherited = base && (marker === "bullet" ? base.bulleted : depth === undefined && !base.bulleted);
  const hanging = marker === undefined ? 0 : Math.min(level.indent, level.size * markerWidth(line));
  const indents = isInherited ? {} : { marL: emu(level.indent), indent: -emu(hanging) };
  const gap = level.gap !== base?.gap && xml`<a:spcBef><a:spcPts val="${Math.round(level.gap * 100)}"/></a:spcBef>`;
  const settings = attributes({ ...indents, lvl: depth || undefined, algn: align && ALIGNS[align] });
  return xml`<a:pPr${settings}>${gap}${!isInherited && bullet(marker, firstNumber)}</a:pPr>`;
}

function bullet(marker: Line["marker"], firstNumber: number): Markup {
  if (marker === undefined) return xml`<a:buNone/>`;
  if (typeof marker === "number") {
    return xml`<a:buFont typeface="+mn-lt"/><a:buAutoNum type="arabicPeriod" startAt="${firstNumber}"/>`;
  }
  const [font, sign] = marker === "bullet" ? ["Arial", "•"] : ["Segoe UI Symbol", marker.sign];
  return xml`<a:buFont typeface="${font}"/><a:buChar char="${sign}"/>`;
}

async function runXml(canvas: Canvas, run: Run, size: number | false): Promise<Markup> {
  const href = webAddress(run.href);
  const link = href && (await canvas.link("hyperlink", href));
  const settings = attributes({
    lang: canvas.language,
    sz: size,
    b: run.bold && 1,
    i: run.italic && 1,
    u: run.underline && "sng",
    strike: run.strike && "sngStrike",
    baseline: run.script && BASELINES[run.script],
  });
  const format = xml`<a:rPr${settings}>
    ${run.paint && fill(run.paint)}${run.back && xml`<a:highlight>${color(run.back)}</a:highlight>`}
    ${run.code && xml`<a:latin typeface="${CODE_FONT}" pitchFamily="49"/>`}${link && xml`<a:hlinkClick r:id="${link}"/>`}
  </a:rPr>`;
  const parts = run.text.split("\n");
  return xml`${parts.map((text, at) => [at > 0 && xml`<a:br>${format}</a:br>`, text && xml`<a:r>${format}<a:t>${text}</a:t></a:r>`])}`;
}

export async function fillSlot(
  canvas: Canvas,
  slot: Slot,
  lines: Line[],
  scale: number,
  box = slot.box,
): Promise<void> {
  const text = inheritedText(await paragraphs(canvas, lines, { frame: slot.frame, scale, inherits: true }));
  const form = sameBox(box, slot.box) ? undefined : transform(box);
  canvas.shapes.push(
    shape({ id: canvas.nextId(), name: /title/i.test(slot.type) ? "Title" : "Content", slot, form, text }),
  );
}

export interface TextBox extends Setting {
  box: Box;
  back?: Paint;
  radius?: number;
  anchor?: "t" | "ctr";
}

export async function drawTextBox(canvas: Canvas, lines: Line[], setting: TextBox): Promise<void> {
  const { box, back, radius, frame, anchor = "t" } = setting;
  const [across, down] = [emu(frame.insets.across / 2), emu(frame.insets.down / 2)];
  const text = xml`<a:bodyPr wrap="square" lIns="${across}" tIns="${down}" rIns="${across}" bIns="${down}" anchor="${anchor}"/>
    <a:lstStyle/>${await paragraphs(canvas, lines, setting)}`;
  canvas.shapes.push(shape({ id: canvas.nextId(), name: "Text", form: panel(box, back, radius), text }));
}
