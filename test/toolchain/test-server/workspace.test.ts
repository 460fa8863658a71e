import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { buildSync } from "esbuild";

// The owner runs a program that holds a connection to the test. The connection closes when the program ends.
const owner = buildSync({
  stdin: {
    resolveDir: join(__dirname, "../../../src/toolchain/test-server"),
    contents: `
      const workspace = new (require("./workspace").Workspace)();
      workspace.run("held", process.execPath, ["-e", 'require("net").connect(' + process.argv[1] + ', "127.0.0.1")']);
      process.stdin.on("data", () => { throw new Error("crash"); });
      process.stdout.write(workspace.path());`,
  },
  bundle: true,
  platform: "node",
  write: false,
}).outputFiles[0].text;

test.each([
  ["SIGINT", (child) => child.kill("SIGINT"), [null, "SIGINT"]],
  ["SIGTERM", (child) => child.kill("SIGTERM"), [null, "SIGTERM"]],
  ["a crash", (child) => child.stdin.write("\n"), [1, null]],
])("%s ends the programs and removes the folder", async (_, end, exit) => {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const child = spawn(process.execPath, ["-e", owner, String(listener.address().port)]);
  const [[folder], [held]] = await Promise.all([once(child.stdout, "data"), once(listener, "connection")]);
  listener.close();
  expect(existsSync(folder.toString())).toBe(true);

  end(child);
  const [ending] = await Promise.all([once(child, "exit"), once(held.resume(), "close")]);
  expect(ending).toEqual(exit);
  expect(existsSync(folder.toString())).toBe(false);
});
