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
});

/** A chart's data. Each series has one value for each category: a number, a figure such as `1,200`, or null for a gap. */
export type ChartSpec = z.infer<typeof chartSpecSchema>;
