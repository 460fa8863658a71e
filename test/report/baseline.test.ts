import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Baseline } from "../../src/report/baseline";
import { reportOf } from "../../src/report/report";
import { findingAt, manifestsOf, resultOf } from "./support";
import { folderWith } from "../support/folders";

const pod = (name, ...containers) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name },
  spec: { containers: containers.map((one) => ({ name: one })) },
});

/** Every container is a finding, and all have one message. */
function reportOn(file, pods, fields = {}, rest = {}) {
  const manifests = manifestsOf(pods.map((one) => JSON.stringify(one, undefined, 1)).join("\n"), file);
  const findings = manifests.flatMap((manifest) =>
    manifest.document.spec.containers.map((_, index) => findingAt(manifest, ["spec", "containers", index], fields)),
  );
  return reportOf(resultOf(findings, rest), { manifests });
}

const covering = (...paths) => ({ paths, includesPolicy: () => true });

/** A folder whose baseline accepts the findings of two Pods. */
function adopted() {
  const folder = folderWith({ "k8s/app.yaml": "", "k8s/other.yaml": "" });
  const [file, app, other] = ["baseline.json", "k8s/app.yaml", "k8s/other.yaml"].map((name) => join(folder, name));
  Baseline.readOrStart(file).update(reportOn(app, [pod("web", "b", "a"), pod("db", "a")]), covering(folder));
  const outcomeOf = (report, coverage = covering(folder)) => {
    const { findings, baseline } = Baseline.read(file).apply(report, coverage);
    return { fresh: findings.length, accepted: baseline.accepted.length, stale: baseline.stale.length };
  };
  return { folder, file, app, other, outcomeOf };
}

test("the file has a version, and a sorted line for each finding", () => {
  const { folder, file } = adopted();
  const digestOf = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
  const line = (name, container) =>
    `    {"file":"k8s/app.yaml","kind":"Pod","namespace":"","name":"${name}","policy":"rule","enforcement":"deny","field":"spec.containers[name=${container}]","digest":"${digestOf({ name: container })}","message":"fix it"}`;
  expect(readFileSync(file, "utf8")).toBe(
    `{\n  "version": 2,\n  "accepted": [\n${line("db", "a")},\n${line("web", "a")},\n${line("web", "b")}\n  ]\n}\n`,
  );
  expect(readdirSync(folder).sort()).toEqual(["baseline.json", "k8s"]);
});

test("it survives reordering, another spelling of the path, and a checkout on Windows", () => {
  const { file, app, outcomeOf } = adopted();
  writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  const report = reportOn(relative(".", app), [pod("db", "a"), pod("web", "a", "b")]);
  expect(outcomeOf(report)).toEqual({ fresh: 0, accepted: 3, stale: 0 });
});

test("it moves with its repository", () => {
  const moved = join(folderWith(), "moved");
  renameSync(adopted().folder, moved);
  const report = reportOn(join(moved, "k8s/app.yaml"), [pod("db", "a")]);
  expect(Baseline.read(join(moved, "baseline.json")).apply(report, covering()).findings).toEqual([]);
});

test.each([
  ["container", [pod("db", "b")], {}],
  ["object", [pod("cache", "a")], {}],
  ["namespace", [pod("db", "a")], { namespace: "shop" }],
  ["API group", [{ ...pod("db", "a"), apiVersion: "example.com/v1" }], {}],
  ["policy", [pod("db", "a")], { policy: "other" }],
  ["enforcement", [pod("db", "a")], { enforcement: "warn" }],
  ["message and value", [{ ...pod("db"), spec: { containers: [{ name: "a", tty: true }] } }], { message: "no tty" }],
  ["overlay", [pod("db", "a")], { rendering: { root: "prod" } }],
  ["file", [pod("db", "a")], { file: "copy.yaml" }],
])("a finding of another %s is new", (_, pods, fields) => {
  const { app, outcomeOf } = adopted();
  expect(outcomeOf(reportOn(app, pods, fields))).toEqual({ fresh: 1, accepted: 0, stale: 3 });
});

test("a reworded message is not new, and nor is another change to a container that still lacks the same", () => {
  const { app, outcomeOf } = adopted();
  const changed = { ...pod("db"), spec: { containers: [{ name: "a", image: "a:2" }] } };
  expect(outcomeOf(reportOn(app, [pod("db", "a")], { message: "mend it" }))).toMatchObject({ fresh: 0, accepted: 1 });
  expect(outcomeOf(reportOn(app, [changed]))).toMatchObject({ fresh: 0, accepted: 1 });
});

