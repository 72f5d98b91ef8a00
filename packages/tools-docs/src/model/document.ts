import { z } from "zod";
import { blockSchema } from "./block.js";

/** Checks a document that comes from outside. */
export const documentSchema = z.object({
  title: z.string().optional(),
  subtitle: z.string().optional(),
  author: z.string().optional(),
  date: z.string().optional(),
  /** A BCP 47 tag, such as `ko-KR`. */
  language: z.string().optional(),
  blocks: z.array(blockSchema),
  /** What a reader could not read, or had to guess. */
  warnings: z.array(z.string()).optional(),
});

/** What every reader makes, and every renderer and writer takes. It is plain JSON. */
export type Document = z.infer<typeof documentSchema>;
