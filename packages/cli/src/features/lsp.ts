import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

export const lspSettings = {};

export function lspFeature(_setup: Setup): Extension[] {
  return [];
}
