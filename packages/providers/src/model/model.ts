import { isModelError, type Model, type ModelInfo, type ModelRequest } from "@keelson/core";
import { defined } from "../json.js";
import { byIdentity } from "../memo.js";
import { mergeProfiles } from "../profiles/match.js";
import type { Profile } from "../profiles/profile.js";
import type { Adapter, Emit } from "../provider.js";
import { repairReply } from "../reply/repair.js";
import { createPreparer } from "../request/prepare.js";
import { eventStream } from "./event-stream.js";
import { remedyFor } from "./remedies.js";
import { watched } from "./watchdog.js";

/** Discovery comes before the first request, so a server that ignores it must not hold that up for long. */
const DISCOVERY_MS = 3000;
/** A server may object to several things, one at a time. */
const MOST_REMEDIES = 6;

const preparerFor = byIdentity((adapter: Adapter) =>
  byIdentity((profile: Profile) => createPreparer(profile, adapter)),
);

export interface ModelSource {
  spec: string;
  profile: Profile;
  /** The part of `profile` that the user set, which outranks what the server says. */
  ownProfile?: Profile;
  endpoint: { info: ModelInfo };
  /** The user set the window, so the server is not asked. */
  windowIsSet: boolean;
  connect(): Promise<Adapter>;
  /** Sees every failure, and returns it fit to be shown. */
  onError(error: unknown): unknown;
  onLearn?(change: Profile): void;
}

/** Puts the request passes, the reply passes and recovery round an adapter. */
export function createModel(source: ModelSource): Model {
  const { spec, connect, windowIsSet, onError } = source;
  const { info } = source.endpoint;
  let { profile } = source;
  let connected: Promise<Adapter> | undefined;
  let discovered: Promise<void> | undefined;
  let inspected: Promise<void> | undefined;

  function adapter(): Promise<Adapter> {
    connected ??= connect().catch((error) => {
      connected = undefined;
      throw error;
    });
    return connected;
  }

  async function askServer(): Promise<void> {
    const asking = (await adapter()).discover?.(AbortSignal.timeout(DISCOVERY_MS));
    Object.assign(info, defined((await asking) ?? {}));
  }

  async function discover(): Promise<void> {
    // Many servers have no model list. Whatever else went wrong, the request that follows will report it.
    if (!windowIsSet) discovered ??= askServer().catch(() => undefined);
    await discovered;
  }

  async function inspect(target: Adapter): Promise<void> {
    try {
      const found = await target.inspect?.(AbortSignal.timeout(DISCOVERY_MS));
      if (found) profile = mergeProfiles(profile, found, source.ownProfile);
    } catch (error) {
      // A server that is down or still loading is asked again. The request that follows reports the fault.
      if (isModelError(error, "server") || isModelError(error, "network")) inspected = undefined;
    }
  }

  /** Sends the request, and again with a changed profile for as long as each refusal names a fault that we can mend. */
  async function answer(request: ModelRequest, emit: Emit, alive: () => void): Promise<void> {
    const target = await adapter();
    if (target.needsWindow) await discover();
    inspected ??= inspect(target);
    await inspected;
    const changes: Profile[] = [];
    const remember = (): void => {
      if (changes.length === 0) return;
      for (const change of changes) source.onLearn?.(change);
      profile = mergeProfiles(profile, ...changes.splice(0));
      info.vision = profile.vision ?? info.vision;
    };

    for (let trial = profile; ; ) {
      const reply = repairReply(request, trial, emit);
      const prepared = preparerFor(target)(trial)(request);
      let begun = false;
      try {
        await target.send(prepared, trial, (event) => {
          // A change is kept only once the server has accepted it.
          if (!begun) remember();
          begun = true;
          alive();
          reply.add(event);
        });
        return reply.end();
      } catch (error) {
        if (begun || changes.length >= MOST_REMEDIES || !isModelError(error)) throw error;
        const settings = Object.entries(target.settings?.(prepared, trial) ?? {});
        const sent = settings.filter(([name, value]) => value !== undefined && trial.parameters?.[name] !== false);
        const remedy = remedyFor(error, { request, profile: trial, sent: sent.map(([name]) => name), tried: changes });
        if (!remedy) throw error;
        emit({ type: "repair", kind: remedy.kind, detail: remedy.detail });
        if (!remedy.isPassing) changes.push(remedy.change);
        trial = mergeProfiles(trial, remedy.change);
      }
    }
  }

  return {
    id: spec,
    info,
    stream: (request) =>
      eventStream(async (emit, stop) => {
        const own = { ...request, signal: stop.signal };
        try {
          await watched((alive) => answer(own, emit, alive), profile, stop, request.signal);
        } catch (error) {
          if (isModelError(error) && error.contextWindow) info.contextWindow = error.contextWindow;
          throw onError(error);
        }
      }),
    discover,
  };
}
