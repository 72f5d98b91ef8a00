import type { Extension } from "@keelson/core";
import type { Setup } from "../setup.js";

const INSTRUCTIONS =
  "You are Keelson, an agent that works in the user's folder. Use your tools to finish the task, and check your " +
  "work. Paths are relative to that folder. End with a short report in the user's language.";

export function promptFeature(_setup: Setup): Extension[] {
  return [{ name: "prompt", instructions: INSTRUCTIONS }];
}

export const policySettings = {};

export function policyFeature(_setup: Setup): Extension[] {
  return [];
}
