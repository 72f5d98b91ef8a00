import base from "./vitest.config.mjs";

export default {
  ...base,
  test: {
    include: ["packages/*/src/**/*.live.ts"],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 1_200_000,
  },
};
