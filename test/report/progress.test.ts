import { Progress } from "../../src/report/progress";

/** What is written when a tenth of the work is reported at each of these times. */
function written(isTTY, times) {
  let [output, now] = ["", 0];
  const progress = new Progress({ isTTY, write: (text) => (output += text) }, () => now);
  for (const [index, time] of times.entries()) {
    now = time;
    progress.update(index + 1, 10);
  }
  progress.clear();
  return output;
}

beforeEach(() => jest.replaceProperty(process, "env", { TERM: "xterm" }));

test("a short run is silent", () => {
  expect(written(true, [10, 900])).toBe("");
  expect(written(false, [10, 9000])).toBe("");
});

test("a terminal gets one line, which is wiped at the end", () => {
  expect(written(true, [1000, 1010, 1200])).toBe(
    `\rchecking: 10% (1 of 10)\rchecking: 30% (3 of 10)\r${" ".repeat(23)}\r`,
  );
});

test("a log gets a whole line now and then", () => {
  expect(written(false, [10_000, 15_000, 20_000])).toBe("checking: 10% (1 of 10)\nchecking: 30% (3 of 10)\n");
});
