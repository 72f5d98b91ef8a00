import type { Model, ModelEvent, ModelRequest } from "@keelson/core";

/** Puts `stream` round any model. Each has one wrapper, since others remember what they learn of a model by its identity. */
export function modelWatcher(
  stream: (model: Model, request: ModelRequest) => AsyncIterable<ModelEvent>,
): (model: Model) => Model {
  const wrappers = new WeakMap<Model, Model>();
  return (model) => {
    const { id, info } = model;
    const wrapper = wrappers.get(model) ?? {
      ...model,
      id,
      info,
      discover: model.discover?.bind(model),
      stream: (request) => stream(model, request),
    };
    wrappers.set(model, wrapper);
    return wrapper;
  };
}
