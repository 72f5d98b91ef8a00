// The estimate, and characters ÷ 4, as a share of what real tokenizers count.
import { estimateTokens } from "../src/index.js";
import { TEXTS, TOKENIZERS } from "../src/tokens/tokenizers.fixture.js";

console.table(
  Object.entries(TEXTS).flatMap(([kind, text]) =>
    Object.entries(TOKENIZERS).map(([tokenizer, count]) => ({
      kind,
      tokenizer,
      estimate: (estimateTokens(text) / count(text)).toFixed(2),
      "characters ÷ 4": (text.length / 4 / count(text)).toFixed(2),
    })),
  ),
);
