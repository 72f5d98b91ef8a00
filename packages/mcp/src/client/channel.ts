// The only part of the client that speaks to the SDK, so that the SDK loads with the first server.
import { errorMessage } from "@keelson/core";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  McpError,
  type ReadResourceResult,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import type { McpServerConfig } from "../config/server.js";
import { inSeconds, settlesWithin } from "./deadline.js";
import type { Link } from "./link.js";
import { allPages, type Listing, type RemoteTool } from "./listings.js";

const DEFAULT_TIMEOUT_MS = 60_000;
const LONGEST_REASON = 700;

/** The options of one request to a server. */
export interface McpCallOptions {
  signal?: AbortSignal;
  onProgress?(text: string): void;
}

export interface ChannelOptions {
  cwd: string;
  /** Gives up on a server that is still starting. */
  signal: AbortSignal;
  onToolsChanged(): void;
  /** The server went away by itself. */
  onLost(reason: string): void;
}

/** One life of a server: from its handshake until either side ends it. */
export class Channel {
  readonly #client = new Client({ name: "keelson", version: manifest.version });
  readonly #link: Link;
  readonly #timeoutMs: number;
  readonly #startTimeoutMs: number;
  #lastFault: Error | undefined;
  #closing: Promise<void> | undefined;

  private constructor(link: Link, config: McpServerConfig) {
    this.#link = link;
    this.#timeoutMs = config.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#startTimeoutMs = config.startTimeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  static async open(config: McpServerConfig, options: ChannelOptions): Promise<Channel> {
    const link =
      "url" in config
        ? (await import("./endpoint.js")).openEndpoint(config)
        : await (await import("./program.js")).startProgram(config, options.cwd);
    const channel = new Channel(link, config);
    try {
      await channel.#greet(options);
      return channel;
    } catch (error) {
      const failure = channel.#explain(error, channel.#startTimeoutMs);
      await channel.close();
      throw failure;
    }
  }

