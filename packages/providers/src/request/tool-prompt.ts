import { type Message, type ToolChoice, type ToolDefinition, textMessage } from "@keelson/core";
import type { CallSyntax } from "../text-calls/syntax.js";
import { signatureOf } from "./signature.js";

/** The tools as a system message, for a server or a template that does not show them to the model. */
export function toolPrompt(tools: readonly ToolDefinition[], syntax: CallSyntax): string {
  const definitions = tools.map(({ name, description, inputSchema }) =>
    JSON.stringify({ name, description, parameters: inputSchema }),
  );
  return [
    "You can call these tools:",
    `<tools>\n${definitions.join("\n")}\n</tools>`,
    "To call one, end your reply with this, outside any code fence. The result will then be sent to you.",
    syntax.write("TOOL_NAME", { ARGUMENT_NAME: "value" }, ""),
  ].join("\n\n");
}

/** A call as a grammar has the model write it. Earlier calls are shown so, and the server's cache then holds them. */
export const bareCall: CallSyntax["write"] = (name, input) =>
  `{"name": ${JSON.stringify(name)}, "arguments": ${JSON.stringify(input, null, 1)
    .replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, "")
    .replace(/\n */g, " ")}}`;

/** The tools of a reply that a grammar holds to one call. */
export const oneCallPrompt = (tools: readonly ToolDefinition[]): string =>
  `Tools:\n${tools.map(signatureOf).join("\n")}\nReply with one call: {"name": ..., "arguments": {...}}`;

/** A tool choice in plain words, for a server that cannot enforce it. */
export function choiceInstruction(choice: Exclude<ToolChoice, "auto">): Message {
  if (choice === "none") return textMessage("user", "Answer in text now, and call no tool.");
  return textMessage(
    "user",
    choice === "required" ? "You must call a tool now." : `You must call the tool ${choice.name} now.`,
  );
}
