// What reply repair costs for each delta, and whether ten times the text takes more than ten times as long.
import { generate, type Model, textMessage } from "@keelson/core";
import { withRepair } from "../src/index.js";

const DELTAS = 20_000;
const tools = [{ name: "save_note", description: "Write a note.", inputSchema: { type: "object" } }];
const messages = [textMessage("user", "Go.")];

const REPLIES: Record<string, [head: string, unit: string, tail: string]> = {
  prose: ["", "word ", ""],
  code: ["```ts\n", "if (a < b[0]) {\n", "```"],
  reasoning: ["<think>", "word ", "</think>Done."],
  "a long call in text": [
    '<tool_call>{"name":"save_note","arguments":{"body":"',
    "sixteen bytes.. ",
    '"}}</tool_call>',
  ],
  "openers that never close": ["", "<tool_call>save_note ", ""],
  "quoted calls": ["", '`<tool_call>{"name":"save_note"}` ', ""],
};

function saying([head, unit, tail]: [string, string, string], count: number): Model {
  return {
    id: "bench/saying",
    info: {},
    async *stream() {
      yield { type: "text_delta", text: head };
      for (let sent = 0; sent < count; sent++) yield { type: "text_delta", text: unit };
      yield { type: "text_delta", text: tail };
    },
  };
}

async function cpuMs(model: Model): Promise<number> {
  const before = process.cpuUsage();
  await generate(model, { messages, tools });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const rows = [];
for (const [name, reply] of Object.entries(REPLIES)) {
  await cpuMs(withRepair(saying(reply, DELTAS)));
  const [short, long] = [
    await cpuMs(withRepair(saying(reply, DELTAS))),
    await cpuMs(withRepair(saying(reply, DELTAS * 10))),
  ];
  const bare = await cpuMs(saying(reply, DELTAS * 10));
  rows.push({
    reply: name,
    "× no repair": (long / bare).toFixed(1),
    "× a tenth of the text": (long / short).toFixed(1),
  });
}
console.table(rows);
