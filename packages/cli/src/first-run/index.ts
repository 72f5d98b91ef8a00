import type { Model } from "@keelson/core";
import { modelFor } from "../features/models.js";
import type { Setup } from "../setup.js";

/** The model for an interactive run, ready for use. Undefined means that the user gave up. */
export async function chooseModel(setup: Setup): Promise<Model | undefined> {
  return modelFor(setup);
}
