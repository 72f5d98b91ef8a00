import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { modelError } from "@keelson/core";

/** Trained on tool calls in the syntax that we use, good at Korean, Apache-licensed, and small enough for a laptop. */
const DEFAULT_MODEL = "unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M";
/** Where a name asks for none, from the best trade of size and quality on. */
const QUANTIZATIONS = ["Q4_K_M", "Q4_K_S", "Q4_0", "Q5_K_M", "Q6_K", "Q8_0"];

const HUB_NAME = /^(?:hf:|(?:https:\/\/)?(?:hf|huggingface)\.co\/)?(\w[\w.-]*\/\w[\w.-]*)(?::([\w.-]+))?$/;
const SHARD = /-(\d{5})-of-\d{5}\.gguf$/i;

/** A model on Hugging Face, and the folder that it is kept in here. */
export interface HubModel {
  repository: string;
  quantization?: string;
  folder: string;
}

/** What the id after `local/` names: a file's path, or a model on Hugging Face. */
export function sourceOf(id: string, modelsFolder = defaultFolder()): string | HubModel {
  const [, repository, quantization] = HUB_NAME.exec(id.toLowerCase() === "default" ? DEFAULT_MODEL : id) ?? [];
  if (!quantization && /\.gguf$/i.test(id)) return resolve(id.replace(/^~(?=[/\\])/, () => homedir()));
  if (repository) return { repository, quantization, folder: join(modelsFolder, repository.toLowerCase()) };
  throw modelError(
    "invalid_request",
    `local/${id} names no model. Use local/default, local/PATH.gguf or a Hugging Face name such as local/${DEFAULT_MODEL}.`,
  );
}

const defaultFolder = (): string => resolve(process.env.KEELSON_HOME || join(homedir(), ".keelson"), "models");

/** The path of the model's file. Undefined where it has yet to be downloaded. */
export async function fileOf(source: string | HubModel): Promise<string | undefined> {
  if (typeof source === "string") {
    if ((await stat(source).catch(ifMissing))?.isFile()) return source;
    throw modelError("invalid_request", `There is no file ${source}. Check the path after local/.`);
  }
  const [name] = chooseFiles((await readdir(source.folder).catch(ifMissing)) ?? [], source.quantization);
  return name && join(source.folder, name);
}

export function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** The files that open a model. A repository may also hold later shards, and projectors for images. */
export function modelsAmong(paths: readonly string[]): string[] {
  const opens = (path: string): boolean =>
    Number(SHARD.exec(path)?.[1] ?? 1) === 1 && !/mmproj|imatrix\.gguf/i.test(path);
  return paths.filter((path) => /\.gguf$/i.test(path) && opens(path)).sort();
}

/** The one file, or the shards in order, of the wanted quantization. */
export function chooseFiles(paths: readonly string[], quantization?: string): string[] {
  const models = modelsAmong(paths);
  // Q4_K is not Q4_K_M, and F16 is not BF16.
  const has = (wanted: string): string | undefined =>
    models.find((path) =>
      `-${path.toUpperCase().replace(/[./]/g, "-")}`.includes(`-${wanted.toUpperCase().replaceAll(".", "-")}-`),
    );
  const first = quantization ? has(quantization) : (QUANTIZATIONS.map(has).find(Boolean) ?? models[0]);
  return first ? paths.filter((path) => path.replace(SHARD, "") === first.replace(SHARD, "")).sort() : [];
}
