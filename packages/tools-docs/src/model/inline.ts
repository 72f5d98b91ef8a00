import { z } from "zod";

/** What a colour means. A theme decides how it looks. */
export const toneSchema = z.enum(["info", "tip", "warning", "danger"]);

/** A stretch of text in one format. A newline in it is a line break. */
export const textSchema = z.object({
  type: z.literal("text"),
  text: z.string(),
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  underline: z.boolean().optional(),
  strike: z.boolean().optional(),
  /** The program that shows the document neither shows nor prints it. */
  hidden: z.boolean().optional(),
  code: z.boolean().optional(),
  highlight: z.boolean().optional(),
  script: z.enum(["sub", "super"]).optional(),
  href: z.string().optional(),
  /** A tracked change that nobody has accepted yet. */
  change: z.enum(["inserted", "deleted"]).optional(),
});

export const imageSchema = z.object({
  type: z.literal("image"),
  /** A path or a `data:` URL. Readers leave it out, and give only the description. */
  src: z.string().optional(),
  alt: z.string(),
  caption: z.string().optional(),
  /** In CSS pixels. */
  width: z.number().positive().optional(),
});

export const inlineSchema = z.discriminatedUnion("type", [
  textSchema,
  imageSchema,
  z.object({ type: z.literal("badge"), text: z.string(), tone: toneSchema.optional() }),
  z.object({ type: z.literal("icon"), name: z.string(), emoji: z.string() }),
  z.object({ type: z.literal("math"), latex: z.string() }),
  /** Points at the `note` block with the same label. */
  z.object({ type: z.literal("note_ref"), label: z.string() }),
]);

export type Tone = z.infer<typeof toneSchema>;
export type TextRun = z.infer<typeof textSchema>;
export type Image = z.infer<typeof imageSchema>;
/** A piece of a line. Formats are flags on a run and never nest, as in Word and PowerPoint. */
export type Inline = z.infer<typeof inlineSchema>;
