import type { Message, Part } from "@keelson/core";
import type { Profile } from "../profiles/profile.js";
import { partwise } from "../request/content.js";

/** A signature fails on any model but the one that made it, so other reasoning is dropped and other parts lose theirs. */
export function ownSignatures(provider: string, model: string): (message: Message, profile: Profile) => Message {
  const keeping = (keepsOwn: boolean): ((message: Message) => Message) =>
    partwise((part): Part[] => {
      const vendor = "vendor" in part ? part.vendor : undefined;
      if (keepsOwn && vendor?.provider === provider && (vendor.model ?? model) === model) return [part];
      if (part.type === "reasoning" || (part.type === "text" && !part.text.trim())) return [];
      return [vendor ? ({ ...part, vendor: undefined } as Part) : part];
    });
  const [own, none] = [keeping(true), keeping(false)];
  return (message, { reasoningReplay }) => (reasoningReplay === "never" ? none(message) : own(message));
}
