// Tokenizers split text into runs of letters, digits, marks and blanks before they merge anything, so a count of
// those runs follows them far better than a count of characters does.

const [LOWER, UPPER, DIGIT, SPACE, BREAK, MARK, WIDE] = [0, 1, 2, 3, 4, 5, 6];

const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const kind = [/[a-z]/, /[A-Z]/, /\d/, /[ \t]/, /[\r\n]/].findIndex((test) => test.test(String.fromCharCode(code)));
  return kind < 0 ? MARK : kind;
});

/** Letters that a common word holds in its first token. */
const SHORT_WORD = 6;

/** An estimate for one text, which leans high. */
export function textTokens(text: string): number {
  let tokens = 0;
  let previous = BREAK;
  let run = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = code < 128 ? (KINDS[code] ?? MARK) : WIDE;
    // Case that changes within a few letters is a hash or base64, for which no tokenizer has words.
    if (kind === UPPER && previous === LOWER && run < 3) tokens += 1.5;
    run = kind === previous || (kind === LOWER && previous === UPPER) ? run + 1 : 1;
    if (kind === LOWER) tokens += run === 1 ? (previous === DIGIT ? 1.5 : 1) : run > SHORT_WORD ? 0.27 : 0;
    else if (kind === UPPER) tokens += run === 1 ? (previous === DIGIT ? 1.5 : 1) : 0.35;
    // Qwen and Gemma spend a token on each digit, and another on a space before a number.
    else if (kind === DIGIT) tokens += previous === SPACE ? 1.7 : 0.9;
    else if (kind === SPACE) tokens += run === 1 ? 0 : run === 2 ? 0.9 : 0.04;
    else if (kind === BREAK) tokens += run === 1 ? 0.7 : 0.15;
    else if (kind === MARK) tokens += run === 1 ? 0.8 : 0.3;
    else tokens += wideTokens(code);
    previous = kind;
  }
  return Math.ceil(tokens);
}

function wideTokens(code: number): number {
  const isHangul = code >= 0xac00 && code <= 0xd7a3;
  const isHanOrKana = code >= 0x3040 && code <= 0x9fff;
  if (isHangul) return 0.95;
  if (isHanOrKana) return 0.85;
  const isAlphabet = code < 0x700;
  return isAlphabet ? 0.5 : 1.1;
}
