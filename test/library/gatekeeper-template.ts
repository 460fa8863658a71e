import { runProgram } from "../../src/toolchain";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";

const ADMISSION = { operation: "CREATE", userInfo: { username: "dev" }, uid: "1" };
const AUDIT = { operation: "", userInfo: {}, uid: "" };

/** What Gatekeeper puts in `input.review`: at admission and, for a plain object, in an audit too. */
export function reviewsOf(document) {
  if (document.kind === "AdmissionReview") {
    const { request } = document;
    const object = request.operation === "DELETE" ? request.oldObject : request.object;
    return [{ kind: kindOf(object), oldObject: null, ...request, object }];
  }
  const { name, namespace } = document.metadata ?? {};
  const review = { kind: kindOf(document), name, namespace, object: document, oldObject: null };
  return [ADMISSION, AUDIT].map((source) => ({ ...review, ...source }));
}

function kindOf({ apiVersion, kind }) {
  const [version, group = ""] = apiVersion.split("/").reverse();
  return { group, version, kind };
}

export function isMatched(constraint, { kind: { group, kind } }) {
  const lists = (names, name) => names.includes(name) || names.includes("*");
  return constraint.spec.match.kinds.some(({ apiGroups, kinds }) => lists(apiGroups, group) && lists(kinds, kind));
}

/** The sorted messages that a template's Rego gives in opa for each `{review, parameters, inventory}`. */
export async function violations(template, requests) {
  const { rego, libs = [] } = template.spec.targets[0].code[0].source;
  const folder = folderWith(Object.fromEntries([rego, ...libs].map((text, index) => [`rego/${index}.rego`, text])));
  // In a query, opa leaves a `with` undefined if its value is a reference, so both values are variables.
  const query = `[messages |
    some request in input
    inventory := request.inventory
    admission := object.remove(request, ["inventory"])
    results := data.${/^package (\S+)/m.exec(rego)[1]}.violation with input as admission with data.inventory as inventory
    messages := sort({result.msg | some result in results})]`;
  const args = ["eval", "--format", "raw", "--data", "rego", "--stdin-input", query];
  const run = await runProgram(program("opa"), args, { cwd: folder, input: JSON.stringify(requests) });
  if (run.status !== 0) throw new Error(run.stdout + run.stderr);
  return JSON.parse(run.stdout);
}
