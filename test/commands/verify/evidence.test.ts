import { parseResponse } from "../../../src/commands/verify/responses";
import { evidenceOf } from "../../../src/commands/verify/evidence";
import { formatVerification } from "../../../src/commands/verify/report";
import { verifyResultOf, unverified } from "../../../src/commands/verify/results";

const policy = (name) => `ValidatingAdmissionPolicy 'gatewright-${name}' with binding 'gatewright-${name}'`;
const refused = (status, message) => ({ accepted: false, status, message, warnings: [] });
const admitted = (...warnings) => ({ accepted: true, status: 201, message: "", warnings });
const byPolicy = (name, text) => refused(403, `pods "p" is forbidden: ${policy(name)} denied request: ${text}`);
const byGatekeeper = (...lines) =>
  refused(403, `admission webhook "validation.gatekeeper.sh" denied the request: ${lines.join("\n")}`);
const warning = (name, text) => `Validation failed for ${policy(name)}: ${text}`;
const invalid = refused(422, 'Pod "p" is invalid: spec.containers: Required value');
const podSecurity = refused(403, 'pods "p" is forbidden: violates PodSecurity "baseline:latest": privileged');
const serverChecks = new Map([
  ["rule", "invalid"],
  ["level", "pod security"],
]);

const linked = {
  name: "gatewright-deny",
  isLinked: true,
  instances: ["other", "ours"].map((id) => ({ policy: { id } })),
};
const units = { admissionPolicies: [linked], constraints: [linked] };

/** `reporters` are the instances that should report "bad". */
function shown(result, reporters, { isWorkload = false, leftOut = [], ...settings } = {}) {
  const tested = { name: "ours", enforcement: "deny", isFromLibrary: false, isInstalled: true, ...settings };
  const enforcementOf = (name) => (name === tested.name ? tested.enforcement : "deny");
  const expectedFindings = new Map(
    reporters.map((name) => [name, { enforcement: enforcementOf(name), messages: ["bad"] }]),
  );
  const dryRun = {
    response: parseResponse(result, units),
    expectedFindings,
    isAllowedFixture: reporters.length === 0,
    isWorkload,
  };
  return evidenceOf(tested, dryRun, { serverChecks, isLeftOut: (name) => leftOut.includes(name) }).shows;
}

const warns = { enforcement: "warn" };
const stock = (name) => ({ name, isFromLibrary: true, isInstalled: false });

