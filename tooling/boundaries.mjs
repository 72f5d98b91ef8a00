// The rules for dependency-cruiser. They hold for what ships, so tests and benchmarks may import anything.
const TEST_CODE = "\\.(test|live|fixture)\\.tsx?$|/fixtures/";
const shipped = (folder) => ({ path: `^packages/${folder}/src/`, pathNot: TEST_CODE });

const rules = {
  "library-imports-only-core": {
    from: shipped("(?!cli/)([^/]+)"),
    to: { path: "^packages/", pathNot: "^packages/(core|$1)/" },
  },
  "core-imports-only-zod": {
    from: shipped("core"),
    to: { pathNot: "^packages/core/src/|(^|/)node_modules/zod/" },
  },
  "sibling-is-imported-by-name": {
    from: shipped("([^/]+)"),
    to: { path: "^(packages|scripts|tooling|examples)/", pathNot: "^packages/$1/|^packages/[^/]+/src/index\\.ts$" },
  },
  "test-code-does-not-ship": { from: shipped("[^/]+"), to: { path: TEST_CODE } },
  "no-cycle-at-run-time": {
    from: shipped("[^/]+"),
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
  },
};

export default {
  forbidden: Object.entries(rules).map(([name, rule]) => ({ name, severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^packages/[^/]+/dist/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
