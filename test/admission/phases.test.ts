import { runPhases } from "../../src/admission/phases";

test("steps run in the order of their phases, and each gets the context that the one before it left", async () => {
  const step = (phase, change = "") => ({
    phase,
    run: (seen) => Promise.resolve({ findings: [`${phase} ${seen}`], context: seen + change }),
  });
  const steps = [step("quota"), step("mutate", "b"), step("validate"), step("mutate", "c"), step("decode")];
  expect(await runPhases(steps, "a")).toEqual({
    findings: ["decode a", "mutate a", "mutate ab", "validate abc", "quota abc"],
    context: "abc",
  });
});
