// Two properties of the input record, on generated folder trees. TREES sets how many, and SEED which.
import { readdirSync } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import fc from "fast-check";
import { createChecker } from "../../../src/admission/pipeline";
import { pathFilter } from "../../../src/commands/check/path-filter";
import { renderManifests } from "../../../src/manifests";
import { OUTCOMES } from "../../../src/model/input-record";
import { loadSelection } from "../../../src/project/load-cached";
import { folderWith } from "../../support/folders";
import { chartFile, mendingPatch, pod, renderers } from "./support";

const settings = { numRuns: Number(process.env.TREES ?? 25), seed: Number(process.env.SEED ?? 1) };

const LOOSE_FILES = {
  "README.md": "# Notes",
  "empty.yaml": "",
  "values.json": '{"a": 1}',
  "broken.yaml": "kind: [",
  "skaffold.yaml": "{apiVersion: skaffold/v4, kind: Config}",
  "service.yaml": "{apiVersion: v1, kind: Service, metadata: {name: loose}}",
};

const unit = fc.record({
  type: fc.constantFrom("plain", "kustomization", "kustomization", "chart"),
  privileged: fc.array(fc.boolean(), { maxLength: 2 }),
  loose: fc.subarray(Object.keys(LOOSE_FILES), { maxLength: 2 }),
  /** Whether it includes the unit before it, and what it does to that one's Pods. */
  includes: fc.constantFrom("nothing", "as it is", "mended", "renamed", "removed"),
  parent: fc.constantFrom("", "apps/", "apps/team/"),
});

const tree = fc.record({
  units: fc.array(unit, { minLength: 2, maxLength: 4 }),
  picks: fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
  exclude: fc.subarray(["team", "*.md"], { maxLength: 1 }),
});

const CHANGES = {
  mended: mendingPatch,
  renamed: "namePrefix: x-\nnamespace: other\n",
  removed:
    "patches: [{target: {kind: Pod}, patch: '{$patch: delete, apiVersion: v1, kind: Pod, metadata: {name: any}}'}]\n",
};

/** Lays the units out from the last to the first, since a subchart lies inside the chart that includes it. */
function filesOf(units) {
  const files = {};
  const folders = [];
  const includesPrevious = (index) =>
    index > 0 &&
    units[index].includes !== "nothing" &&
    units[index].type !== "plain" &&
    units[index].type === units[index - 1].type;
  for (const [index, { type, parent }] of [...units.entries()].reverse()) {
    const isSubchart = type === "chart" && index + 1 < units.length && includesPrevious(index + 1);
    folders[index] = isSubchart ? `${folders[index + 1]}/charts/unit${index}` : `${parent}unit${index}`;
  }
  for (const [index, { type, privileged, loose, includes }] of units.entries()) {
    const add = (name, text) => (files[`${folders[index]}/${name}`] = text);
    const pods = privileged.map((_, at) => `${type === "chart" ? "templates/" : ""}pod${at}.yaml`);
    for (const [at, name] of pods.entries()) add(name, pod(`pod-${index}-${at}`, { privileged: privileged[at] }));
    for (const name of loose) add(name, LOOSE_FILES[name]);
    if (type === "plain") add("NOTES.txt", "");
    if (type === "kustomization") {
      const bases = includesPrevious(index) ? [posix.relative(folders[index], folders[index - 1])] : [];
      add(
        "kustomization.yaml",
        `resources: [${[...bases, ...pods]}]\nlabels: [{pairs: {a: b}}]\n${CHANGES[includes] ?? ""}`,
      );
    }
    if (type === "chart") {
      const dependency = `dependencies: [{name: unit${index - 1}, version: 1.0.0, condition: sub}]`;
      add("Chart.yaml", chartFile(`unit${index}`, includesPrevious(index) ? dependency : ""));
      add("values.yaml", `sub: ${includes === "as it is"}`);
    }
  }
  const overlays = folders.filter((_, index) => units[index].type !== "plain");
  const included = folders.filter((_, index) => index + 1 < units.length && includesPrevious(index + 1));
  return { files, folders, overlays, included };
}

