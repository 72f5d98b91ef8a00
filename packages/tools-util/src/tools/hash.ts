import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { chosen, readsOf, sizeOfFile, sourceFields } from "../source.js";

const ALGORITHMS = ["md5", "sha1", "sha256", "sha384", "sha512"] as const;

const plainName = (name: unknown): unknown => (typeof name === "string" ? name.toLowerCase().replace("-", "") : name);

export function hashTool(): Tool {
  return defineTool({
    name: "hash",
    description: "Compute the checksum of a text or a file. The default is SHA-256.",
    input: z.lazy(() =>
      z.object({ ...sourceFields, algorithm: z.preprocess(plainName, z.enum(ALGORITHMS)).optional() }),
    ),
    readOnly: true,
    access: ({ path }) => readsOf(path),
    async execute({ algorithm = "sha256", ...source }, { workspace, signal }) {
      const given = chosen(source);
      const hash = createHash(algorithm);
      if ("text" in given) return hash.update(given.text).digest("hex");
      await sizeOfFile(given.path, workspace);
      for await (const chunk of createReadStream(await workspace.resolve(given.path, "read"), { signal }))
        hash.update(chunk);
      return hash.digest("hex");
    },
  });
}
