import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { peerFile, preparePeers } from "../../peers.js";
import type { Contestant } from "../contestant.js";

const reply = z.object({
  type: z.literal("message_end"),
  message: z.object({
    role: z.literal("assistant"),
    content: z.array(z.object({ text: z.string().optional() })),
    usage: z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() }),
  }),
});

/** pi's CLI, with its default tools and prompt. */
export const pi: Contestant = {
  command({ prompt, isFirst, model, baseUrl, contextWindow, home }) {
    const id = model.slice(model.indexOf("/") + 1);
    const apiKey = process.env.KEELSON_API_KEY ?? "none";
    const server = { baseUrl, api: "openai-completions", apiKey, models: [{ id, contextWindow }] };
    if (baseUrl) writeFileSync(join(home, "models.json"), JSON.stringify({ providers: { server } }));
    // Its default budgets are larger than a small window, where it would compact at every step.
    const compaction = { reserveTokens: contextWindow / 4, keepRecentTokens: contextWindow / 4 };
    writeFileSync(join(home, "settings.json"), JSON.stringify({ compaction }));

    const flags = ["--offline", "--agent-dir", home, "--mode", "json", "--model", baseUrl ? `server/${id}` : model];
    const cli = peerFile("@earendil-works/pi-coding-agent/dist/bundle/cli.js");
    return [preparePeers(), cli, ...flags, ...(isFirst ? [] : ["--continue"]), "--print", "--", prompt];
  },
  stepEvent: "turn_start",
  usageIn(event) {
    const usage = reply.safeParse(event).data?.message.usage;
    if (!usage) return undefined;
    const { input, output, cacheRead, cacheWrite } = usage;
    return { inputTokens: input + cacheRead + cacheWrite, outputTokens: output, cachedTokens: cacheRead };
  },
  endingIn(event) {
    const content = reply.safeParse(event).data?.message.content;
    return content && { outcome: "done", text: content.map(({ text = "" }) => text).join("") };
  },
};
