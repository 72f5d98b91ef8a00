import type { Model } from "@keelson/core";
import { modelFor } from "../options/models.js";
import type { Setup } from "../setup.js";
import { canAsk, ensureDownloaded } from "./download.js";

/** The model for an interactive run, ready for use. Undefined means that the user gave up. */
export async function chooseModel(setup: Setup): Promise<Model | undefined> {
  if (!setup.settings.model && canAsk(setup)) {
    const { welcome } = await import("./welcome.js");
    if (!(await welcome(setup))) return undefined;
  }
  const model = await modelFor(setup);
  return (await ensureDownloaded(setup, model.id)) ? model : undefined;
}
