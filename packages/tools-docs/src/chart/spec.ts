import { z } from "zod";

/** Models often send years as numbers, and figures as text. */
const label = z.union([z.string(), z.number()]);

export const chartSpecSchema = z.object({
  kind: z.enum(["bar", "line", "pie"]),
  title: z.string().optional(),
  categories: z.array(label).min(1).max(5000),
  series: z
    .array(z.object({ name: z.string(), values: z.array(z.union([z.number(), z.string(), z.null()])) }))
    .min(1)
    .max(50),
  stacked: z.boolean().optional(),
  horizontal: z.boolean().optional(),
  /** Categories to draw although they add up the others. The first is row 2, as under a header. */
  keep_rows: z.array(z.int()).optional(),
});

/** A chart's data. Each series has one value for each category: a number, a figure such as `1,200`, or null for a gap. */
export type ChartSpec = z.infer<typeof chartSpecSchema>;