test.each([
  ["its own denial", byPolicy("ours", "worse | bad [and more]"), ["ours"], {}, "enforced"],
  ["its Constraint among others", byGatekeeper("[other] bad", "[ours] bad"), ["ours", "other"], {}, "enforced"],
  ["its warning", admitted(warning("ours", "bad")), ["ours"], warns, "enforced"],
  ["its Constraint's warning", admitted("[ours] bad"), ["ours"], warns, "enforced"],
  ["its part of a linked denial", byPolicy("deny", "other: bad | ours: bad"), ["ours", "other"], {}, "enforced"],
  ["its linked warning", admitted(warning("deny", "ours: bad")), ["ours"], warns, "enforced"],
  ["its line of a linked Constraint", byGatekeeper("[gatewright-deny] ours: bad"), ["ours"], {}, "enforced"],
  [
    "a linked Constraint without its line",
    byGatekeeper("[gatewright-deny] other: bad"),
    ["ours", "other"],
    {},
    "not enforced",
  ],
  ["a linked denial that only quotes it", byPolicy("deny", "other: ours: bad"), ["ours", "other"], {}, "nothing"],
  ["a linked denial by a policy that is now off", byPolicy("deny", "gone: bad"), ["ours"], {}, "another reason"],
  [
    "a linked policy's failure",
    byPolicy("deny", "validation failed due to running out of cost budget"),
    ["ours"],
    {},
    "another reason",
  ],
  ["an admission", admitted(), [], {}, "allowed"],
  ["a name that is taken", refused(409, 'pods "p" already exists'), [], {}, "allowed"],
  ["a missing denial", admitted(), ["ours"], {}, "not enforced"],
  ["a missing warning", admitted(warning("other", "bad")), ["ours"], warns, "not enforced"],
  ["a warning in place of a denial", admitted(warning("ours", "bad")), ["ours"], {}, "not enforced"],
  ["Gatekeeper's list without it", byGatekeeper("[other] bad"), ["ours", "other"], {}, "not enforced"],
  ["a denial that hides it", byPolicy("other", "bad"), ["ours", "other"], {}, "nothing"],
  ["a denial by one that --only left out", byPolicy("other", "bad"), [], { leftOut: ["other"] }, "nothing"],
  ["warnings that may have been dropped", admitted("x".repeat(4000)), ["ours"], warns, "nothing"],
  ["a missing permission", refused(403, 'pods is forbidden: User "u" cannot create resource'), ["ours"], {}, "nothing"],
  ["a missing class", refused(403, 'pods "p" is forbidden: no PriorityClass with name x'), [], {}, "nothing"],
  ["a denial that no policy should give", byPolicy("other", "bad"), ["ours"], {}, "another reason"],
  ["its denial of what it should allow", byPolicy("ours", "bad"), [], {}, "another reason"],
  ["its denial in place of a warning", byPolicy("ours", "bad"), ["ours"], warns, "another reason"],
  ["its failure", byPolicy("ours", "expression 'bad' resulted in error: no key"), ["ours"], {}, "another reason"],
  [
    "another's webhook",
    refused(400, 'admission webhook "x.io" denied the request: [ours] bad'),
    ["ours"],
    {},
    "another reason",
  ],
  ["a quota", refused(403, 'pods "p" is forbidden: exceeded quota: q'), [], {}, "another reason"],
  ["an invalid fixture of the user's", invalid, ["ours"], {}, "another reason"],
  ["an invalid fixture that a library policy also denies", invalid, ["ours", "rule"], {}, "nothing"],
  ["another message", byPolicy("ours", "worse"), ["ours"], {}, "different message"],
  ["the server's validation", invalid, ["rule"], stock("rule"), "enforced by the server"],
  ["the server's Pod Security", podSecurity, ["level"], stock("level"), "enforced by the server"],
  ["the server's refusal of what its rule allows", invalid, [], stock("rule"), "another reason"],
  ["the server's admission of what its rule denies", admitted(), ["rule"], stock("rule"), "not enforced"],
  ["a workload whose Pods it would refuse", admitted(), ["rule"], { ...stock("rule"), isWorkload: true }, "nothing"],
])("what %s shows", (_, result, reporters, settings, expected) => {
  expect(shown(result, reporters, settings)).toBe(expected);
});

const evidenceWith = (shows, detail) => ({
  shows,
  ...(detail && { detail }),
  place: "denied.yaml:2",
  expectsFinding: true,
});

test.each([
  [[evidenceWith("allowed")], "unverified"],
  [[evidenceWith("allowed"), evidenceWith("nothing", "hidden")], "unverified"],
  [[evidenceWith("enforced"), evidenceWith("nothing", "hidden")], "verified"],
  [[evidenceWith("enforced"), evidenceWith("different message", "mutated")], "verified"],
  [[evidenceWith("different message", "stale")], "failed"],
  [[evidenceWith("enforced"), evidenceWith("not enforced", "admitted")], "failed"],
])("%j leaves a policy %s", (evidence, status) => {
  expect(verifyResultOf("ours", evidence, []).status).toBe(status);
});

test("the report names every policy that is not verified, and counts every fixture", () => {
  const results = [
    verifyResultOf("good", [evidenceWith("enforced"), evidenceWith("allowed")], ["only a create can be tried"]),
    verifyResultOf("gone", [evidenceWith("not enforced", "there is no denial for: \u001b[2J")], []),
    unverified("quiet", "it is dryrun"),
    unverified("still", "it is dryrun"),
  ];
  expect(formatVerification({ results, offline: 3, stale: ["syncset.syncset.gatekeeper.sh/gatewright"] }))
    .toBe(`not enforced[gone]: there is no denial for: \\u001b[2J
  denied.yaml:2

not verified: quiet, still
  it is dryrun

stale: this configuration no longer builds these objects, which stay in force until you delete them
  syncset.syncset.gatekeeper.sh/gatewright

Verified:      1 of 4 policies
Failed:        1
Not verified:  2
Stale objects: 1
Not tried:     3, whose targets are only check or conftest
Fixtures:      2 got the expected response, 1 showed nothing
  1: only a create can be tried
`);
});
