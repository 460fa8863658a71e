import { runPolicies } from "../support/language";

/** [match, a lookup, the one message]. */
const CASES = [
  ['"Deployment"', "", 'no kind is called "Deployment"; did you mean "apps/Deployment"?'],
  ['"apps/v1/Deployment"', "", 'no kind is called "apps/v1/Deployment"; did you mean "apps/Deployment"?'],
  ['["Service", "pods"]', "", 'no kind is called "pods"; did you mean "Pod"?'],
  ['"apps/Deploymnet"', "", 'no kind is called "apps/Deploymnet"; did you mean "apps/Deployment"?'],
  ['"kafka.strimzi.io/KafkaTopic"', "", 'no kind is called "kafka.strimzi.io/KafkaTopic"'],
  ['"Pod"', 'cluster.list("Job");', 'no kind is called "Job"; did you mean "batch/Job"?'],
  ['"Pod"', 'new Map<string, string>().get("Job"); object.spek;', expect.stringContaining("'spek' does not exist")],
];

test("an unknown kind gets one error, which names the likely one", async () => {
  const files = CASES.map(([match, lookup], at) => [
    `p${at}.ts`,
    `import { definePolicy } from "gatewright";
export default definePolicy({ id: "p${at}", description: "", match: ${match}, check(object, { cluster, deny }) {
  ${lookup} if (object.spec?.hostPID) deny("no");
} });`,
  ]);
  const { diagnostics } = await runPolicies(Object.fromEntries(files), []);
  expect(diagnostics.map(({ message }) => message)).toEqual(CASES.map(([, , message]) => message));
  expect(diagnostics[4].help).toContain("gatewright types");
});
