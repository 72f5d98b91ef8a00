import { PROFILE_NAMES, REPORT_LENGTHS, type TaskType } from "@keelson/policy";
import { z } from "zod";
import { harmless } from "../harmless.js";

const TASK_TYPES = ["bugfix", "feature", "refactor", "review", "docs", "general"] as const satisfies TaskType[];

const flag = (meaning: string) => z.boolean().optional().describe(meaning);
const retries = (fault: string) => z.int().min(0).max(8).optional().describe(`Retries when ${fault}.`);

export const policySettings = {
  preset: harmless(z.string().optional().describe("A way of working, such as review or report.")),
  report: harmless(z.enum(REPORT_LENGTHS).optional().describe("How long final reports are. The default is balanced.")),
  steering: z
    .strictObject({
      profile: harmless(
        z.enum(PROFILE_NAMES).optional().describe("The execution profile. The default suits the model."),
      ),
      tuning: harmless(
        z
          .strictObject({
            forceCalls: flag("Make every reply to a task one call. Ending is a call too."),
            supervise: flag(
              "Run the check after each change, start afresh when it fails, and refuse a change that breaks a file.",
            ),
            leanTools: flag("Offer only the few tools that the task needs, without their rare arguments."),
            temperatureCap: z.number().min(0).max(2).optional().describe("The highest temperature for tool steps."),
            parallelReads: z.int().min(1).max(32).optional().describe("How many read-only calls run at once."),
            earlyReads: flag("Start permitted reads while the reply still streams."),
            guidance: flag("Begin a task by showing the files that it names."),
            finishOnCreate: flag("End a cowork run once one call has created the requested document."),
            retries: z
              .strictObject({
                action: retries("a reply should have acted"),
                reply: retries("a reply is empty, cut off or endless"),
                verification: retries("changed code is unchecked"),
                document: retries("a requested document is missing"),
                review: retries("a review lacks severities or evidence"),
              })
              .optional(),
          })
          .optional(),
      ),
      everydayTools: harmless(z.array(z.string()).optional().describe("More tools to offer from the start.")),
      routes: z.partialRecord(z.enum(TASK_TYPES), z.string()).optional().describe("Another model for a type of task."),
      disable: z.array(z.string()).optional().describe("Guards and gates to do without, such as gate:review."),
    })
    .optional(),
};
