export { type AiSdkModel, type FromAiSdkOptions, fromAiSdk } from "./ai-sdk/from/model.js";
export { type ToAiSdkOptions, toAiSdk } from "./ai-sdk/to/model.js";
export { fromOpenAI, toOpenAI } from "./convert/openai.js";
export { type DownloadOptions, downloadModel, findModelFile } from "./local/download.js";
export { type Profile, type ProfileRule, profileSchema } from "./profiles/profile.js";
export type { Connection, ModelOptions, Provider, ProviderDefaults, WatsonxOptions } from "./provider.js";
export { registerProvider, resolveModel } from "./resolve.js";
export { withRepair } from "./with-repair.js";
