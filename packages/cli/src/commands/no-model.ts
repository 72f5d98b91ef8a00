import { type Model, modelError } from "@keelson/core";

/** Stands in where tools are called without a model. The few that need one fail with `advice`. */
export const noModel = (advice: string): Model => ({
  id: "none",
  info: {},
  stream() {
    throw modelError("invalid_request", `This tool needs a model. ${advice}`);
  },
});
