import { z } from "zod";
import { chartSchema } from "./chart.js";
import { imageSchema, inlineSchema, toneSchema } from "./inline.js";
import { sheetRowSchema } from "./sheet.js";

const inlines = z.array(inlineSchema);
const align = z.enum(["left", "center", "right"]);

/** The blocks that hold no other blocks. */
const leafSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("heading"),
    level: z.int().min(1).max(6),
    /** The number that the source shows before it, such as `2.1`. */
    number: z.string().optional(),
    content: inlines,
  }),
  z.object({ type: z.literal("paragraph"), content: inlines, align: align.optional() }),
  z.object({ type: z.literal("code"), text: z.string(), language: z.string().optional() }),
  z.object({ type: z.literal("divider") }),
  z.object({ type: z.literal("page_break") }),
  z.object({
    type: z.literal("kpis"),
    items: z.array(
      z.object({
        label: z.string(),
        value: z.string(),
        change: z.string().optional(),
        /** A rise is good in sales and bad in costs, so only this gives the change a colour. */
        verdict: z.enum(["good", "bad"]).optional(),
      }),
    ),
  }),
  z.object({
    type: z.literal("timeline"),
    items: z.array(z.object({ when: z.string(), title: z.string(), text: z.string().optional() })),
  }),
  imageSchema,
  chartSchema,
]);

/** Adds `blocks` to a schema's type, since TypeScript cannot infer a type that holds itself. */
type Holding<Schema> = z.infer<Schema> & { blocks: Block[] };

const blocks: z.ZodType<Block[]> = z.lazy(() => z.array(blockSchema));

const listItem = z.object({
  /** The label that the source shows, such as `(b)` or `가.`. Without it, items count up from `start`. */
  marker: z.string().optional(),
  checked: z.boolean().optional(),
});
const list = z.object({ type: z.literal("list"), ordered: z.boolean(), start: z.int().optional() });

const tableCell = z.object({
  colSpan: z.int().min(1).max(1000).optional(),
  rowSpan: z.int().min(1).optional(),
  align: align.optional(),
});
const table = z.object({
  type: z.literal("table"),
  /** Is the first row a header? */
  header: z.boolean(),
  caption: z.string().optional(),
});

const quote = z.object({ type: z.literal("quote") });
const callout = z.object({ type: z.literal("callout"), tone: toneSchema, title: z.string().optional() });
const highlight = z.object({ type: z.literal("highlight"), title: z.string().optional() });

/** Text that stands outside the flow. */
const note = z.object({
  type: z.literal("note"),
  kind: z.enum(["footnote", "endnote", "comment", "header", "footer"]),
  /** What a `note_ref` calls it, or the address of the cell that it is about. */
  label: z.string().optional(),
  author: z.string().optional(),
});

/** One page of a PDF. */
const page = z.object({ type: z.literal("page"), number: z.int().positive() });

const slide = z.object({
  type: z.literal("slide"),
  number: z.int().positive().optional(),
  title: z.string().optional(),
  subtitle: z.string().optional(),
  /** By default a writer chooses it from the blocks. */
  layout: z.enum(["title", "section", "bullets", "two_column", "table", "chart", "image"]).optional(),
  /** The speaker's notes. */
  notes: z.string().optional(),
  hidden: z.boolean().optional(),
});

/** Its `blocks` are what floats over the cells: charts, images, text boxes and comments. */
const sheet = z.object({
  type: z.literal("sheet"),
  name: z.string(),
  rows: z.array(sheetRowSchema),
  /** It is a bare table, as from CSV: its first row names the columns, and its cells have no addresses. */
  bare: z.boolean().optional(),
  /** Ranges such as `A1:C1`. */
  merges: z.array(z.string()).optional(),
  hidden: z.boolean().optional(),
  /** Letters such as `C`, or ranges such as `C:E`. */
  hiddenColumns: z.array(z.string()).optional(),
});

export interface ListItem extends Holding<typeof listItem> {}
export interface List extends z.infer<typeof list> {
  items: ListItem[];
}
export interface TableCell extends Holding<typeof tableCell> {}
export interface Table extends z.infer<typeof table> {
  /** As in HTML, a place that another cell spans has no cell of its own. */
  rows: TableCell[][];
}
export interface Columns {
  type: "columns";
  columns: Block[][];
}
export interface Quote extends Holding<typeof quote> {}
export interface Callout extends Holding<typeof callout> {}
export interface Highlight extends Holding<typeof highlight> {}
export interface Note extends Holding<typeof note> {}
export interface Page extends Holding<typeof page> {}
export interface Slide extends Holding<typeof slide> {}
export interface Sheet extends Holding<typeof sheet> {}

/** A part of a document. A deck is a list of slides, a workbook of sheets, and a PDF of pages. */
export type Block =
  z.infer<typeof leafSchema> | List | Table | Columns | Quote | Callout | Highlight | Note | Page | Slide | Sheet;

/** The block of one type, as in `BlockOf<"heading">`. */
export type BlockOf<Type extends Block["type"]> = Extract<Block, { type: Type }>;

export const blockSchema: z.ZodType<Block> = z.discriminatedUnion("type", [
  ...leafSchema.options,
  list.extend({ items: z.array(listItem.extend({ blocks })) }),
  table.extend({ rows: z.array(z.array(tableCell.extend({ blocks }))) }),
  z.object({ type: z.literal("columns"), columns: z.array(blocks) }),
  quote.extend({ blocks }),
  callout.extend({ blocks }),
  highlight.extend({ blocks }),
  note.extend({ blocks }),
  page.extend({ blocks }),
  slide.extend({ blocks }),
  sheet.extend({ blocks }),
]);
