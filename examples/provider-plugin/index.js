import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { toOpenAI } from "@keelson/providers";

export default {
  profile: { tools: "prompt" },
  async *stream({ messages, signal }, { id, baseUrl, apiKey, fetch }) {
    const body = JSON.stringify({ model: id, key: apiKey, messages: toOpenAI(messages) });
    const response = await fetch(`${baseUrl}/generate`, { method: "POST", body, signal });
    for await (const line of createInterface({ input: Readable.fromWeb(response.body) })) {
      const { text, cut } = JSON.parse(line);
      yield text ? { type: "text_delta", text } : { type: "finish", stopReason: cut ? "length" : "end" };
    }
  },
};
