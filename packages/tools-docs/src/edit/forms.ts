import { z } from "zod";

const value = z.union([z.string(), z.number(), z.boolean(), z.null(), z.object({ formula: z.string().min(1) })]);
const grid = z.array(z.array(value)).min(1);
/** Each format reads addresses in its own way. */
const address = z.string().min(1);
const slide = z.int().positive();
const beside = { after: address.optional(), before: address.optional() };
const colour = z.string().regex(/^#?[\da-f]{6}$/i, "Give six hex digits, such as C00000.");

const form = <Op extends string, Shape extends z.ZodRawShape>(op: Op, shape: Shape) =>
  z.strictObject({ op: z.literal(op), ...shape });

/** Every edit that some format takes. An editor has a handler for each of those that its format does. */
export const editSchema = z.discriminatedUnion("op", [
  form("replace", {
    find: z.string().min(1),
    replace: z.string(),
    at: address.optional(),
    slide: slide.optional(),
    sheet: z.string().optional(),
  }),
  form("cell", { sheet: z.string().optional(), cell: z.string(), value }),
  form("duplicate", { duplicate_slide: slide }),
  form("insert", {
    ...beside,
    markdown: z.string().min(1).optional(),
    rows: grid.optional(),
    columns: grid.optional(),
    sheet: z.string().min(1).optional(),
    chart: z
      .strictObject({
        kind: z.enum(["bar", "line", "pie"]),
        data: address,
        title: z.string().optional(),
        stacked: z.boolean().optional(),
        horizontal: z.boolean().optional(),
      })
      .optional(),
  }),
  form("delete", { at: address }),
  form("move", { at: address, ...beside }),
  form("copy", { at: address, name: z.string().min(1).optional() }),
  form("rename", { at: address, name: z.string().min(1) }),
  form("set", { at: address, value: value.optional(), rows: grid.optional(), image: z.string().min(1).optional() }),
  form("format", {
    at: address,
    words: z.string().min(1).optional(),
    level: z.int().min(1).max(9).optional(),
    style: z.string().optional(),
    bold: z.boolean().optional(),
    italic: z.boolean().optional(),
    underline: z.boolean().optional(),
    color: colour.optional(),
    fill: colour.optional(),
    size: z.number().min(1).max(400).optional(),
    font: z.string().min(1).optional(),
    align: z.enum(["left", "center", "right", "justify"]).optional(),
    number_format: z.string().optional(),
    wrap: z.boolean().optional(),
    width: z.number().positive().optional(),
    hidden: z.boolean().optional(),
  }),
  form("comment", { at: address, text: z.string().min(1) }),
  form("accept", { at: address.optional() }),
  form("reject", { at: address.optional() }),
  form("compare", { with: z.union([z.string().min(1), z.instanceof(Uint8Array)]) }),
]);

export type Edit = z.infer<typeof editSchema>;
export type EditOf<Op extends Edit["op"]> = Extract<Edit, { op: Op }>;
/** What a cell can hold. Null empties it, and a string is always text. */
export type EditValue = z.infer<typeof value>;

/** Replaces every occurrence of a text. `slide` counts from 1. */
export type TextEdit = Omit<EditOf<"replace">, "op">;
/** Sets a cell of an XLSX file, by default on the first sheet. */
export type CellEdit = Omit<EditOf<"cell">, "op">;
/** Puts a copy of a slide right after it. */
export type SlideEdit = Omit<EditOf<"duplicate">, "op">;
/** One change to a document. */
export type DocumentEdit = Edit | TextEdit | CellEdit | SlideEdit;

/** Three forms are known by a field, and need no `op`. */
const IMPLIED = { find: "replace", cell: "cell", duplicate_slide: "duplicate" };

export function withOp(edit: object): object {
  const op = Object.entries(IMPLIED).find(([field]) => Reflect.get(edit, field) !== undefined)?.[1];
  const given = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== undefined));
  // A model that has seen "set" uses it for a cell too.
  return op === "cell" && given.op === "set" ? { ...given, op } : { op, ...given };
}
