import type { Extension, Model } from "@keelson/core";
import { turnOf } from "../turn/turn.js";
import { classifyRequest, type RequestKind } from "./classify.js";

/** Picks the model for a request, or nothing for the agent's own. It is asked before each step. */
export type Route = (request: RequestKind) => Model | undefined | Promise<Model | undefined>;

export function routing(route: Route): Extension {
  return {
    name: "routing",
    async beforeStep({ log }) {
      const model = await route(classifyRequest(turnOf(log).text));
      return model && { options: { model } };
    },
  };
}
