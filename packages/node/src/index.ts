export { writeAtomically } from "./atomic-write.js";
export { type FrontMatter, parseFrontMatter } from "./front-matter.js";
export { codeOf, unlessMissing } from "./fs-error.js";
export { killTree, stopTree } from "./process-tree.js";
export { foldPath, isSecretFile, isSecretName } from "./secret-names.js";
export { replaceSecrets, type Secret, secretsByShape, secretsInEnvironment, secretsInFile } from "./secret-values.js";
export type { Codec, DecodedText, EncodingChoice } from "./text.js";
export { BOM, codecFor, codecNamed, decodeText, unencodable } from "./text.js";