  async #greet({ signal, onToolsChanged, onLost }: ChannelOptions): Promise<void> {
    const client = this.#client;
    client.setNotificationHandler(ToolListChangedNotificationSchema, onToolsChanged);
    const greeting = client.connect(this.#link.transport, { timeout: this.#startTimeoutMs });
    // The SDK's timeout covers its request, but not the opening of a stream or the notice that follows.
    if (!(await settlesWithin(greeting, this.#startTimeoutMs, signal))) {
      throw new McpError(ErrorCode.RequestTimeout, "The handshake timed out.");
    }
    await greeting;

    const lose = (): void => {
      if (this.#closing) return;
      onLost(this.#whyClosed());
      void this.close();
    };
    client.onclose = lose;
    let isProbing = false;
    client.onerror = (fault) => {
      this.#lastFault = fault;
      // A program is seen to end. Over HTTP only a stream breaks, and its calls would wait out their time.
      if (this.#link.ending || isProbing || this.#closing) return;
      isProbing = true;
      void client
        .ping({ timeout: this.#timeoutMs })
        .catch((error) => error instanceof McpError || lose())
        .finally(() => (isProbing = false));
    };
  }

  offers(feature: "tools" | "resources"): boolean {
    return this.#client.getServerCapabilities()?.[feature] !== undefined;
  }

  /** Every page of a list. An entry that does not fit its schema is left out, and costs no other entry. */
  list<Item>({ method, key, item }: Listing<Item>, signal?: AbortSignal): Promise<Item[]> {
    const page = z.looseObject({ nextCursor: z.string().nullish() });
    const timeout = method === "tools/list" ? this.#startTimeoutMs : this.#timeoutMs;
    return this.#request({ signal, timeout }, (options) =>
      allPages(async (cursor) => {
        const reply = await this.#client.request({ method, params: { cursor } }, page, options()).catch((error) => {
          // Servers that have resources often lack templates.
          if (error instanceof McpError && error.code === ErrorCode.MethodNotFound) return page.parse({});
          throw error;
        });
        const entries = z.array(z.unknown()).catch([]).parse(reply[key]);
        return { items: entries.flatMap((entry) => item.safeParse(entry).data ?? []), next: reply.nextCursor };
      }),
    );
  }

  call(tool: RemoteTool, input: Record<string, unknown>, call: McpCallOptions): Promise<CallToolResult> {
    const params = { name: tool.name, arguments: input };
    const onprogress: RequestOptions["onprogress"] = ({ message, progress, total }) =>
      call.onProgress?.(message ?? (total ? `${progress} of ${total}` : String(progress)));
    return this.#request({ signal: call.signal, onprogress, resetTimeoutOnProgress: true }, (options) =>
      tool.execution?.taskSupport === "required"
        ? this.#runTask(params, options(), call)
        : this.#client.request({ method: "tools/call", params }, CallToolResultSchema, options()),
    );
  }

  /** Some tools run only as a task, which is started and then polled. */
  async #runTask(params: { name: string }, options: RequestOptions, call: McpCallOptions): Promise<CallToolResult> {
    const { tasks } = this.#client.experimental;
    let taskId: string | undefined;
    for await (const step of tasks.callToolStream(params, CallToolResultSchema, { ...options, task: {} })) {
      if (step.type === "result") return step.result;
      if (step.type === "error") {
        if (taskId && call.signal?.aborted) await Promise.allSettled([tasks.cancelTask(taskId)]);
        throw step.error;
      }
      taskId = step.task.taskId;
      if (step.task.statusMessage) call.onProgress?.(step.task.statusMessage);
    }
    throw new Error("its task ended with no result");
  }

  read(uri: string, signal?: AbortSignal): Promise<ReadResourceResult> {
    return this.#request({ signal }, (options) => this.#client.readResource({ uri }, options()));
  }

  /** The SDK never takes its listener off a signal, and would cancel requests that are long over. */
  async #request<Result>(
    { signal, timeout = this.#timeoutMs, ...rest }: RequestOptions,
    send: (options: () => RequestOptions) => Promise<Result>,
  ): Promise<Result> {
    let latest: AbortController | undefined;
    const cancel = (): void => latest?.abort(signal?.reason);
    signal?.addEventListener("abort", cancel);
    try {
      return await send(() => {
        signal?.throwIfAborted();
        latest = new AbortController();
        return { ...rest, timeout, signal: latest.signal };
      });
    } catch (error) {
      signal?.throwIfAborted();
      throw this.#explain(error, timeout);
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  #whyClosed(): string {
    return this.#link.ending?.() ?? (this.#lastFault ? describe(this.#lastFault) : "the connection closed");
  }

  #explain(cause: unknown, timeoutMs: number): Error {
    const code = cause instanceof McpError ? cause.code : undefined;
    if (code === ErrorCode.RequestTimeout) return new Error(`it gave no answer in ${inSeconds(timeoutMs)}`, { cause });
    // Servers also use this code for errors of their own.
    const isClosed = code === ErrorCode.ConnectionClosed && !this.#client.transport;
    return new Error(isClosed ? this.#whyClosed() : describe(cause), { cause });
  }

  close(): Promise<void> {
    // A turn later, so that `onclose` finds this set.
    this.#closing ??= Promise.resolve().then(async () => {
      await this.#link.close();
      await this.#client.close();
    });
    return this.#closing;
  }
}

function describe(error: unknown): string {
  const { code, cause } = error as { code?: unknown; cause?: { message?: string; code?: string } };
  if (code === 401 || code === 403) return `it answered ${code}, so check the key in its "headers"`;
  if (error instanceof z.core.$ZodError) return "its answer is not valid MCP";
  if (errorMessage(error).startsWith("ReadBuffer exceeded")) return "it sent a message larger than 10 MB";
  // fetch says only "fetch failed", and keeps the reason in its cause.
  const reason = cause?.message || cause?.code || errorMessage(error).replace(/^(MCP error -?\d+: )+/, "");
  const status = typeof code === "number" && code >= 300 && !(error instanceof McpError) ? `it answered ${code}: ` : "";
  return status + reason.slice(0, LONGEST_REASON);
}
