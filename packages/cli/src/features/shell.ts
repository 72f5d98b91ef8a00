import type { Extension } from "@keelson/core";
import { shellTools } from "@keelson/tools-shell";
import type { Setup } from "../setup.js";

export function shellFeature(_setup: Setup): Extension[] {
  return [{ name: "shell", tools: shellTools() }];
}

export const shellSettings = {};

export function taskFeature(_setup: Setup): Extension[] {
  return [];
}
