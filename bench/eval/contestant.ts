import type { Usage } from "@keelson/core";
import type { Command } from "./confine.js";
import type { Task } from "./task.js";

/** One prompt of one task. */
export interface Turn {
  task: Task;
  prompt: string;
  isFirst: boolean;
  /** As Keelson names it: PREFIX/ID. */
  model: string;
  baseUrl?: string;
  contextWindow: number;
  maxSteps: number;
  /** An empty folder for the agent's settings and conversation, which lasts for the task. */
  home: string;
}

/** An agent that runs as a program in the task's folder, and prints one JSON event a line. */
export interface Contestant {
  command(turn: Turn): Command;
  /** The type of the event that comes before each request. */
  stepEvent: string;
  /** What the event says that a request to the model spent, if it says so. */
  usageIn(event: unknown): Usage | undefined;
  /** How the event says that the turn ended, if it says so. `usage` then includes side requests. */
  endingIn(event: unknown): { outcome: string; text: string; usage?: Usage } | undefined;
}
