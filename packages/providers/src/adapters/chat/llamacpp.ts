import { objectIn } from "../../json.js";
import type { Profile } from "../../profiles/profile.js";
import type { Adapter, Endpoint } from "../../provider.js";
import { chatAdapter } from "./adapter.js";
import { readProps } from "./discover.js";

/** llama-server accepts tools and calls that its chat template then leaves out, and says so only in `/props`. */
function profileForTemplate(capabilities: unknown): Profile {
  const { supports_tools: showsTools = true, supports_tool_calls: showsCalls = true } = objectIn(capabilities);
  if (!showsTools) return { tools: showsCalls ? "both" : "prompt" };
  return showsCalls ? {} : { flatten: true, keepStructured: 0 };
}

export function llamacppAdapter(endpoint: Endpoint): Adapter {
  return {
    ...chatAdapter(endpoint),
    inspect: async (signal) => profileForTemplate((await readProps(endpoint, signal)).chat_template_caps),
  };
}
