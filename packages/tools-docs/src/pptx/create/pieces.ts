import { hasData } from "../../chart/drawable.js";
import type { Block } from "../../model/block.js";
import { paragraph } from "../../model/build.js";
import { blocksText } from "../../render/text.js";
import { pictureOf } from "../../report/images.js";
import { kpis } from "./cards.js";
import { columns, type Piece, stack } from "./flow.js";
import { type Line, linesOf } from "./lines.js";
import type { Palette } from "./palette.js";
import { boxed, code, prose } from "./prose.js";
import { table } from "./table.js";
import { timeline } from "./timeline.js";
import { chart, image } from "./visuals.js";

/** More than this side by side would be too narrow to read, so the others go in further rows. */
const MAX_COLUMNS = 4;

/** Text up to this long only introduces or rounds off what else is on its slide. */
export const MAX_LEAD_CHARS = 140;

const isRemark = (blocks: Block[]): boolean =>
  blocks.every(({ type }) => type === "paragraph") && blocksText(blocks).length <= MAX_LEAD_CHARS;

/** Blocks one under another. Prose that follows on shares one placeholder. */
export function flowOf(blocks: Block[], palette: Palette): Piece {
  const groups: (Piece | Line[])[] = [];
  for (const block of blocks.flatMap(unpacked)) {
    const piece = pieceOf(block, palette, () => isRemark(blocks.filter((other) => other !== block)));
    const last = groups.at(-1);
    if (piece) groups.push(piece);
    else if (Array.isArray(last)) for (const line of linesOf([block], palette)) last.push(line);
    else groups.push(linesOf([block], palette));
  }
  return stack(groups.map((group) => (Array.isArray(group) ? prose(group) : group)));
}

export const isVisual = (block: Block): boolean =>
  (block.type === "chart" && hasData(block)) || (block.type === "image" && pictureOf(block) !== undefined);

/** Text on a slide cannot hold a picture, a chart or a table, so those inside a block come after it. */
function unpacked(block: Block): Block[] {
  const lifted: Block[] = [];
  const without = (blocks: Block[]): Block[] =>
    blocks.flatMap((inner) => {
      const [kept, ...rest] = unpacked(inner) as [Block, ...Block[]];
      const mustLeave = isVisual(kept) || kept.type === "table";
      lifted.push(...(mustLeave ? [kept, ...rest] : rest));
      return mustLeave ? [] : kept;
    });
  switch (block.type) {
    case "paragraph": {
      const pictures = block.content.filter((inline) => inline.type === "image").filter(isVisual);
      const content = block.content.filter((inline) => inline.type !== "image" || !pictures.includes(inline));
      return [{ ...block, content }, ...pictures];
    }
    case "list":
      return [{ ...block, items: block.items.map((item) => ({ ...item, blocks: without(item.blocks) })) }, ...lifted];
    case "quote":
    case "callout":
    case "highlight":
      return [{ ...block, blocks: without(block.blocks) }, ...lifted];
    case "table":
      return block.caption ? [{ ...block, caption: undefined }, paragraph(block.caption)] : [block];
    default:
      return [block];
  }
}

/** Undefined for what is set as prose. */
function pieceOf(block: Block, palette: Palette, hasSlide: () => boolean): Piece | undefined {
  switch (block.type) {
    case "table":
      return table(block, palette);
    case "chart":
      return hasData(block) ? chart(block) : undefined;
    case "image": {
      const picture = pictureOf(block);
      return picture && image(block, picture);
    }
    case "kpis":
      return kpis(block, palette, hasSlide());
    case "timeline":
      return timeline(block, palette, hasSlide());
    case "code":
      return code(linesOf([block], palette), palette);
    case "quote":
    case "callout":
    case "highlight":
      return boxed(block, palette);
    case "columns": {
      const all = block.columns.map((blocks) => flowOf(blocks, palette));
      const count = Math.ceil(all.length / MAX_COLUMNS);
      const each = Math.ceil(all.length / count);
      return stack(Array.from({ length: count }, (_, row) => columns(all.slice(row * each, (row + 1) * each))));
    }
    default:
      return undefined;
  }
}
