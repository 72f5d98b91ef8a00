import { z } from "zod";
import { harmless } from "../harmless.js";

export const fileSettings = {
  files: z
    .strictObject({
      encoding: harmless(
        z
          .string()
          .optional()
          .describe("The encoding of files that are not Unicode, such as cp949. The default is a guess."),
      ),
      checkpoints: z.boolean().optional().describe("Keep what runs change, for /undo and /diff. The default is true."),
    })
    .optional(),
};
