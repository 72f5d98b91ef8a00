import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

export const mcpSettings = {};

export function mcpFeature(_setup: Setup): Extension[] {
  return [];
}
