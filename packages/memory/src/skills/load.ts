import { basename, join } from "node:path";
import { errorMessage } from "@keelson/core";
import { parseFrontMatter } from "@keelson/node";
import { z } from "zod";
import { foldersDown } from "../disk/paths.js";
import { globsField, listField } from "../project/globs.js";
import { displayPath, findProject, firstPresent, type MemoryPlaces, namesIn, type Project } from "../project/places.js";
import { encodingWarnings, readText } from "../project/read-text.js";
import { oneLine } from "../text/clip.js";

/** Where skills are looked for. */
export interface SkillPlaces extends MemoryPlaces {
  /** The user's home folder, for the `.agents/skills` and `.claude/skills` that other agents share. */
  userHome?: string;
}

/** Instructions for one kind of task, from a `SKILL.md`. */
export interface Skill {
  /** One word, fit to be a command. */
  name: string;
  description: string;
  /** Absolute. */
  folder: string;
  body: string;
  /** Once it is loaded, the run may use no other tools. */
  allowedTools?: string[];
  /** The model hears of it only after a tool has touched a matching file. */
  paths?: string[];
  /** False where the file says `disable-model-invocation: true`. */
  forModel: boolean;
  /** False where the file says `user-invocable: false`. */
  forUser: boolean;
}

const SHARED_FOLDERS = [".agents/skills", ".claude/skills"];
const MAX_DESCRIPTION = 1024;

const flag = z.stringbool("give true or false").optional();
const fieldsSchema = z.object({
  name: z.string("give one line of text").optional(),
  description: z.string("give text").optional(),
  "allowed-tools": listField(/[^\s,()]+(?:\([^()]*\))?/g),
  paths: globsField,
  "disable-model-invocation": flag,
  "user-invocable": flag,
});

/** Reads the skills that apply in a working folder, sorted by name. Of two with one name, the nearer wins. */
export async function loadSkills(places: SkillPlaces): Promise<{ skills: Skill[]; warnings: string[] }> {
  const project = await findProject(places);
  const under = (folder: string | undefined, names: string[], boundary?: string) =>
    folder ? names.map((name) => ({ shelf: join(folder, name), boundary })) : [];
  const shelves = [
    ...under(places.managed, ["skills"]),
    ...foldersDown(project.root, project.cwd)
      .reverse()
      .filter((folder) => folder !== places.userHome)
      .flatMap((folder) => under(folder, [".keelson/skills", ...SHARED_FOLDERS], project.root)),
    ...under(places.home, ["skills"]),
    ...under(places.userHome, SHARED_FOLDERS),
  ];

  const warnings: string[] = [];
  const byName = new Map<string, Skill>();
  for (const { shelf, boundary } of shelves) {
    for (const name of await namesIn(shelf, warnings)) {
      const skill = await readSkill(join(shelf, name), boundary, project, warnings);
      if (skill && !byName.has(skill.name.toLowerCase())) byName.set(skill.name.toLowerCase(), skill);
    }
  }
  return { skills: [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1)), warnings };
}

async function readSkill(
  folder: string,
  boundary: string | undefined,
  project: Project,
  warnings: string[],
): Promise<Skill | undefined> {
  const fileName = firstPresent(await namesIn(folder, warnings), ["SKILL.md"]);
  if (!fileName) return undefined;
  const display = displayPath(project, join(folder, fileName));
  try {
    const file = await readText(join(folder, fileName), boundary, project.encoding);
    const { fields, body, problem } = parseFrontMatter(file.text, fieldsSchema);
    warnings.push(...encodingWarnings(display, file));
    if (!fields) {
      // It may have been meant to narrow the tools, so it is not loaded on a guess.
      warnings.push(`${display}:${problem?.line}: ${problem?.text}. The skill was skipped.`);
      return undefined;
    }
    if (!body.trim() && !fields.description) throw new Error("it is empty");
    const firstLine = /[^\s#].*/.exec(body)?.[0] ?? "";
    return {
      name: (fields.name?.trim() || basename(folder)).normalize().replaceAll(/[^\p{L}\p{N}_.:-]+/gu, "-"),
      description: oneLine(fields.description || firstLine, MAX_DESCRIPTION),
      folder,
      body: body.trim(),
      allowedTools: fields["allowed-tools"]?.length ? fields["allowed-tools"] : undefined,
      paths: fields.paths?.length ? fields.paths : undefined,
      forModel: !fields["disable-model-invocation"],
      forUser: fields["user-invocable"] ?? true,
    };
  } catch (error) {
    warnings.push(`${display} was skipped: ${errorMessage(error)}.`);
    return undefined;
  }
}
