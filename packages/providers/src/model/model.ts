import { isModelError, type Model, type ModelInfo, type ModelRequest } from "@keelson/core";
import { defined } from "../json.js";
import type { Profile } from "../profiles/profile.js";
import type { Adapter, Emit } from "../provider.js";
import { eventStream } from "./event-stream.js";
import { watched } from "./watchdog.js";

/** Discovery comes before the first request, so a server that ignores it must not hold that up for long. */
const DISCOVERY_MS = 3000;

export interface ModelSource {
  spec: string;
  profile: Profile;
  endpoint: { info: ModelInfo };
  /** The user set the window, so the server is not asked. */
  windowIsSet: boolean;
  connect(): Promise<Adapter>;
  /** Sees every failure, and returns it fit to be shown. */
  onError(error: unknown): unknown;
}

/** Puts the request passes, the reply passes and recovery round an adapter. */
export function createModel(source: ModelSource): Model {
  const { spec, connect, windowIsSet, onError } = source;
  const { info } = source.endpoint;
  const { profile } = source;
  let connected: Promise<Adapter> | undefined;
  let discovered: Promise<void> | undefined;

  function adapter(): Promise<Adapter> {
    connected ??= connect().catch((error) => {
      connected = undefined;
      throw error;
    });
    return connected;
  }

  async function discover(): Promise<void> {
    const asking = (await adapter()).discover?.(AbortSignal.timeout(DISCOVERY_MS));
    Object.assign(info, defined((await asking) ?? {}));
  }

  async function answer(request: ModelRequest, emit: Emit, stop: AbortController): Promise<void> {
    const own = { ...request, signal: stop.signal };
    await watched(
      async (alive) =>
        (await adapter()).send(own, profile, (event) => {
          alive();
          emit(event);
        }),
      profile,
      stop,
      request.signal,
    );
  }

  return {
    id: spec,
    info,
    stream: (request) =>
      eventStream((emit, stop) =>
        answer(request, emit, stop).catch((error) => {
          if (isModelError(error) && error.contextWindow) info.contextWindow = error.contextWindow;
          throw onError(error);
        }),
      ),
    async discover() {
      // Many servers have no model list. Whatever else went wrong, the request that follows will report it.
      if (!windowIsSet) discovered ??= discover().catch(() => undefined);
      await discovered;
    },
  };
}
