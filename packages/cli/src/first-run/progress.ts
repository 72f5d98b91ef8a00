const BAR_CELLS = 20;
/** A log gets a line for each tenth. */
const LOG_STEP = 10;

export const sizeOf = (bytes: number): string =>
  bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;

/** A bar that is redrawn in place on a terminal. Clack's own would answer Ctrl+C by exiting with success. */
export function progressLine(stream: NodeJS.WriteStream): { show(bytes: number, total: number): void; end(): void } {
  let shown: string | number | undefined;
  return {
    show(bytes, total) {
      const percent = Math.floor((100 * bytes) / total);
      const words = `${String(percent).padStart(3)}%  ${sizeOf(bytes)} of ${sizeOf(total)}`;
      const state = stream.isTTY ? words : Math.floor(percent / LOG_STEP);
      if (state === shown) return;
      shown = state;
      const bar = "█".repeat((percent * BAR_CELLS) / 100).padEnd(BAR_CELLS, "░");
      // A line that wraps could not be redrawn.
      const fitted = `${words}  ${bar}`.slice(0, (stream.columns || 80) - 1);
      stream.write(stream.isTTY ? `\r${fitted}\x1b[K` : `Downloading: ${words}\n`);
    },
    end() {
      if (stream.isTTY && shown !== undefined) stream.write("\n");
    },
  };
}
