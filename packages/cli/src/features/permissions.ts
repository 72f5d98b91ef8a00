import type { Extension } from "@keelson/core";
import { permissions } from "@keelson/policy";
import { z } from "zod";
import { PERMISSION_MODES } from "../flags.js";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";

const rules = (meaning: string) => z.array(z.string()).optional().describe(meaning);

export const permissionSettings = {
  permissions: z
    .strictObject({
      mode: z.enum(PERMISSION_MODES).optional().describe("What runs unasked. The default is ask."),
      allow: rules("Calls that run unasked."),
      ask: harmless(rules("Calls that always need approval.")),
      deny: harmless(rules("Calls that are refused in every mode.")),
    })
    .optional(),
};

export function permissionFeature(setup: Setup): Extension[] {
  const all = (kind: "allow" | "ask" | "deny"): string[] =>
    setup.layers.flatMap(({ values }) => values.permissions?.[kind] ?? []);
  return [permissions({ mode: () => setup.permissionMode, allow: all("allow"), ask: all("ask"), deny: all("deny") })];
}
