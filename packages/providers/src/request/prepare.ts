import { type Message, type ModelRequest, textMessage } from "@keelson/core";
import type { Profile } from "../profiles/profile.js";
import type { Adapter } from "../provider.js";
import { SYNTAXES } from "../text-calls/syntaxes.js";
import { limitCalls, moveTextBesideCalls } from "./calls.js";
import { fitContent, moveResultMedia, saysSomething } from "./content.js";
import { flatten } from "./flatten.js";
import { fitIds } from "./ids.js";
import { choiceInstruction, toolPrompt } from "./tool-prompt.js";
import { alternate, frame, joinWhere, placeSystem } from "./turns.js";

const KEEP_STRUCTURED = 8;

/** The request passes that a profile selects. They take a valid history to one that this server accepts. */
export function createPreparer(
  profile: Profile,
  { dialect, carries = {}, hasGrammar }: Adapter,
): (request: ModelRequest) => ModelRequest {
  const { tools: toolMode = "native", textBesideCalls = "keep", keepStructured = KEEP_STRUCTURED } = profile;
  const syntax = SYNTAXES[profile.callSyntax ?? "hermes"];
  const fit = fitContent({ dialect, vision: profile.vision !== false, pdf: carries.pdf === true });
  const limit = profile.callsPerMessage && limitCalls(profile.callsPerMessage);
  const inPrompt = toolMode === "prompt";

  function withToolPrompt(messages: readonly Message[], tools: ModelRequest["tools"]): readonly Message[] {
    if (toolMode === "native" || tools.length === 0) return messages;
    const afterSystem = messages[0]?.role === "system" ? 1 : 0;
    return messages.toSpliced(afterSystem, 0, textMessage("system", toolPrompt(tools, syntax)));
  }

  return (request) => {
    const { toolChoice = "auto", allowedTools = request.tools } = request;
    // A server may ignore a schema, as llama-server does with its parser off.
    const usesSchema = profile.forcedChoice === "schema" && toolChoice !== "none";
    const cannotForce = !usesSchema && (inPrompt || profile.forcedChoice === "instruction");
    // With no grammar of ours, the only way to rule a tool out is not to show it.
    const tools = usesSchema || hasGrammar ? request.tools : allowedTools;
    const instructs = (cannotForce || usesSchema) && toolChoice !== "auto" && tools.length > 0;

    let messages = withToolPrompt(request.messages.map(fit).filter(saysSomething), tools);
    if (inPrompt || profile.flatten) messages = flatten(messages, inPrompt ? 0 : keepStructured, syntax);
    if (!carries.resultMedia) messages = moveResultMedia(messages);
    if (instructs) messages = [...messages, choiceInstruction(toolChoice)];
    messages = frame(placeSystem(messages, profile.system));
    if (profile.alternate) messages = alternate(messages);
    else if (profile.system === "user")
      messages = joinWhere(messages, (a, b) => a.role === "user" && b.role === "user");
    if (limit) messages = limit(messages);
    if (textBesideCalls !== "keep") messages = moveTextBesideCalls(messages, textBesideCalls);

    return {
      ...request,
      messages: fitIds(messages, profile.idFormat),
      tools: inPrompt ? [] : tools,
      allowedTools,
      toolChoice: cannotForce ? undefined : request.toolChoice,
    };
  };
}
