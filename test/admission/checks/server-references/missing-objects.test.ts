import { references } from "../../../../src/admission/checks/server-references";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { manifestsOf } from "../../../support/built-in-checks";
import { namespace, object, podSpec } from "../../shop";

describe("an object that is referred to", () => {
  const pod = object("Pod", "web", { spec: { ...podSpec(), serviceAccountName: "runner" } });
  const findingsIn = (cluster, listed = []) =>
    references(admissionContextOf(manifestsOf([pod]), manifestsOf(cluster), undefined, new Set(listed))).map(
      ({ level, path }) => `${level} ${path.at(-1)}`,
    );

  test("counts as missing only if its kind was listed from the cluster", () => {
    expect(findingsIn([])).toEqual(["unchecked namespace"]);
    expect(findingsIn([namespace()])).toEqual([]);
    expect(findingsIn([], ["Namespace", "ServiceAccount"])).toEqual(["deny namespace", "deny serviceAccountName"]);
    expect(findingsIn([namespace(), object("ServiceAccount", "runner")], ["Namespace", "ServiceAccount"])).toEqual([]);
  });

  test("is denied if it is a Namespace that is being deleted", () => {
    expect(findingsIn([{ ...namespace(), status: { phase: "Terminating" } }])).toEqual(["deny namespace"]);
  });
});
