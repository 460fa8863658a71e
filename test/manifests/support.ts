import { parseManifests } from "../../src/manifests";

/** Two lines. */
export const head = "apiVersion: v1\nkind: Thing\n";

export const yamlThing = (name) => `${head}metadata:\n  name: ${name}\n`;
export const thing = (name) => ({ apiVersion: "v1", kind: "Thing", metadata: { name } });
export const jsonThing = (name) => JSON.stringify(thing(name));

export const parse = (text) => parseManifests({ name: "in.yaml", text });

export const namesIn = (set) => set.manifests.map(({ document }) => document.metadata.name);

export function parseCleanly(text) {
  const set = parse(text);
  expect([...set.errors, ...set.skipped]).toEqual([]);
  return set;
}

export function only(text) {
  const { manifests } = parseCleanly(text);
  expect(manifests).toHaveLength(1);
  return manifests[0];
}

/** The errors, as "line:column reason". */
export const errorsIn = (text) =>
  parse(text).errors.map(({ position, reason }) => `${position.line}:${position.column} ${reason}`);
