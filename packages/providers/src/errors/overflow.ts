import type { ModelErrorDetails } from "@keelson/core";
import { type JsonObject, numberIn } from "../json.js";

/** Every server words it anew, but nearly all name one of these sizes, and say that it is too much. */
const SIZE =
  /context[_ ]?(length|size|window|limit)|\bn_ctx\b|max_(model_len|seq_len|num_tokens)|\b(input|prompt|sequence|model)[_ ]length|\btokens\b|\btoken (count|limit)|上下文|输入长度|토큰|컨텍스트/;
const EXCESS =
  /exceed|too (long|large|many|big)|(longer|larger|greater|more) than|\b(over|above|beyond|past) (the|its|this)\b|overflow|overr[ua]n|(not|n't) fit|reached|\b(is|of) only\b|only supports|at most|must (be <=|have less)|\d\)? ?>=? ?[\dn]|超[过出]|초과/;

/** The wordings that do without one of the two. */
const TOO_LONG = [
  /max(imum)?( model| allowed)? (context|prompt|sequence|input)[ _](length|size|window)|context (length|size|window) is \d/,
  /\b(prompt|input|conversation|context|request( body)?|messages?) (is |was |are )?too (long|large|big)|request_too_large/,
  /\b(prompt|input|request|conversation) (exceeds|(does not|doesn't|cannot) fit)[^.]{0,30}(length|context|window)/,
  /total tokens? limit|max_model_len|too large for model|context (the )?(overflow|is full)|out of context/,
  /total message size.{0,20}exceeds|range of input length|reduce the length of the (messages|prompt|input)/,
  // vLLM works out the room that is left for the reply, and then objects to its own result.
  /max_tokens[^.]{0,40}\W-\d/,
];

/** Faults that are told in the same words, and that a shorter history does not cure. */
const OTHER_FAULT = /out of memory|failed to allocate|deadline|timed out|quota|\bbalance\b|credit/;
const OUTPUT_LIMIT = /max_\w*tokens|output (length|limit)/;
const ABOUT_INPUT = /context|prompt|input|messages|model_len|(num|total)_tokens|\W-\d/;
const OUTPUT_TOKENS = /\b(max(imum)?|output|completion|new|budget|thinking) tokens\b/g;

const WINDOW = [
  /(?:context[ _](?:length|size|window|limit)|model length|max_model_len|sequence length|n_ctx)(?: (?:is|of|only))*[ :=(]*(\d+)\b(?! ?\+)/,
  /(\d+) maximum/,
  /(?:tokens? limit|tokens allowed|maximum (?:prompt|input|allowed) length|limit of|max size|max_(?:num|total)_tokens)\D{0,20}(\d+)/,
  /(?:must be <=|less than|\d >|should be \[1,) ?(\d+)/,
];

const INPUT = [
  /(\d+) (?:tokens )?(?:in the messages|in your prompt|from the input|of text input|input tokens|`inputs` tokens)/,
  /(\d+) \+ \d+ >/,
  /(?:too long:|resulted in|holds|contains|token count|input tokens|input length|requested|given:|(?:prompt|input|request) \((?:length)?)[ (:]*(\d+)/,
];

/** A number that could count a prompt's tokens, and is no status, date, part of a name or size of the reply. */
const COUNT = /(?<![\w.-]|code:? )[1-9]\d{2,7}(?![\w-]| (?:output|in the (?:completion|output)|bytes|characters))/g;

const firstNumber = (patterns: RegExp[], text: string): number | undefined =>
  patterns.map((pattern) => Number(pattern.exec(text)?.[1])).find((number) => number > 0);

function saysTooLong(text: string): boolean {
  if (OTHER_FAULT.test(text) || (OUTPUT_LIMIT.test(text) && !ABOUT_INPUT.test(text))) return false;
  const ofInput = text.replace(OUTPUT_TOKENS, "");
  return (SIZE.test(ofInput) && EXCESS.test(ofInput)) || TOO_LONG.some((pattern) => pattern.test(text));
}

/** Where a message holds just two counts, the smaller is the limit, whatever the words round them. */
function twoCounts(text: string): number[] {
  const counts = [...new Set(text.match(COUNT))].map(Number).sort((a, b) => a - b);
  return counts.length === 2 && !/max_(completion_)?tokens|message size/.test(text) ? counts : [];
}

/** If this is some server's way of saying "too long", the sizes that it states. */
export function readOverflow(description: string, fields: JsonObject): ModelErrorDetails | undefined {
  const text = description.toLowerCase().replace(/(?<=\d),(?=\d{3}\b)/g, "");
  if (!saysTooLong(text)) return undefined;
  const [smaller, larger] = twoCounts(text);
  const statedInput = numberIn(fields.n_prompt_tokens) ?? firstNumber(INPUT, text);
  const contextWindow =
    numberIn(fields.n_ctx) ?? firstNumber(WINDOW, text) ?? (smaller === statedInput ? undefined : smaller);
  return { contextWindow, inputTokens: statedInput ?? (larger === contextWindow ? undefined : larger) };
}
