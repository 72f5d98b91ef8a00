import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

export const compactionSettings = {};

export function compactionFeature(_setup: Setup): Extension[] {
  return [];
}
