import type { Service } from "../provider.js";

/** The prefix `local`. The adapter writes the tools into the prompt itself, in one syntax for every family. */
export const localService: Service = {
  profile: { tools: "native", callSyntax: "hermes", forcedChoice: "native", vision: false },
  connect: async (endpoint) => (await import("./adapter.js")).localAdapter(endpoint),
};
