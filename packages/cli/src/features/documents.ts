import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

export const documentSettings = {};

export function documentFeature(_setup: Setup): Extension[] {
  return [];
}
