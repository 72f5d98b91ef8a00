export type { Codec, DecodedText, EncodingChoice } from "./text.js";
export { BOM, codecFor, codecNamed, decodeText, unencodable } from "./text.js";
