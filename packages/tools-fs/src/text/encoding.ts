import { type Codec, unencodable } from "@keelson/node";

/** What the model should know when it is shown text whose encoding was guessed. */
export const guessNote = ({ name, isGuess }: Codec): string =>
  isGuess
    ? `[Read as ${name}.${name === "cp949" ? "" : " If the text looks wrong, set encoding, such as cp949."}]`
    : "";

/** The bytes of a text. It throws, and so nothing is written, if they would read back as anything else. */
export function encodeExactly(text: string, codec: Codec, path: string, advice: string): Buffer {
  const lost = unencodable(text, codec);
  if (!lost) return codec.encode(text);
  const basis = codec.isGuess ? "seems to be" : "is";
  throw new Error(`${path} ${basis} in ${codec.name}, which cannot hold "${lost}". Nothing was changed. ${advice}`);
}
