// The vendors' list prices and limits. They change, so a user's profile overrides them, and an unlisted model has no price.
import type { Profile, ProfileRule } from "./profile.js";

const rule = (service: string, family: string | undefined, profile: Profile): ProfileRule => ({
  service,
  family,
  profile,
});

const priced = (input: number, output: number, cacheRead: number, cacheWrite?: number): Profile => ({
  prices: { input, output, cacheRead, cacheWrite },
});

const limits = (contextWindow: number, maxOutputTokens: number): Profile => ({ contextWindow, maxOutputTokens });

/** These vendors parse calls themselves, so a call in their models' text is only ever a quotation. */
const HOSTED: Profile = { vision: true, textCalls: false };
const NO_TEMPERATURE: Profile = { parameters: { temperature: false } };
const LONG_OPUS = "claude-opus-4-6|claude-opus-4-7|claude-opus-4-8";

export const HOSTED_MODELS: ProfileRule[] = [
  rule("openai", "gpt-4|gpt-5|gpt-6", { vision: true }),
  rule("openai", "gpt-4", { parameters: { reasoning_effort: false, reasoning: false, include: false } }),
  rule("openai", "gpt-4o", { ...limits(128_000, 16_384), ...priced(2.5, 10, 1.25) }),
  rule("openai", "gpt-4o-mini", priced(0.15, 0.6, 0.075)),
  rule("openai", "gpt-4.1", { ...limits(1_047_576, 32_768), ...priced(2, 8, 0.5) }),
  rule("openai", "gpt-4.1-mini", priced(0.4, 1.6, 0.1)),
  rule("openai", "gpt-4.1-nano", priced(0.1, 0.4, 0.025)),
  // These windows are the share that the prompt may take.
  rule("openai", "gpt-5", { ...limits(272_000, 128_000), ...NO_TEMPERATURE }),
  rule("openai", "gpt-5$|gpt-5-2025|gpt-5.1$|gpt-5.1-2025", priced(1.25, 10, 0.125)),
  rule("openai", "gpt-5-mini", priced(0.25, 2, 0.025)),
  rule("openai", "gpt-5-nano", priced(0.05, 0.4, 0.005)),
  rule("openai", "gpt-5.2$|gpt-5.2-codex|gpt-5.3-codex", priced(1.75, 14, 0.175)),
  rule("openai", "gpt-5.4$|gpt-5.5$|gpt-5.6$|gpt-6", { ...limits(922_000, 128_000), ...NO_TEMPERATURE }),
  rule("openai", "gpt-5.4$", priced(2.5, 15, 0.25)),
  rule("openai", "gpt-5.4-mini", priced(0.75, 4.5, 0.075)),
  rule("openai", "gpt-5.4-nano", priced(0.2, 1.25, 0.02)),
  rule("openai", "gpt-5.5$", priced(5, 30, 0.5)),
  rule("openai", "gpt-5.6$", priced(5, 30, 0.5, 6.25)),
  rule("openai", "gpt-5*-chat", limits(128_000, 16_384)),

  rule("anthropic", "claude", { ...HOSTED, ...limits(200_000, 32_000), thinking: "level" }),
  rule("anthropic", "claude-3|claude-*-4$|claude-*-4-0|claude-*-4-1|claude-*-4-2025|claude-*-4-5", {
    thinking: "budget",
  }),
  rule("anthropic", "claude-3", { maxOutputTokens: 8192 }),
  rule("anthropic", "claude-3-haiku|claude-3-opus", { maxOutputTokens: 4096 }),
  rule("anthropic", "claude-sonnet-4", { maxOutputTokens: 64_000, ...priced(3, 15, 0.3, 3.75) }),
  rule("anthropic", "claude-haiku-4-5", { maxOutputTokens: 64_000, ...priced(1, 5, 0.1, 1.25) }),
  rule("anthropic", `claude-opus-4-5|${LONG_OPUS}|claude-opus-5$`, {
    maxOutputTokens: 64_000,
    ...priced(5, 25, 0.5, 6.25),
  }),
  rule("anthropic", "claude-sonnet-5$", priced(2, 10, 0.2, 2.5)),
  rule("anthropic", `${LONG_OPUS}|claude-sonnet-4-6|claude-opus-5|claude-sonnet-5`, limits(1_000_000, 128_000)),

  rule("gemini", "gemini", { ...HOSTED, ...limits(1_048_576, 65_536), thinking: "level" }),
  rule("gemini", "gemini-2", { thinking: "budget" }),
  rule("gemini", "gemini-2.0", { maxOutputTokens: 8192, parameters: { thinkingConfig: false } }),
  rule("gemini", "gemini-2.5-pro", priced(1.25, 10, 0.125)),
  rule("gemini", "gemini-2.5-flash", priced(0.3, 2.5, 0.03)),
  rule("gemini", "gemini-2.5-flash-lite", priced(0.1, 0.4, 0.01)),
  rule("gemini", "gemini-3-flash", priced(0.5, 3, 0.05)),
  rule("gemini", "gemini-3.1-flash-lite", priced(0.25, 1.5, 0.025)),
  rule("gemini", "gemini-3.1-pro", priced(2, 12, 0.2)),
];
