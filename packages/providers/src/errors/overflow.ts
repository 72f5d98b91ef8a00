import type { ModelErrorDetails } from "@keelson/core";
import { type JsonObject, numberIn } from "../json.js";

const TOO_LONG = [
  /context[_ ](length|window|size|limit)[_ ](has been |was |is )?exceeded|exceed_context_size/,
  /max(imum)?( model| allowed)? (context|prompt|sequence|input)[ _](length|size|window)/,
  /(exceed|longer than|larger than|greater than|over|beyond|overflow|fit)[^.]{0,60}context[ _](length|size|window|limit)/,
  /(prompt|input|conversation|context|request|messages?) (is |was |are )?too (long|large)|request_too_large/,
  /total tokens? limit|max_model_len|maximum model length|max_seq_len|max_num_tokens|exceeded model token limit/,
  /(input|prompt) (token count|length|tokens?)[^.]{0,40}exceed/,
  /`inputs` (tokens \+ `max_new_tokens` must be|must have less than)/,
  /range of input length|reduce the length of the (messages|prompt|input)|too many (input|prompt) tokens/,
  /too large for model|token limit (has been |was )?exceeded|context (the )?overflow/,
];

const WINDOW = [
  /(?:context[ _](?:length|size|window|limit)|model length|max_model_len|sequence length)(?: (?:is|of|only))*[ :=(]*(\d+)\b(?! ?\+)/,
  /(\d+) maximum/,
  /(?:tokens? limit|tokens allowed|maximum (?:prompt|input) length|maximum allowed length|limit of|max_num_tokens)\D{0,20}(\d+)/,
  /(?:must be <=|less than|\d >|should be \[1,) ?(\d+)/,
];

const INPUT = [
  /(\d+) (?:tokens )?(?:in the messages|in your prompt|from the input|of text input|input tokens|`inputs` tokens)/,
  /(\d+) \+ \d+ >/,
  /(?:too long:|resulted in|holds|contains|token count|input tokens|input length|requested|given:|(?:prompt|input|request) \((?:length)?)[ (:]*(\d+)/,
];

const firstNumber = (patterns: RegExp[], text: string): number | undefined =>
  patterns.map((pattern) => Number(pattern.exec(text)?.[1])).find((number) => number > 0);

/** If this is some server's way of saying "too long", the sizes that it states. */
export function readOverflow(description: string, fields: JsonObject): ModelErrorDetails | undefined {
  const text = description.toLowerCase().replace(/(?<=\d),(?=\d{3}\b)/g, "");
  if (!TOO_LONG.some((pattern) => pattern.test(text))) return undefined;
  return {
    contextWindow: numberIn(fields.n_ctx) ?? firstNumber(WINDOW, text),
    inputTokens: numberIn(fields.n_prompt_tokens) ?? firstNumber(INPUT, text),
  };
}
