import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

export function utilityFeature(_setup: Setup): Extension[] {
  return [];
}
