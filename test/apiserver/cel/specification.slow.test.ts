import { actualOf, expectedOf, SPEC_CASES, whyLeftOut } from "./specification";

const casesLeftOutFor = (reason) => SPEC_CASES.filter((one) => whyLeftOut(one) === reason);
const passes = (one) => actualOf(one) === expectedOf(one);

test("every case of the CEL specification that applies to Kubernetes passes", () => {
  const failures = casesLeftOutFor(undefined).filter((one) => !passes(one));
  expect(failures.map((one) => `${one.name}: ${actualOf(one)}, and not ${expectedOf(one)}`)).toEqual([]);
});

test("no case is left out as a difference of the server's if we pass it", () => {
  expect(casesLeftOutFor("the server differs").filter(passes)).toEqual([]);
});

test("the counts are those in the documentation", () => {
  const reasons = [...new Set(SPEC_CASES.map(whyLeftOut))];
  expect(Object.fromEntries(reasons.map((reason) => [reason ?? "applies", casesLeftOutFor(reason).length]))).toEqual({
    applies: 1463,
    "a Protocol Buffers message or enum": 570,
    "a library that Kubernetes lacks": 258,
    "the server differs": 26,
    "a container for names": 16,
    "a field name in backticks": 6,
    "a function that the case declares": 5,
  });
});
