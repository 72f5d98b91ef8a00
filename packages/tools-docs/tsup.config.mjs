import shared from "../../tsup.config.mjs";

// The parser is started as a process, so it is an entry that the package does not export.
export default (options) => {
  const config = shared(options);
  return options.dts ? config : { ...config, entry: [...config.entry, "src/parser-process.ts"] };
};
