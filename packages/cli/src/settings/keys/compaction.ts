import { z } from "zod";
import { harmless } from "../harmless.js";

const count = (meaning: string) => z.int().nonnegative().optional().describe(meaning);

export const compactionSettings = {
  compaction: z
    .strictObject({
      enabled: z
        .boolean()
        .optional()
        .describe("Whether a conversation is kept inside the window. The default is true."),
      threshold: harmless(
        z
          .number()
          .min(50)
          .max(95)
          .optional()
          .describe("Compact at this percentage of the usable window. The default is 80."),
      ),
      protectedMessages: harmless(count("How many of the latest messages stay whole. The default is 8.")),
      resultChars: harmless(count("The most characters that one old tool result keeps. The default is 900.")),
      totalChars: harmless(count("The most characters that all old tool results keep. The default is 7500.")),
    })
    .optional(),
};
