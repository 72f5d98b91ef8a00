import which from "which";

/** A program and its arguments. */
export type Command = [string, ...string[]];

export const bubblewrap = which.sync("bwrap", { nothrow: true });

/** The model's commands run unasked, so where bubblewrap is installed they can write only in this folder. */
export function confined(command: Command, writable: string): Command {
  if (!bubblewrap) return command;
  const mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", writable, writable];
  return [bubblewrap, ...mounts, "--unshare-pid", "--die-with-parent", ...command];
}
