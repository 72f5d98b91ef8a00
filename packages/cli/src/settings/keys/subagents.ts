import { z } from "zod";
import { harmless } from "../harmless.js";

const limit = (meaning: string) => z.int().positive().optional().describe(meaning);

export const subagentSettings = {
  subagents: z
    .strictObject({
      enabled: z.boolean().optional().describe("Let the agent spawn subagents. The default is true."),
      maxDepth: limit("How many levels of subagents there may be. The default is 2."),
      maxConcurrent: limit("How many may work at once. The default is 4."),
      maxSteps: harmless(limit("The most requests that each may make. The default is that of a run.")),
    })
    .optional(),
};
