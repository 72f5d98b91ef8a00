import type { CompactionOptions } from "@keelson/compaction";
import type { Setup } from "../setup.js";

/** The settings as `compactNow` and `contextBreakdown` take them too. */
export function compactionOptions({ settings }: Setup): CompactionOptions {
  const { enabled: _enabled, ...options } = settings.compaction ?? {};
  return options;
}
