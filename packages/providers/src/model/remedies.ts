import { isModelError, type ModelError, type ModelRequest } from "@keelson/core";
import { stringIn } from "../json.js";
import type { Profile } from "../profiles/profile.js";
import { isMedia } from "../request/content.js";
import { callSchema } from "../request/reply-schema.js";

/** A change of profile that may get a refused request accepted. */
interface Remedy {
  /** The kind of the repair event. */
  kind: string;
  detail: string;
  change: Profile;
  /** The fault lies in this request's sizes, so the change is not remembered. */
  isPassing?: boolean;
}

interface Refusal {
  said: string;
  request: ModelRequest;
  profile: Profile;
  /** The optional parameters that were sent, under their usual names. */
  sent: readonly string[];
  /** The changes already made for this request. */
  tried: readonly Profile[];
}

/** Each gives a remedy only if the request has the fault, so a permanent error is not sent again. */
type Diagnosis = (refusal: Refusal) => Remedy | false;

const NO_TOOLS = [
  /enable-auto-tool-choice|tool.call.parser|\btool parser|--jinja|unable to generate parser|schema conversion failed/i,
  /(?:(?:\bnot|n't|endpoints found that) (?:support|accept|allow)|cannot use|no support for) (?:the |native )?['"`]?(?:tool(?:s| use|[ -]call)|function)/i,
  /(?<!parallel[ _])\b(?:tools?|tool use|(?:function|tool)[ _]call(?:ing|s)?)['"`]? (?:parameter )?(?:is |are )?(?:currently )?(?:disabled|(?:not |un)(?:supported|enabled|available|allowed))/i,
  /(?:unsupported|unrecognized|unknown)[\w ]{0,30}[:( '"`]+tools\b(?![.[])|body\.tools: |'body', 'tools'\)/i,
];
const BAD_HISTORY =
  /\btool_calls\b|tool_call_id|tool_use.{0,40}must define|\brole\b.{0,40}\btool\b|\btool\b.{0,20}\b(?:role|messages?)\b|only (?:user|system)[\w ,]{0,30} roles|(?:unknown|invalid|unsupported|unexpected)[\w ]{0,12}role|\.role: |must alternate/i;
/** Servers also refuse a parameter by the name of what is in it. */
const ALSO_CALLED: Record<string, RegExp> = {
  stream_options: /include_usage/,
  think: /support thinking/,
  reasoning_effort: /support (?:thinking|reasoning)|think value/,
  thinkingConfig: /thinking[_ ]?(?:level|budget)|thinking is not/i,
  output_config: /effort/,
  response_format: /json.schema|grammar|structured output|guided/i,
  include: /encrypted content/i,
};
const OUTPUT_LIMITS = ["max_tokens", "max_completion_tokens"];

const SCHEMA_PARAMETERS = ["response_format", "format"];

const hasResults = ({ messages }: ModelRequest): boolean => messages.some(({ role }) => role === "tool");
const hasImages = ({ messages }: ModelRequest): boolean =>
  messages.some(({ content }) =>
    content.some((part) => (part.type === "tool_result" ? part.content : [part]).some(isMedia)),
  );

const history = (detail: string, change: Profile): Remedy => ({ kind: "history", detail, change });

const toolsInPrompt: Diagnosis = ({ said, request, profile }) =>
  NO_TOOLS.some((words) => words.test(said)) &&
  profile.tools !== "prompt" &&
  request.tools.length > 0 && {
    kind: "tools_in_prompt",
    detail: "The server refuses native tools.",
    change: { tools: "prompt" },
  };

const choiceAsInstruction: Diagnosis = ({ said, request: { toolChoice = "auto" }, profile }) =>
  /tool[_ ]?choice|function_?calling_?config|forc(?:e[ds]?|ing) (?:a )?(?:tool|function)/i.test(said) &&
  toolChoice !== "auto" &&
  profile.forcedChoice !== "instruction" && {
    kind: "tool_choice",
    detail: "The server cannot force a call.",
    change: { forcedChoice: "instruction" },
  };

/** The schema was our own idea, and the instruction that goes with it can stand alone. */
const noSchema: Diagnosis = ({ sent, profile, request }) =>
  callSchema(request, profile) !== undefined &&
  sent.some((name) => SCHEMA_PARAMETERS.includes(name)) && {
    kind: "tool_choice",
    detail: "The server cannot force a call with a schema.",
    change: { forcedChoice: "instruction" },
  };

const schemaRefused: Diagnosis = (refusal) =>
  /schema|grammar|sampler|response.format/i.test(refusal.said) && noSchema(refusal);

const parameter: Diagnosis = ({ said, sent, profile, tried }) => {
  const nameOf = (usual: string): string => stringIn(profile.parameters?.[usual]) ?? usual;
  const spelled = (name: string): string => name.replace(/_|(?<=[a-z])(?=[A-Z])/g, "[_. -]?");
  const named = sent.filter((usual) => new RegExp(`(?<![a-z_])${spelled(nameOf(usual))}(?![a-z_])`, "i").test(said));
  named.push(...sent.filter((usual) => ALSO_CALLED[usual]?.test(said)));
  if (named.length === 0) return false;

  // An output limit that is unknown by one name is known by the other. One that is too large is better left out.
  const isUnknown =
    /unsupported|not supported|unrecognized|unknown|not permitted|not allowed|unexpected|extra|instead|deprecated/i.test(
      said,
    );
  const rules = named.map((usual) => {
    const mayRename = isUnknown && usual === "max_tokens" && !tried.some(({ parameters }) => parameters?.[usual]);
    const other = mayRename && OUTPUT_LIMITS.find((name) => name !== nameOf(usual));
    return [usual, other ?? false] as const;
  });
  return {
    kind: "parameter",
    detail: [...new Set(named.map(nameOf))].join(", "),
    change: { parameters: Object.fromEntries(rules) },
  };
};

const noStream: Diagnosis = ({ said, sent }) =>
  /\bstream(?:ing)?['"`]? (?:mode )?(?:is |does )?(?:not |un)support|not support stream(?:ing)?\b(?! options)/i.test(
    said,
  ) &&
  sent.includes("stream_options") && {
    kind: "parameter",
    detail: "stream",
    change: { parameters: { stream: false, stream_options: false } },
  };

const reasoningReplay: Diagnosis = ({ said, request, profile: { reasoningReplay: now = "never" } }) => {
  if (!/reasoning_content/.test(said) || !request.messages.some(({ role }) => role === "assistant")) return false;
  const wanted = /missing|required|must be passed/i.test(said) ? "always" : "never";
  return wanted !== now && history(`Reasoning is now sent back ${wanted}.`, { reasoningReplay: wanted });
};

const staleSignature: Diagnosis = ({ said, profile }) =>
  /(?:invalid|corrupted).{0,20}signature|thinking.{0,40}cannot be modified|encrypted content.{0,60}could not|required following item/i.test(
    said,
  ) &&
  profile.reasoningReplay !== "never" &&
  history("Signed reasoning is no longer sent back.", { reasoningReplay: "never" });

const idFormat: Diagnosis = ({ said, request, profile }) => {
  const wanted = /length of 9|9 (?:char|letter)/.test(said) ? "nine" : "plain";
  const isAboutIds =
    /(?:call|use)[_ .]id.{0,80}(?:length|pattern|too long|must be)|\.id.{0,40}(?:too long|pattern)/i.test(said);
  return (
    isAboutIds &&
    hasResults(request) &&
    profile.idFormat !== wanted &&
    history("Call ids are now mapped.", { idFormat: wanted })
  );
};

const oneCall: Diagnosis = ({ said, request, profile }) =>
  /single tool.calls?|one tool.call/i.test(said) &&
  hasResults(request) &&
  profile.callsPerMessage !== 1 &&
  history("Each call now has a message of its own.", { callsPerMessage: 1 });

const noSystem: Diagnosis = ({ said, request, profile }) =>
  /system.{0,30}(?:not (?:supported|allowed|permitted)|unsupported)|(?:support|allow).{0,10}system|developer instruction/i.test(
    said,
  ) &&
  request.messages.some(({ role }) => role === "system") &&
  profile.system !== "user" &&
  history("System text is now sent as the user's.", { system: "user" });

const strictTurns: Diagnosis = ({ said, request, profile }) =>
  /alternate|role 'user' after role 'tool'|successive|consecutive/i.test(said) &&
  request.messages.length > 1 &&
  !profile.alternate &&
  history("Roles now take strict turns.", { alternate: true });

const noImages: Diagnosis = ({ said, request, profile }) =>
  /mmproj|multi-?modal|at most 0 image|(?:image|vision).{0,40}(?:not supported|unsupported|only supported)|support.{0,20}(?:image|vision)|unknown variant .image_url/i.test(
    said,
  ) &&
  hasImages(request) &&
  profile.vision !== false &&
  history("Images are now left out.", { vision: false });

const flattened: Diagnosis = ({ said, request, profile }) =>
  (BAD_HISTORY.test(said) || /template|jinja/i.test(said)) &&
  hasResults(request) &&
  !(profile.tools === "prompt" || (profile.flatten && profile.keepStructured === 0)) &&
  history("Calls and results are now sent as text.", { flatten: true, keepStructured: 0 });

/** From the mildest reading of a refusal to the most sweeping, after the one whose words also name parameters. */
const DIAGNOSES = [
  schemaRefused,
  toolsInPrompt,
  choiceAsInstruction,
  reasoningReplay,
  staleSignature,
  noStream,
  parameter,
  idFormat,
  oneCall,
  noSystem,
  strictTurns,
  noImages,
  flattened,
  noSchema,
];

const isRefusal = (error: unknown): error is ModelError =>
  isModelError(error, "invalid_request") ||
  (isModelError(error, "server") && (error.status === 500 || error.status === 501));

/** vLLM calls it an overflow when a short prompt leaves less room than the output limit. With no limit, it uses that room. */
function outputLimit(error: ModelError, { request, sent }: Omit<Refusal, "said">): Remedy | undefined {
  const { contextWindow = 0, inputTokens = 0 } = error;
  const asked = request.maxOutputTokens ?? 0;
  const isToBlame = contextWindow > 0 && inputTokens <= contextWindow / 2 && inputTokens + asked > contextWindow;
  if (!isToBlame || !sent.includes("max_tokens")) return undefined;
  return { kind: "parameter", detail: "max_tokens", change: { parameters: { max_tokens: false } }, isPassing: true };
}

export function remedyFor(error: unknown, context: Omit<Refusal, "said">): Remedy | undefined {
  if (isModelError(error, "context_overflow")) return outputLimit(error, context);
  if (!isRefusal(error)) return undefined;
  // A true fault of the server's may name a parameter in its stack trace, so only the plainest words count there.
  const diagnoses =
    error.kind === "server" && error.status !== 501 ? [schemaRefused, toolsInPrompt, noImages] : DIAGNOSES;
  return diagnoses.map((diagnose) => diagnose({ ...context, said: error.message })).find((remedy) => remedy !== false);
}
