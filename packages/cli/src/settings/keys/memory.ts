import { z } from "zod";
import { harmless } from "../harmless.js";

const toggle = (meaning: string) => z.boolean().optional().describe(meaning);

export const memorySettings = {
  memory: z
    .strictObject({
      enabled: toggle("Use instruction files, path rules, lessons and the memory tool. The default is true."),
    })
    .optional(),
  skills: z.strictObject({ enabled: harmless(toggle("Use skills. The default is true.")) }).optional(),
  lessons: z
    .strictObject({
      enabled: toggle("Review each run, at the cost of one request, and advise later runs. The default is false."),
      limit: harmless(z.int().min(1).max(20).optional().describe("How many lessons a run is given. The default is 5.")),
      successfulOnly: harmless(toggle("Learn only from runs that end as done. The default is false.")),
    })
    .optional(),
  eventLog: z
    .strictObject({
      enabled: toggle("Write events.jsonl beside each conversation. The default is true."),
      requests: toggle("Also record each step's whole request, with keys removed. The default is false."),
    })
    .optional(),
  conversations: z
    .strictObject({
      retentionDays: z
        .int()
        .positive()
        .optional()
        .describe("Delete conversations unused for this long, unless pinned. A project cannot set it."),
    })
    .optional(),
};
