import type { Knowledge } from './knowledge';

/** Builds something from the knowledge on first use, and keeps it as long as the knowledge lives. */
export function derived<Value>(build: (knowledge: Knowledge) => Value): (knowledge: Knowledge) => Value {
  const built = new WeakMap<Knowledge, Value>();
  return (knowledge) => {
    if (!built.has(knowledge)) built.set(knowledge, build(knowledge));
    return built.get(knowledge) as Value;
  };
}
