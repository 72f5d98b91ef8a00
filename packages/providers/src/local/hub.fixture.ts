// A loopback stand-in for Hugging Face. As there, a file's address redirects to another origin.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export const REPOSITORY = "acme/Tiny-GGUF";

export interface Hub {
  url: string;
  /** The origin that serves the files. */
  storage: string;
  requests: IncomingMessage[];
  /** What goes wrong with the next file. */
  fault?: "cut" | "damage" | "no-ranges";
}

export async function startHub(files: Record<string, Buffer>): Promise<Hub> {
  const hub: Hub = { url: "", storage: "", requests: [] };
  async function listen(listener: RequestListener): Promise<string> {
    const server = createServer(listener).on("request", (request) => hub.requests.push(request));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }
  const tree = Object.entries(files).map(([path, bytes]) => {
    const lfs = { oid: createHash("sha256").update(bytes).digest("hex"), size: bytes.length };
    return { type: "file", path, size: bytes.length, lfs };
  });

  hub.url = await listen(({ url = "" }, response) => {
    const [, path] = url.split(`/${REPOSITORY}/resolve/main/`);
    if (path) response.writeHead(302, { location: `${hub.storage}/${path}` }).end();
    else if (url.startsWith(`/api/models/${REPOSITORY}/tree/main`)) response.end(JSON.stringify(tree));
    else response.writeHead(401).end();
  });
  hub.storage = await listen(({ url = "", headers }, response) => {
    const { fault } = hub;
    hub.fault = undefined;
    const start = fault === "no-ranges" ? 0 : Number(/\d+/.exec(headers.range ?? "0"));
    const bytes = Buffer.from(files[decodeURIComponent(url.slice(1))]?.subarray(start) ?? []);
    response.writeHead(start > 0 ? 206 : 200, { connection: "close" });
    if (fault === "cut") response.end(bytes.subarray(0, bytes.length / 2));
    else response.end(fault === "damage" ? bytes.fill(0, 0, 1) : bytes);
  });
  return hub;
}
