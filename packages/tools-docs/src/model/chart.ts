import { z } from "zod";

export const chartSchema = z.object({
  type: z.literal("chart"),
  /** Readers give `other` for kinds such as scatter and radar. Writers draw it as bars. */
  kind: z.enum(["bar", "line", "pie", "other"]),
  title: z.string().optional(),
  categories: z.array(z.string()),
  /** Each has one value for each category, or null for a gap. */
  series: z.array(z.object({ name: z.string(), values: z.array(z.number().nullable()) })),
  categoryTitle: z.string().optional(),
  valueTitle: z.string().optional(),
  stacked: z.boolean().optional(),
  horizontal: z.boolean().optional(),
});

export type Chart = z.infer<typeof chartSchema>;
