import { join } from "node:path";
import type { Flags } from "../flags.js";
import type { Places } from "../places.js";
import { parseSettings, readSettings } from "./file.js";
import { keepHarmless } from "./harmless.js";
import { type Settings, settingsSchema } from "./schema.js";

/** One source of settings. */
export interface Layer {
  name: "managed" | "user" | "project" | "local" | "environment" | "flags";
  file?: string;
  /** Without the keys in `untrusted`. */
  values: Settings;
  /** The keys that were left out because the project is not trusted. */
  untrusted?: string[];
}

export function settingsFiles({
  managed,
  home,
  cwd,
}: Places): Record<"managed" | "user" | "project" | "local", string> {
  return {
    managed: join(managed, "settings.json"),
    user: join(home, "settings.json"),
    project: join(cwd, ".keelson", "settings.json"),
    local: join(cwd, ".keelson", "settings.local.json"),
  };
}

/** All layers, weakest first, and whether the user trusts the project. */
export async function readLayers(places: Places, flags: Flags): Promise<{ layers: Layer[]; trusted: boolean }> {
  const files = settingsFiles(places);
  const read = async (name: keyof typeof files): Promise<Layer> => ({
    name,
    file: files[name],
    values: await readSettings(files[name]),
  });
  const own = [await read("managed"), await read("user")];
  const trusted = flags.trust === true || own.some(({ values }) => values.trustedProjects?.includes(places.cwd));
  // In the user's home folder, the "project" file is the user's own, which has been read.
  const project = files.project === files.user ? [] : [await read("project")];
  // The local file can arrive with a cloned repository too, so it earns no more trust than the shared one.
  const found = [...project, await read("local")].map((layer) => (trusted ? layer : withoutTrust(layer)));
  return { layers: [...own, ...found, fromEnvironment(), fromFlags(flags)], trusted };
}

function withoutTrust(layer: Layer): Layer {
  const { kept, dropped } = keepHarmless(settingsSchema, layer.values);
  return { ...layer, values: kept, untrusted: dropped };
}

function fromEnvironment(): Layer {
  const { KEELSON_MODEL: model, KEELSON_BASE_URL: baseUrl, KEELSON_CONTEXT_WINDOW: window } = process.env;
  const values = {
    model: model || undefined,
    baseUrl: baseUrl || undefined,
    contextWindow: window ? Number(window) : undefined,
  };
  return { name: "environment", values: parseSettings(values, "The KEELSON_* variables") };
}

function fromFlags({ model, baseUrl, contextWindow, maxSteps, mode, permissionMode, allow, deny }: Flags): Layer {
  const values = { model, baseUrl, contextWindow, maxSteps, mode, permissions: { mode: permissionMode, allow, deny } };
  return { name: "flags", values: parseSettings(values, "The flags") };
}

/** Objects merge key by key, and any other value of a later layer wins. */
export function mergeLayers(layers: readonly Layer[]): Settings {
  return layers.reduce<Settings>((merged, { values }) => merge(merged, values), {});
}

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function merge(earlier: Record<string, unknown>, later: Record<string, unknown>): Record<string, unknown> {
  const merged = { ...earlier };
  for (const [key, value] of Object.entries(later)) {
    const old = merged[key];
    if (value !== undefined) merged[key] = isPlain(value) ? merge(isPlain(old) ? old : {}, value) : value;
  }
  return merged;
}
