import { delimiter, join, relative } from "node:path";
import { UserError } from "../../src/support/errors";
import { findProgram, reportedVersion, requireOpa } from "../../src/toolchain";
import { program } from "../support/programs";
import { fakeOpa, printing, useSandbox, writeProgram } from "./sandbox";

test.each(["opa", "conftest", "regal"])("the real %s is recognised, and taken for no other", (name) => {
  const recognisedAs = ["opa", "conftest", "regal", "gator"].filter((other) => reportedVersion(other, program(name)));
  expect(recognisedAs).toEqual([name]);
});

describe("in a sandbox", () => {
  const sandbox = useSandbox();
  const cacheOpa = () => writeProgram(join(sandbox.cache, "programs/opa-1.17.0/opa"), fakeOpa("1.17.0"));
  const pathOpa = (version) => writeProgram(join(sandbox.bin, "opa"), fakeOpa(version));

  test("the variable comes before PATH, and PATH before the cache", () => {
    expect(findProgram("opa")).toBeUndefined();
    const cached = cacheOpa();
    expect(findProgram("opa")).toBe(cached);
    const onPath = pathOpa("1.100.0");
    expect(findProgram("opa")).toBe(onPath);
    process.env.GATEWRIGHT_OPA = writeProgram(join(sandbox.root, "named"), fakeOpa("1.18.0"));
    expect(findProgram("opa")).toBe(process.env.GATEWRIGHT_OPA);
  });

  test("requireOpa prefers the pinned version in the cache to PATH", async () => {
    const notify = jest.fn();
    const onPath = pathOpa("1.18.0");
    expect(await requireOpa(notify)).toBe(onPath);
    const cached = cacheOpa();
    expect(await requireOpa(notify)).toBe(cached);
    expect(notify).not.toHaveBeenCalled();
  });

  test.each(["0.70.0", "1.9.0", "2.0.0"])("opa %s on PATH is skipped for a later entry", (version) => {
    pathOpa(version);
    const suitable = writeProgram(join(sandbox.root, "other/opa"), fakeOpa("1.17.1"));
    process.env.PATH += delimiter + join(sandbox.root, "other");
    expect(findProgram("opa")).toBe(suitable);
  });

  test("a relative entry of PATH is not searched", () => {
    pathOpa("1.17.0");
    process.env.PATH = relative(process.cwd(), sandbox.bin);
    expect(findProgram("opa")).toBeUndefined();
  });

  test("a variable may give a name to look for on PATH", () => {
    const path = writeProgram(join(sandbox.bin, "gator3"), printing("gator version v3.21.1 (Feature State: beta)"));
    process.env.GATEWRIGHT_GATOR = "gator3";
    expect(findProgram("gator")).toBe(path);
  });

  test.each([
    [undefined, "there is no such file"],
    [printing("hello"), 'it does not answer "version" as opa does'],
    [fakeOpa("1.2.0"), "opa is at version 1.2.0, and 1.17.0 or a later 1.x is needed"],
  ])("a variable that names an unusable program is an error, whatever is on PATH (%#)", (text, cause) => {
    pathOpa("1.17.0");
    const named = (process.env.GATEWRIGHT_OPA = join(sandbox.root, "named"));
    if (text) writeProgram(named, text);
    expect(() => findProgram("opa")).toThrow(UserError);
    expect(() => findProgram("opa")).toThrow(`GATEWRIGHT_OPA names ${named}, but ${cause}.`);
  });

  test.each([
    ["helm", 'version.BuildInfo{Version:"v3.16.2", GitCommit:"13654a5"}', true],
    ["helm", 'version.BuildInfo{Version:"v4.0.1+conda-forge", GitCommit:"3e5ed4b"}', true],
    ["helm", 'Client: &version.Version{SemVer:"v2.17.0"}', false],
    ["kustomize", "v5.4.1", true],
    ["kustomize", "{Version:kustomize/v4.5.7 GitCommit:56d82a8}", true],
    ["kustomize", "{Version:kustomize/v3.8.7 GitCommit:ad092cc}", false],
    ["kubectl", "Client Version: v1.32.4-dispatcher\nKustomize Version: v5.5.0", true],
    ["kubectl", 'Client Version: version.Info{Major:"1", Minor:"27", GitVersion:"v1.27.3"}', true],
    ["etcd", "etcd Version: 3.6.4", true],
    ["kube-apiserver", "Kubernetes v1.34.0", true],
    ["kube-apiserver", "Kubernetes v1.33.9", false],
    ["kube-apiserver", "Kubernetes v1.35.0", false],
  ])("a user's %s that prints %j is suitable: %s", (name, version, isSuitable) => {
    const path = writeProgram(join(sandbox.bin, name), printing(version));
    expect(findProgram(name)).toBe(isSuitable ? path : undefined);
  });

  test("an API server of another release is refused by name", () => {
    process.env.GATEWRIGHT_KUBE_APISERVER = writeProgram(join(sandbox.root, "named"), printing("Kubernetes v1.35.1"));
    expect(() => findProgram("kube-apiserver")).toThrow("version 1.35.1, and 1.34.0 or a later 1.34.x is needed");
  });

  test("a test that needs a missing program fails and says which", () => {
    expect(() => program("regal")).toThrow(/needs regal.*npm run setup/);
  });
});
