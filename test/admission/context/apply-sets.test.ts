import { applySetsOf } from "../../../src/admission/context/apply-sets";
import { manifestsOf } from "../../support/built-in-checks";
import { object } from "../shop";

describe("overlays", () => {
  const built = (root, name, value = root) => ({
    ...manifestsOf([object("ConfigMap", name, { data: { value } })])[0],
    rendering: root && { root },
  });
  const applySets = (...input) =>
    applySetsOf(input).map(({ manifests, guessed }) => [manifests.map(({ rendering }) => rendering?.root), guessed]);

  test("that render one object differently are applied separately, each with everything that does not conflict", () => {
    expect(applySets(built("dev", "a"), built("prod", "a"), built("infra", "b"), built(undefined, "c"))).toEqual([
      [["dev", "infra", undefined], []],
      [["prod", "infra", undefined], []],
    ]);
  });

  test("that share an identical object are applied together", () => {
    expect(applySets(built("app", "a", "same"), built("platform", "a", "same"))).toEqual([[["app", "platform"], []]]);
  });

  test("are paired by name, and any other pairing is called a guess", () => {
    const input = [built("apps/dev", "a"), built("apps/prod", "a"), built("infra/prod", "b"), built("infra/test", "b")];
    expect(applySets(...input)).toEqual([
      [["apps/prod", "infra/prod"], []],
      [
        ["apps/dev", "infra/test"],
        ["apps/dev", "infra/test"],
      ],
    ]);
  });
});
