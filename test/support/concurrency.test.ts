import { setImmediate } from "node:timers/promises";
import { mapConcurrently } from "../../src/support/concurrency";

async function afterTurns(turns) {
  for (let turn = 0; turn < turns; turn++) await setImmediate();
}

test("results keep their order, and a slow item holds up no other", async () => {
  const finished = [];
  let [running, mostRunning] = [0, 0];
  const results = await mapConcurrently([9, 1, 2, 3], 2, async (turns) => {
    mostRunning = Math.max(mostRunning, ++running);
    await afterTurns(turns);
    running--;
    finished.push(turns);
    return turns * 10;
  });
  expect({ results, finished, mostRunning }).toEqual({
    results: [90, 10, 20, 30],
    finished: [1, 2, 3, 9],
    mostRunning: 2,
  });
});

test("a failure is passed on, and starts no further item", async () => {
  const started = [];
  const all = mapConcurrently([1, 3, 4, 5], 2, async (turns) => {
    started.push(turns);
    await afterTurns(turns);
    if (turns === 1) throw new Error("the first failed");
  });
  await expect(all).rejects.toThrow("the first failed");
  await afterTurns(10);
  expect(started).toEqual([1, 3]);
});
