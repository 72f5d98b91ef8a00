import type { ChatRequest, Script, ScriptedReply } from "@keelson/testkit";
import type { Flags } from "../flags.js";

/** One job that the demo shows. */
export interface Scenario {
  title: string;
  /** The name of its folder, and the files that start there. */
  folder: string;
  files: Record<string, string>;
  prompt: string;
  mode: Flags["mode"];
  /** The commands that it may run unasked. */
  allow?: string[];
  /** What the stand-in model says: its replies in order, or a function that answers each request. */
  script: Script<ChatRequest, ScriptedReply>;
  /** Judges the files, whatever the model claims. */
  verify(folder: string): Promise<{ passed: boolean; text: string }>;
}