let checker;
beforeAll(async () => {
  Object.assign(process.env, renderers());
  checker = await createChecker(await loadSelection({ only: ["pss-privileged"] }));
});

const check = async (paths, exclude = []) =>
  checker.check({
    input: await renderManifests(paths, { filter: pathFilter({ exclude }) }),
    cluster: await renderManifests([]),
  });
const pick = (items, number) => items[number % items.length];
const timeout = 60_000 + settings.numRuns * 5000;

test(
  "naming an overlay or a parent chart beside a path never removes that path's denials",
  async () => {
    let atStake = 0;
    const denialsIn = ({ findings }) =>
      findings.map(({ file, line, name, namespace, rendering }) =>
        [file, line, name, rendering ? namespace : ""].join(),
      );
    await fc.assert(
      fc.asyncProperty(tree, async ({ units, picks }) => {
        const { files, folders, overlays, included } = filesOf(units);
        const root = folderWith(files);
        const folder = pick(included.length > 0 ? included : folders, picks[0]);
        const pods = Object.keys(files).filter((file) => file.startsWith(`${folder}/`) && /pod\d/.test(file));
        const path = join(root, pick([folder, folder, ...pods], picks[1]));
        const others = overlays.map((one) => join(root, one)).filter((one) => one !== path);
        const alone = await check([path]);
        if (alone.findings.length === 0 || others.length === 0) return;
        atStake += Number(included.length > 0);
        const together = await check(picks[2] % 2 === 0 ? [path, ...others] : [...others, path]);
        // A chart gives its objects the release's namespace, which the same file by itself lacks.
        const ofPlainFile = (result) => result.findings.map(({ file, line, name }) => [file, line, name].join());
        const view = alone.findings.every(({ rendering }) => !rendering) ? ofPlainFile : denialsIn;
        expect(view(together)).toEqual(expect.arrayContaining(view(alone)));
      }),
      settings,
    );
    expect(atStake).toBeGreaterThan(0);
  },
  timeout,
);

test(
  "every input is in the record exactly once",
  async () => {
    await fc.assert(
      fc.asyncProperty(tree, async ({ units, picks, exclude }) => {
        const { files, folders } = filesOf(units);
        const root = folderWith(files);
        const choices = [".", ...folders, ...Object.keys(files)];
        const named = [pick([".", ...folders], picks[0]), pick(choices, picks[1]), pick(choices, picks[2])].map(
          (path) => join(root, path),
        );
        // One path is named a second time, in another spelling.
        const result = await check([...named, relative(".", named[0])], exclude);

        const recorded = result.inputs.map(({ file }) => resolve(file));
        const isWithin = (file, folder) => file === folder || file.startsWith(`${folder}/`);
        const onDisk = readdirSync(root, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => join(entry.parentPath, entry.name))
          .filter((file) => named.some((path) => isWithin(file, path)));
        // An excluded folder is not searched, so it stands for all that it holds.
        const unsearched = recorded.filter((path) => exclude.includes("team") && path.split("/").includes("team"));
        const expected = [...named, ...onDisk].filter((file) => !unsearched.some((folder) => isWithin(file, folder)));
        expect(recorded.toSorted()).toEqual([...new Set([...expected, ...unsearched])].sort());

        const entries = result.inputs.flatMap((entry) => [entry, ...(entry.parts ?? [])]);
        expect(entries.filter(({ outcome, reason }) => !OUTCOMES.includes(outcome) || !reason)).toEqual([]);
        const objects = entries.flatMap(({ manifest }) => manifest ?? []);
        expect(new Set(objects).size).toBe(result.objects);
        expect(objects).toEqual(expect.arrayContaining(result.findings.map(({ manifest }) => manifest)));
        const having = (wanted) => entries.filter(({ manifest, outcome }) => manifest && outcome === wanted).length;
        expect([having("checked"), having("out-of-scope")]).toEqual(
          ["Pod", "Service"].map((kind) => objects.filter(({ document }) => document.kind === kind).length),
        );
      }),
      settings,
    );
  },
  timeout,
);
