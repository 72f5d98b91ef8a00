import { z } from "zod";

const names = z.array(z.string()).optional();

const access = z.object({
  /** Files or folders, as the model spelled them. A folder covers all that is in it. */
  reads: names,
  writes: names,
  /** Shell command lines. */
  commands: names,
  /** What runs the commands, if not a POSIX shell. */
  shell: z.enum(["cmd", "powershell"]).optional(),
  /** Host names, without scheme or port. */
  hosts: names,
});

/** What a call will touch. Permissions judge this, and so they know no tool by name. */
export interface Access extends z.infer<typeof access> {}

export const accessSchema: z.ZodType<Access> = access;