test.each([
  ['it needs "tls.key"; add it', 'it needs "tls.crt"; add it', 1],
  ["it exceeds requests.cpu by 2; ask for less", "it exceeds limits.memory by 2; ask for less", 1],
  ['it needs "tls.key"; add it', 'the key tls.key of "db" is missing; see section 4', 0],
])("after %j, the same field's %j gives %d new findings", (before, after, fresh) => {
  const { folder, file, app, outcomeOf } = adopted();
  Baseline.read(file).update(reportOn(app, [pod("db", "a")], { message: before }), covering(folder));
  expect(outcomeOf(reportOn(app, [pod("db", "a")], { message: after })).fresh).toBe(fresh);
});

test("a copy of a Secret's value has no digest, and matches whether or not the Secret is in the input", () => {
  const { folder, file, app, outcomeOf } = adopted();
  const [copy, secret] = manifestsOf(
    "{apiVersion: v1, kind: Pod, a: hunter2}\n---\n{apiVersion: v1, kind: Secret, stringData: {a: hunter2}}",
    app,
  );
  const [alone, together] = [[copy], [copy, secret]].map((manifests) =>
    reportOf(resultOf([findingAt(copy, ["a"])]), { manifests }),
  );
  Baseline.read(file).update(alone, covering(folder));
  expect(outcomeOf(together).fresh).toBe(0);
  Baseline.read(file).update(together, covering(folder));
  expect(JSON.parse(readFileSync(file, "utf8")).accepted).toMatchObject([{ digest: "hidden" }]);
  expect(outcomeOf(alone).fresh).toBe(0);
});

test("an entry stands for one finding only", () => {
  const { app, outcomeOf } = adopted();
  expect(outcomeOf(reportOn(app, [pod("db", "a"), pod("db", "a")]))).toMatchObject({ fresh: 1, accepted: 1 });
});

test("an entry is stale only if the run would have found it, or its file is gone", () => {
  const { folder, app, other, outcomeOf } = adopted();
  const elsewhere = reportOn(other, [pod("new")]);
  expect(outcomeOf(elsewhere, covering(other)).stale).toBe(0);
  expect(outcomeOf(elsewhere, covering(folder)).stale).toBe(3);
  expect(outcomeOf(elsewhere, { paths: [folder], includesPolicy: () => false }).stale).toBe(0);
  expect(outcomeOf({ ...elsewhere, errors: [{ file: app, reason: "unreadable" }] }).stale).toBe(0);
  renameSync(app, `${app}.old`);
  expect(outcomeOf(elsewhere, covering(other)).stale).toBe(3);
});

test("an update drops what is stale, and keeps what the run did not look at", () => {
  const { file, app, other } = adopted();
  const update = (path, pods) => Baseline.read(file).update(reportOn(path, pods), covering(path));
  expect(update(other, [pod("cache", "a")])).toMatchObject({ added: 1, removed: 0, report: { findings: [] } });
  expect(update(app, [pod("db", "a")])).toMatchObject({ added: 0, removed: 2 });
  expect(JSON.parse(readFileSync(file, "utf8")).accepted.map(({ name }) => name)).toEqual(["db", "cache"]);
});

test("it holds no value of a Secret", () => {
  const { folder, file, app } = adopted();
  const [secret] = manifestsOf("apiVersion: v1\nkind: Secret\nstringData: [{name: hunter2}]", app);
  const report = reportOf(resultOf([findingAt(secret, ["stringData", 0], { message: "weak: hunter2" })]));
  Baseline.read(file).update(report, covering(folder));
  const digest = createHash("sha256").update('{"name":null}').digest("hex").slice(0, 16);
  expect(JSON.parse(readFileSync(file, "utf8")).accepted).toMatchObject([
    { field: "stringData[name=[hidden]]", digest, message: "weak: [hidden]" },
  ]);
});

test.each([
  ["", "it is not JSON"],
  ['{"version": 1,\n<<<<<<< HEAD\n', "merge conflict"],
  ["[]", 'no "version"'],
  ['{"version": 3}', "has version 3, and this gatewright reads 1 and 2"],
  ['{"version": 1}', '"accepted"'],
  ['{"version": 1, "accepted": [{"policy": "rule"}]}', "entry 1 must have"],
])("%j is refused, even by an update", (text, complaint) => {
  const file = join(folderWith({ "baseline.json": text }), "baseline.json");
  expect(() => Baseline.readOrStart(file)).toThrow(complaint);
});

test("one that is missing, or cannot be written, is an error", () => {
  const file = join(folderWith(), "none", "baseline.json");
  expect(() => Baseline.read(file)).toThrow("there is no such baseline");
  expect(() => Baseline.readOrStart(file).update(reportOn("a.yaml", []), covering())).toThrow("cannot be written");
});
