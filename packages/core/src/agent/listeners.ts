import { errorMessage } from "../model/error.js";
import type { AgentEvent } from "./events.js";

/** Something that watches a run. The name is for the warning if it fails. */
export interface Listener {
  name: string;
  onEvent?(event: AgentEvent, conversationId: string): unknown;
}

/** Sends each event to all listeners. One that throws or rejects costs a warning, and never disturbs the run. */
export function createEmitter(listeners: readonly Listener[], conversationId: string): (event: AgentEvent) => void {
  const watching = listeners.filter((listener) => listener.onEvent);

  function deliver(event: AgentEvent, mayWarn: boolean): void {
    for (const listener of watching) {
      const warn = (error: unknown): void => {
        // A failure on the warning itself has nobody left to be reported to.
        if (mayWarn)
          deliver({ type: "warning", text: `${listener.name} failed on an event: ${errorMessage(error)}` }, false);
      };
      try {
        const returned = listener.onEvent?.(event, conversationId);
        if (returned instanceof Promise) returned.catch(warn);
      } catch (error) {
        warn(error);
      }
    }
  }

  return (event) => deliver(event, true);
}
