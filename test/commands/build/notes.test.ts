import { buildNotes } from "../../../src/commands/build/notes";

const instance = { policy: { id: "labelled", match: ["*"] }, enforcement: "deny", params: {} };

test.each([
  ["denies any kind", {}, 1],
  ["does so in one cluster target", { targets: ["vap"] }, 1],
  ["does so in some namespaces", { scope: { namespaces: ["a"] } }, 1],
  ["has a scope of kinds", { scope: { kinds: ["ConfigMap"] } }, 0],
  ["warns", { enforcement: "warn" }, 0],
  ["stays out of the cluster", { targets: ["check", "conftest"] }, 0],
  ["repeats the API server", { isApiServerRule: true }, 0],
  ["matches one kind", { policy: { id: "labelled", match: ["Pod"] } }, 0],
])("the note about add-ons, for an instance that %s", (_, settings, count) => {
  for (const version of [1, 2]) {
    const notes = buildNotes({ version, published: [], instances: [{ ...instance, ...settings }] });
    expect(notes.filter((note) => /labelled can deny any kind.*scope\.kinds/.test(note))).toHaveLength(count);
  }
});
