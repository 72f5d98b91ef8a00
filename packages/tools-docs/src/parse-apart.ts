// A damaged file can make a parser of binary formats loop for ever or fill the heap, so each runs in its own process.
import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { damaged, locked, tooLarge } from "./document-error.js";
import { LIMITS, megabytes } from "./limits.js";
import type { Jobs, Reply } from "./parser-process.js";

/** The same path from the source and from the build. */
const PROGRAM = "../dist/parser-process.js";
const MEGABYTE = 1024 ** 2;
/** What a parser may use, to start with and for each megabyte of the file. */
const SECONDS = { least: 15, each: 3 };
const HEAP_MEGABYTES = { least: 256, each: 60, most: 3072 };

export function parseApart<Job extends keyof Jobs>(
  job: Job,
  data: Uint8Array,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  if (data.length > LIMITS.binaryBytes) throw tooLarge(`in this format it may have ${megabytes(LIMITS.binaryBytes)}`);
  const size = data.length / MEGABYTE;
  const heap = Math.ceil(Math.min(HEAP_MEGABYTES.least + HEAP_MEGABYTES.each * size, HEAP_MEGABYTES.most));
  return new Promise((resolve, reject) => {
    const child = fork(fileURLToPath(new URL(PROGRAM, import.meta.url)), {
      // A page of WebAssembly's memory has 64 kB.
      execArgv: [`--max-old-space-size=${heap}`, `--wasm-max-mem-pages=${heap * 16}`],
      // It has no use for the provider's keys. The variable makes an Electron app start as Node.
      env: { ELECTRON_RUN_AS_NODE: "1" },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
      timeout: Math.ceil((SECONDS.least + SECONDS.each * size) * 1000),
      killSignal: "SIGKILL",
      signal,
    });
    child.on("error", reject);
    child.on("message", (reply: Reply) => {
      if ("result" in reply) resolve(reply.result as Awaited<ReturnType<Jobs[Job]>>);
      else reject(/password|encrypt|암호|비밀번호/i.test(reply.error) ? locked() : damaged(reply.error.slice(0, 200)));
      child.kill();
    });
    child.on("close", () => reject(damaged("reading it takes far more time or memory than its size calls for")));
    child.send({ job, data: Buffer.from(data.buffer, data.byteOffset, data.length) });
  });
}
