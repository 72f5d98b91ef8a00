import { type ILevelsOptions, type INumberingOptions, Paragraph, Tab, TextRun } from "docx";
import type { List } from "../../model/block.js";
import type { Report } from "../../report/report.js";
import type { Frame, Part } from "./frame.js";
import { runsOf } from "./runs.js";

export const HEADING_NUMBERS = "headings";

const STEP = 380;
/** Word has nine levels. */
const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const BULLETS = ["•", "–", "·"];

/** The room for each digit of a number past its first. */
const DIGIT = 120;

const digitsOf = ({ ordered, start = 1, items }: List): number =>
  ordered ? String(start + items.length - 1).length : 1;

function hanging(list: List, level: number): { left: number; hanging: number } {
  const extra = (digitsOf(list) - 1) * DIGIT;
  return { left: STEP * (level + 1) + extra, hanging: STEP - 40 + extra };
}

export function headingNumbers({ numbered }: Report): INumberingOptions {
  const levels = ["%1", "%1.%2", "%1.%2.%3"].map(
    (text, level): ILevelsOptions => ({
      level,
      text,
      format: "decimal",
      suffix: "space",
      style: { style: `Heading${level + 1}` },
    }),
  );
  return { config: numbered ? [{ reference: HEADING_NUMBERS, levels }] : [] };
}

function definition(list: List, color: string): { reference: string; levels: ILevelsOptions[] } {
  const { ordered, start = 1 } = list;
  const levels = LEVELS.map(
    (level): ILevelsOptions => ({
      level,
      ...(ordered
        ? { format: "decimal", text: `%${level + 1}.`, start: Math.max(start, 0) }
        : { format: "bullet", text: BULLETS[level % BULLETS.length] }),
      style: { run: { color }, paragraph: { indent: hanging(list, level) } },
    }),
  );
  return { reference: ordered ? `numbers-from-${start}-in-${digitsOf(list)}` : "bullets", levels };
}

/** Each numbered list counts by itself. An item with a label of its own, or a box, has it as text. */
export function listParts(list: List, frame: Frame): Part[] {
  const level = Math.min(frame.depth, LEVELS.length - 1);
  const color = frame.report.theme.colors.primary;
  const numbering = { reference: definition(list, color), level, instance: list.ordered ? ++frame.shared.lists : 0 };
  const inner = { ...frame, depth: frame.depth + 1, indent: hanging(list, level).left };
  const countsUp = list.items.every(({ marker }, index) => marker === `${(list.start ?? 1) + index}.`);
  return list.items.flatMap(({ blocks, marker, checked }, index) => {
    const [first, ...rest] = blocks;
    const runs = first?.type === "paragraph" ? runsOf(first.content, inner) : [];
    const ownMarker = countsUp ? undefined : marker;
    const label = checked === undefined ? ownMarker : checked ? "☒" : "☐";
    const endsList = frame.depth === 0 && !frame.style && index === list.items.length - 1 && rest.length === 0;
    const paragraph = new Paragraph({
      style: frame.style === "TableText" ? frame.style : "ListParagraph",
      spacing: endsList ? { after: 160 } : undefined,
      ...(label
        ? { indent: hanging(list, level), children: [new TextRun({ color, children: [label, new Tab()] }), ...runs] }
        : { numbering, children: runs }),
    });
    return [paragraph, ...frame.flow(first?.type === "paragraph" ? rest : blocks, inner)];
  });
}
