import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

export const tracingSettings = {};

export function tracingFeature(_setup: Setup): Extension[] {
  return [];
}
