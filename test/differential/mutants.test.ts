import { join } from "node:path";
import { mutantsOf } from "./mutants";
import { MUTATIONS } from "./mutations";
import { readManifests } from "../../src/manifests";

const seeds = readManifests([join(__dirname, "seeds/network.yaml")]).manifests.map(({ document }) => ({
  document,
  kind: document.kind,
  place: "",
  isFromCorpus: false,
}));
const textsOf = (items) => items.map(({ document }) => JSON.stringify(document));

test("the random seed alone decides the mutants, and the seeds are left as they were", () => {
  const before = textsOf(seeds);
  const [first, again, other] = [1, 1, 2].map((seed) => textsOf(mutantsOf(seeds, seeds, 30, seed)));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(textsOf(seeds)).toEqual(before);
});

test("no mutant repeats another or a seed, and every mutation is used", () => {
  const mutants = mutantsOf(seeds, seeds, 600, 1);
  expect(new Set(textsOf([...seeds, ...mutants])).size).toBe(seeds.length + 600);
  const unused = MUTATIONS.filter(({ name }) => !mutants.some(({ mutations }) => mutations.includes(name)));
  // These seeds hold no quantity.
  expect(unused.map(({ name }) => name)).toEqual(["odd quantity"]);
});

test("seeds that yield too few mutants are an error", () => {
  const empty = [{ document: {}, kind: "", place: "", isFromCorpus: false }];
  expect(() => mutantsOf(empty, empty, 1, 1)).toThrow("the seeds yield only 0 mutants");
});
