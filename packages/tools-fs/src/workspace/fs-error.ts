import { codeOf } from "@keelson/node";

const DENIED = "is read-only, protected or open in another program. Ask the user to release it, or use another path";
const UNDER_A_FILE = "cannot be reached, because a part of its path is a file. Use another path";
const CAUSES: Record<string, string> = {
  ENOENT: "does not exist. Check the name, or search with glob",
  EISDIR: "is a folder. Name a file",
  ENOTDIR: UNDER_A_FILE,
  EEXIST: UNDER_A_FILE,
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: DENIED,
  EBUSY: DENIED,
  ENOSPC: "could not be saved, because the disk is full. Ask the user to free some space",
  ENAMETOOLONG: "is too long a name. Use a shorter one",
  ELOOP: "is a link that leads back to itself. Use another path",
};

/** Rewords a system error for the model. It keeps its `code`. */
export function explained<Value>(path: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    const code = codeOf(error);
    throw CAUSES[code] ? Object.assign(new Error(`${path} ${CAUSES[code]}.`, { cause: error }), { code }) : error;
  });
}
