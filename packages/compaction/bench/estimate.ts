// The estimate, and characters ÷ 4, as a share of what real tokenizers count.
import { estimateTokens } from "../src/index.js";
import { TEXTS, TOKENIZERS } from "../src/tokens/tokenizers.fixture.js";

console.table(
  Object.entries(TEXTS).map(([kind, text]) => {
    const shares = Object.entries(TOKENIZERS).map(([tokenizer, count]) => {
      const share = (tokens: number): string => (tokens / count(text)).toFixed(2);
      return [tokenizer, `${share(estimateTokens(text))} (${share(text.length / 4)})`];
    });
    return { text: kind, ...Object.fromEntries(shares) };
  }),
);
