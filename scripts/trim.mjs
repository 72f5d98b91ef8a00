// Takes out of a deployed `node_modules` what the CLI never loads, which is most of its weight.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const { platform, arch } = process;

/**
 * Each is matched against a path from `node_modules`, where a folder's ends in a slash. The `install-tarball` check runs the
 * tools whose libraries are named here.
 */
const UNUSED = [
  // Source maps, types and manuals. Licences stay.
  /\.(map|[cm]?ts)$/,
  /\/(readme|changelog|history)\.md$/i,
  // Builds for browsers.
  /^docx\/dist\/.*\.(iife\.js|cjs)$/,
  /^exceljs\/dist\//,
  /^pdf-parse\/dist\/pdf-parse\/web\//,
  /^pdfjs-dist\/(build|web|legacy\/web)\//,
  /^sql\.js\/dist\/(?!sql-wasm\.)./,
  // The math tool loads the bundle, and none of the modules.
  /^mathjs\/lib\/(cjs|esm)\//,
  // What only compiling needs. The shell's grammar is loaded as WebAssembly, and llama.cpp comes prebuilt.
  /^tree-sitter-bash\/(src|prebuilds)\//,
  /^node-llama-cpp\/llama\/gitRelease\.bundle$/,
  /^koffi\/(doc|src|vendor)\//,
  /^typescript\//,
  // Binaries for other machines.
  new RegExp(`^@node-llama-cpp/[a-z]+-(?!${arch})[^/]+/$`),
  new RegExp(`^koffi/build/koffi/(?!${platform}_${arch}).`),
];

/** @param {string} modules @param {string} [folder] */
export function trim(modules, folder = "") {
  for (const entry of readdirSync(join(modules, folder), { withFileTypes: true })) {
    const path = folder + entry.name + (entry.isDirectory() ? "/" : "");
    if (UNUSED.some((pattern) => pattern.test(path))) rmSync(join(modules, path), { recursive: true });
    else if (entry.isDirectory()) trim(modules, path);
  }
}
