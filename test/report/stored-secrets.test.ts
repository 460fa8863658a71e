import { withWithheldUnchecked } from "../../src/admission/findings/withheld";
import { admissionContextOf } from "../../src/admission/context/submissions";
import { locateFinding } from "../../src/admission/findings/locate";
import { Secrets } from "../../src/manifests/secrets";
import { object } from "../project/cluster/objects";
import { manifestsOf } from "../support/built-in-checks";

const secret = (data, metadata) => object("v1", "Secret", "db", { data }, metadata);
const job = (value, name = "migrate") => object("batch/v1", "Job", name, { spec: { env: [{ value }] } });

test("a message about an update quotes no Secret's value from the stored object", () => {
  const written = [
    secret({ password: btoa("new-value") }, { namespace: undefined }),
    job("new-value"),
    job("", "other"),
  ];
  const stored = [secret({ password: btoa("old-value"), pin: btoa("47") }), job("old-value")];
  const secrets = new Secrets([...written, ...stored]);
  const messages = [`pin is ${btoa("47")}`, 'from "old-value" to "new-value"', "the policy's own old-value"];
  expect(written.map((document, at) => secrets.hide(messages[at], { manifest: { document } }))).toEqual([
    "pin is [hidden]",
    'from "[hidden]" to "[hidden]"',
    "the policy's own old-value",
  ]);
});

test("a denial that quotes a snapshot's placeholder is unchecked", () => {
  const stored = secret({ kept: "[withheld]" }, { uid: "1", resourceVersion: "1" });
  const context = admissionContextOf(manifestsOf([secret({ added: "YQ==" })]), manifestsOf([stored]), undefined);
  const denials = ["kept is [withheld]", "added is short"].map((message) => ({
    ...locateFinding(context.submissions[0], { policy: "own", stage: "policy", message }, []),
    enforcement: "deny",
  }));
  const [doubted, kept] = withWithheldUnchecked(denials, { instances: [] }, context);
  expect(doubted.message).toMatch(/^own read a stored value that the snapshot withholds/);
  expect(doubted).not.toHaveProperty("enforcement");
  expect(kept).toBe(denials[1]);
});
