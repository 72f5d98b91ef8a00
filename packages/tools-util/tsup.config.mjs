import shared from "../../tsup.config.mjs";

// The job runner is started as a process, so it is an entry that the package does not export.
export default (options) => {
  const config = shared(options);
  return options.dts ? config : { ...config, entry: [...config.entry, "src/job-runner.ts"] };
};
