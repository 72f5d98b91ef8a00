import { modelError } from "@keelson/core";
import { z } from "zod";
import { readJson } from "../http/body.js";
import type { HttpResponse, Transport } from "../http/transport.js";
import { chooseFiles, type HubModel, modelsAmong } from "./files.js";

const MAX_REDIRECTS = 5;

const listing = z.array(
  z.object({ path: z.string(), size: z.number().default(0), lfs: z.object({ oid: z.string() }).nullish() }),
);

/** One file of a repository. */
export interface RemoteFile {
  url: string;
  /** Safe to use as a file's name. */
  name: string;
  bytes: number;
  sha256?: string;
}

/** The same variables as Hugging Face's own clients read, so that a company's mirror works unchanged. */
export const hubAddress = (): string => (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");

/** Follows redirects one by one, so that a closed network judges each host, and the token reaches the hub alone. */
export async function get(
  transport: Transport,
  address: string,
  signal: AbortSignal,
  headers: Record<string, string> = {},
): Promise<HttpResponse> {
  let url = new URL(address);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const token = url.origin === new URL(hubAddress()).origin && process.env.HF_TOKEN?.trim();
    const response = await transport(url.href, {
      headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
      signal,
    });
    if (response.status < 300) return response;
    response.body.destroy();
    if (response.status >= 400 || !response.headers.location) throw refusal(url, response.status);
    url = new URL(response.headers.location, url);
  }
  throw modelError("server", `${url.host} redirects without end.`);
}

function refusal({ host, pathname }: URL, status: number): Error {
  const what = `${host} answered ${status} for ${pathname}.`;
  if (![401, 403, 404].includes(status)) return modelError("server", `${what} Try again later.`, { status });
  const advice = "Check the model's name. A private or gated model needs a token in HF_TOKEN.";
  return modelError("invalid_request", `${what} ${advice}`, { status });
}

/** The files that make up a model. */
export async function remoteFiles(
  transport: Transport,
  { repository, quantization }: HubModel,
  signal: AbortSignal,
): Promise<RemoteFile[]> {
  const hub = hubAddress();
  const response = await get(transport, `${hub}/api/models/${repository}/tree/main?recursive=true`, signal);
  const { data: entries } = listing.safeParse(await readJson(response));
  if (!entries) throw modelError("server", `${new URL(hub).host} sent no list of files. Check HF_ENDPOINT.`);

  const paths = entries.map(({ path }) => path);
  const chosen = chooseFiles(paths, quantization);
  if (chosen.length === 0) {
    const others = modelsAmong(paths);
    const problem = others.length
      ? `has no ${quantization} file. It has: ${others.join(", ")}.`
      : "has no GGUF file. Name a repository that has, which usually ends in -GGUF.";
    throw modelError("invalid_request", `${repository} ${problem}`);
  }
  return entries
    .filter(({ path }) => chosen.includes(path))
    .sort((a, b) => chosen.indexOf(a.path) - chosen.indexOf(b.path))
    .map(({ path, size, lfs }) => ({
      url: `${hub}/${repository}/resolve/main/${path.split("/").map(encodeURIComponent).join("/")}`,
      name: path.replace(/[^\w.-]/g, "-"),
      bytes: size,
      sha256: lfs?.oid,
    }));
}
