import { test } from "node:test";
import { registerProvider, resolveModel } from "@keelson/providers";
import { providerConformance } from "@keelson/testkit";
import acme from "./index.js";

registerProvider("acme", acme);

// Acme's side of the wire: a JSON object on each line, and a model that can only write text.
const protocol = {
  respond({ reasoning, text, calls, truncated }) {
    const written = calls.map(({ name, json }) => `\n<tool_call>{"name":"${name}","arguments":${json}`);
    const pieces = [
      reasoning && `<think>${reasoning}</think>`,
      text,
      ...written.map((call) => (truncated ? call : `${call}}</tool_call>`)),
    ];
    const lines = [...pieces.filter(Boolean).map((piece) => ({ text: piece })), { cut: truncated }];
    return lines.map((line) => `${JSON.stringify(line)}\n`);
  },
};

const connect = (options) => resolveModel("acme/small", options);
for (const { name, run } of providerConformance({ protocol, connect, without: ["usage"] })) test(name, run);
