import { join } from "node:path";
import { ENABLED_SINCE } from "../../policies-src/validation/feature-gates";
import { MODELLED_PROFILES, parseProfile, stockProfile, whyUnsupportedVersion } from "../../src/kubernetes/profiles";
import { isEnabled, stockApisOf } from "../../src/kubernetes/profiles/apis";
import { builtInRolesOf } from "../../src/kubernetes/profiles/roles";
import { readConfig } from "../../src/project/config";
import { chooseProfile, versionNotes } from "../../src/project/profile";
import { programFor } from "../../src/toolchain/programs";
import { folderWith } from "../support/folders";

const configWith = (version) =>
  readConfig(join(folderWith({ "c.yaml": `version: 1\nkubernetesVersion: ${version}\n` }), "c.yaml"));

test.each([
  ["1.31", "1.31", "1.31.0", 31],
  ["v1.31.4", "1.31", "1.31.4", 31],
  ["1.31.4-eks-2d5f260", "1.31", "1.31.4-eks-2d5f260", 31],
  ["v1.30.2+k3s1", "1.30", "1.30.2+k3s1", 30],
  ["1.36+", "1.36", "1.36.0", 34],
])("%s is a version", (text, version, release, modelledMinor) => {
  expect(parseProfile(text)).toMatchObject({ version, release, modelledMinor });
});

test.each(["", "latest", "31", "2.0", "1.031", "1.31.", "1.31.x", "1.31.4 --set", "1.1e2"])("%j is not", (text) => {
  expect(whyUnsupportedVersion(text)).toContain("is not a version of Kubernetes");
});

test("the configuration's version is read as it is written, although YAML makes 1.30 a number", () => {
  expect(["1.30", '"1.30"', "1.40"].map((text) => configWith(text).kubernetesVersion)).toEqual([
    "1.30",
    "1.30",
    "1.40",
  ]);
  expect(() => configWith("1.3")).toThrow(/c.yaml:2:1: Kubernetes 1.3 is too old; .* is 1.30$/);
  expect(() => configWith("[1.31]")).toThrow("kubernetesVersion must be a string or a number");
});

test("the flag comes before the configuration, and that before the cluster", () => {
  const detected = { version: "v1.32.5-gke.1", served: { v1: ["Pod"] } };
  const config = { kubernetesVersion: "1.31" };
  expect(chooseProfile({ kubeVersion: "1.30", detected }, config)).toEqual(stockProfile(30));
  expect(chooseProfile({ detected }, config)).toEqual(stockProfile(31));
  expect(chooseProfile({ kubeVersion: "1.32", detected })).toMatchObject({
    release: "1.32.5-gke.1",
    served: detected.served,
  });
  expect(chooseProfile({}).version).toBe("1.34");
});

test.each([
  ["v1.33.1", []],
  ["v1.28.9", [expect.stringContaining("runs Kubernetes 1.28, but the objects are checked for 1.30")]],
  ["unknown", [expect.stringContaining('reports the version "unknown", but the objects are checked for 1.34')]],
  ["v1.35.0", [expect.stringContaining("1.35 is newer")]],
])("the notes on a cluster of version %s", (version, notes) => {
  const detected = { version };
  expect(versionNotes(chooseProfile({ detected }), detected)).toEqual(notes);
});

test.each(MODELLED_PROFILES)("$version has the library's feature gates, and is the pinned server's", (profile) => {
  const gates = Object.keys(ENABLED_SINCE);
  expect(Object.keys(stockApisOf(profile).featureGates)).toEqual(expect.arrayContaining(gates));
  expect(gates.filter((gate) => ENABLED_SINCE[gate] <= profile.minor)).toEqual(
    gates.filter((gate) => isEnabled(profile, gate)),
  );
  expect(programFor("kube-apiserver", profile.release).pinned).toBe(stockApisOf(profile).release);
});

test("a built-in role has the rules of its version", () => {
  const editsClaims = (profile) =>
    builtInRolesOf(profile)
      .find(({ metadata }) => metadata.name === "system:aggregate-to-edit")
      .rules.some(({ resources }) => resources.includes("resourceclaims"));
  expect(MODELLED_PROFILES.map(editsClaims)).toEqual([false, false, false, false, true]);
});
