import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { isolate } from "../isolate.js";
import type { UtilityOptions } from "../options.js";

const MAX_CHARS = 100_000;

export function mathTool({ timeoutSeconds }: UtilityOptions): Tool {
  return defineTool({
    name: "math",
    description: "Calculate with exact decimals: arithmetic, percentages, statistics, matrices and unit conversion.",
    input: z.lazy(() =>
      z.object({
        expression: z
          .string()
          .trim()
          .min(1)
          .max(MAX_CHARS)
          .describe("Such as 1200 * 1.05^3, mean(2, 4, 9) or 5 km to mile. No thousands separators."),
      }),
    ),
    readOnly: true,
    access: () => ({}),
    execute: (input, { signal }) => isolate("math", input, signal, timeoutSeconds),
  });
}
