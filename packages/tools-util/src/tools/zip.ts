import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import type { UtilityOptions } from "../options.js";
import { checkFree, save } from "../save.js";
import { readBytes } from "../source.js";
import { counted, listing } from "../wording.js";
import type { Member } from "../zip/archive.js";
import { extract } from "../zip/extract.js";
import { MAX_MEGABYTES } from "../zip/limits.js";

const SKIPPED_NAMED = 10;

function select(members: Member[], names: string[]): Member[] {
  const picked = names.flatMap((given) => {
    const wanted = given.replaceAll("\\", "/").replace(/\/$/, "").normalize();
    const found = members.filter(({ name }) => name === wanted || name.startsWith(`${wanted}/`));
    if (found.length === 0) throw new Error(`The archive has no ${given}. List it to see what it has.`);
    return found;
  });
  return names.length > 0 ? [...new Set(picked)] : members;
}

export function zipTool(options: UtilityOptions): Tool {
  return defineTool({
    name: "zip",
    description: "List, extract (unzip) or create (compress) a zip archive.",
    input: z.lazy(() =>
      z.object({
        action: z.enum(["list", "extract", "create"]),
        path: z.string().min(1).describe("The archive"),
        files: z.array(z.string()).optional().describe("The files and folders to pack, or the only ones to extract"),
        destination: z
          .string()
          .optional()
          .describe("The folder to extract into. The default is named after the archive."),
        encoding: z.string().optional().describe("Set it if names look wrong, such as to cp949"),
        overwrite: z.boolean().optional(),
      }),
    ),
    readOnly: { when: ({ action }) => action === "list" },
    access: ({ action, path, files = [] }) =>
      action === "create" ? { reads: files, writes: [path] } : { reads: [path] },
    async execute({ action, path, files = [], destination, encoding, overwrite }, context) {
      const { workspace } = context;
      if (action === "create") {
        if (files.length === 0) throw new Error("Name the files or folders to pack, in files.");
        await checkFree(path, overwrite, workspace);
        const { bytes, count, skipped } = await (await import("../zip/pack.js")).pack(files, path, context);
        const some = skipped.slice(0, SKIPPED_NAMED).join(", ");
        const without = some && ` Left out ${skipped.length} as links or as private: ${some}`;
        return save(bytes, { output: path, overwrite }, workspace, `It holds ${counted(count, "file")}.${without}`);
      }

      const { openArchive } = await import("../zip/archive.js");
      const bytes = await readBytes(path, workspace, MAX_MEGABYTES);
      const members = select(await openArchive(bytes, path, encoding || options.encoding), files);
      if (action === "list") {
        return listing(
          `${counted(members.length, "file")}, with sizes in bytes`,
          members,
          ({ name, size }) => `${name}\t${size}`,
        );
      }
      const folder = destination || (/\.zip$/i.test(path) ? path.slice(0, -".zip".length) : `${path}-files`);
      return extract(members, { folder, overwrite }, context);
    },
  });
}
