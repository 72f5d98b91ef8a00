import { z } from "zod";
import { harmless } from "../settings/harmless.js";
import { DENSITIES } from "./transcript/density.js";

export const terminalSettings = {
  terminal: z
    .strictObject({
      density: harmless(
        z.enum(DENSITIES).optional().describe("How much the transcript shows. The default is balanced."),
      ),
      history: z.boolean().optional().describe("Keep what you type, for the up arrow. The default is true."),
    })
    .optional(),
};
