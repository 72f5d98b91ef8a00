import type { ModelRequest } from "@keelson/core";
import type { LlamaGrammarEvaluationState, Token } from "node-llama-cpp";
import type { Engine } from "./engine.js";

/** What the makers of the default model advise. */
const SAMPLING = { temperature: 0.7, topP: 0.8, topK: 20 };
/** A batch cannot be interrupted, so its size sets how soon a cancel is noticed. */
const BATCH_TOKENS = 128;
/** A character has at most four bytes, and so at most four tokens. */
const TOKENS_PER_CHARACTER = 4;

/** The tokens of one reply. */
export interface Sampler {
  /** Continues these tokens, in pieces of text that never split a character. */
  continue(tokens: Token[], grammar?: LlamaGrammarEvaluationState): AsyncGenerator<string>;
  written: Token[];
  /** How much of the prompt was still in memory. */
  cached?: number;
  /** The reply met its limit, or the end of the window. */
  isCutOff: boolean;
}

export function createSampler({ model, sequence }: Engine, request: ModelRequest): Sampler {
  const { signal, maxOutputTokens = Number.POSITIVE_INFINITY, temperature = SAMPLING.temperature } = request;

  /** Brings the model's state to all but the last token, from which sampling starts. */
  async function readUpTo(tokens: Token[]): Promise<void> {
    const known = tokens.slice(0, -1);
    await sequence.adaptStateToTokens(known, false);
    sampler.cached ??= sequence.nextTokenIndex;
    for (let start = sequence.nextTokenIndex; start < known.length; start += BATCH_TOKENS) {
      signal?.throwIfAborted();
      await sequence.evaluateWithoutGeneratingNewTokens(known.slice(start, start + BATCH_TOKENS));
    }
  }

  /** Past the window, the runtime would drop the prompt's start in silence. */
  function hasRoom(used: number): boolean {
    sampler.isCutOff = sampler.written.length >= maxOutputTokens || used >= sequence.contextSize - 1;
    return !sampler.isCutOff;
  }

  const sampler: Sampler = {
    written: [],
    isCutOff: false,
    async *continue(tokens, grammarEvaluationState) {
      if (!hasRoom(tokens.length)) return;
      await readUpTo(tokens);
      const all = [...tokens];
      let shown = all.length;
      for await (const token of sequence.evaluate(tokens.slice(-1), {
        ...SAMPLING,
        temperature,
        grammarEvaluationState,
      })) {
        signal?.throwIfAborted();
        sampler.written.push(token);
        all.push(token);
        const text = model.detokenize(
          all.slice(shown),
          true,
          all.slice(Math.max(0, shown - TOKENS_PER_CHARACTER), shown),
        );
        if (!text.endsWith("\ufffd") || all.length - shown > 2 * TOKENS_PER_CHARACTER) {
          shown = all.length;
          yield text;
        }
        if (!hasRoom(all.length)) return;
      }
    },
  };
  return sampler;
}
