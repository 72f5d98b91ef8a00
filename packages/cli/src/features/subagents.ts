import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

export const subagentSettings = {};

export function subagentFeature(_setup: Setup): Extension[] {
  return [];
}
