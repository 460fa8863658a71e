import { admissionContextOf } from "../../src/admission/context/submissions";
import { parseManifests } from "../../src/manifests";
import { pathText } from "../../src/kubernetes/paths";

/** Manifests from YAML text, or from a list of objects. */
export function manifestsOf(input, name = "input.yaml") {
  const text = typeof input === "string" ? input : input.map((one) => JSON.stringify(one, null, 1)).join("\n---\n");
  const { manifests, errors } = parseManifests({ name, text: `---\n${text}` });
  if (errors.length > 0) throw new Error(errors[0].reason);
  return manifests;
}

/** The findings of a built-in check on `input`, each with its object's name and its path as a string. */
export function checkFindings(check, input, { cluster = [], user = undefined, apply = undefined } = {}) {
  const context = admissionContextOf(
    manifestsOf(input),
    manifestsOf(cluster, "cluster.yaml"),
    user,
    undefined,
    undefined,
    apply,
  );
  return check(context).map(({ submission, path, ...finding }) => ({
    name: submission.review.subject.metadata?.name,
    path: pathText(path),
    ...finding,
  }));
}
