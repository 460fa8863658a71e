import { references } from "../../../../src/admission/checks/server-references";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { manifestsOf } from "../../../support/deploy";
import { namespace, object, podSpec } from "../../shop";

describe("an object that is referred to", () => {
  const pod = object("Pod", "web", { spec: { ...podSpec(), serviceAccountName: "runner" } });
  const remarks = (cluster, listed = []) =>
    references(admissionContextOf(manifestsOf([pod]), manifestsOf(cluster), undefined, new Set(listed))).map(
      ({ level, path }) => `${level} ${path.at(-1)}`,
    );

  test("is missing only where the cluster's objects of its kind are all known", () => {
    expect(remarks([])).toEqual(["unchecked namespace"]);
    expect(remarks([namespace()])).toEqual([]);
    expect(remarks([], ["Namespace", "ServiceAccount"])).toEqual(["deny namespace", "deny serviceAccountName"]);
    expect(remarks([namespace(), object("ServiceAccount", "runner")], ["Namespace", "ServiceAccount"])).toEqual([]);
  });

  test("is of no use while it is being deleted", () => {
    expect(remarks([{ ...namespace(), status: { phase: "Terminating" } }])).toEqual(["deny namespace"]);
  });
});
