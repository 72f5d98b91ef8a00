import type { Model } from "@keelson/core";
import { modelFor } from "../features/models.js";
import type { Setup } from "../setup.js";
import { ensureDownloaded } from "./download.js";

/** The model for an interactive run, ready for use. Undefined means that the user gave up. */
export async function chooseModel(setup: Setup): Promise<Model | undefined> {
  const model = await modelFor(setup);
  return (await ensureDownloaded(setup, model.id)) ? model : undefined;
}
