import type { Profile } from "../profiles/profile.js";

/** One thing that the probe tried. */
export interface ProbeCheck {
  name: "connection" | "window" | "tools" | "reasoning" | "parameters";
  /** `warn` means that Keelson works round it. */
  status: "ok" | "warn" | "fail";
  detail: string;
  /** What to change, such as a flag of the server's. */
  advice?: string;
}

/** What a probe found. */
export interface ProbeReport {
  /** As `PREFIX/ID`. */
  model: string;
  /** No check failed. */
  ok: boolean;
  checks: ProbeCheck[];
  /** The ids in the server's model list, where it has one. */
  models: string[];
  /** What was learned. Passing it to `resolveModel` spares each new process the refused requests. */
  profile: Profile;
}
