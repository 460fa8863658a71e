import { runRenderer } from "../../src/manifests/renderer";

test("a program that prints without end is stopped at the limit of a file", async () => {
  const flood = 'const text = "a".repeat(2 ** 20); (function more() { process.stdout.write(text, more); })()';
  await expect(runRenderer(process.execPath, ["-e", flood], {})).rejects.toThrow("larger than 128 MiB");
}, 120_000);
