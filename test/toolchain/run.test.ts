import { UserError } from "../../src/support/errors";
import { runProgram } from "../../src/toolchain";

const node = (code, args = [], options = {}) => runProgram(process.execPath, ["-e", code, ...args], options);

test("arguments reach the program untouched by a shell", async () => {
  const result = await node(
    "console.log(process.argv[1]); console.error(process.cwd()); process.exitCode = 3",
    ["$HOME *"],
    { cwd: __dirname },
  );
  expect(result).toEqual({ status: 3, stdout: "$HOME *\n", stderr: `${__dirname}\n` });
});

test("megabytes pass in and out, with no character split", async () => {
  const input = "€".repeat(3_000_000);
  const { stdout } = await node("process.stdin.pipe(process.stdout)", [], { input });
  expect(stdout === input).toBe(true);
});

test("a program may exit without reading its input", async () => {
  expect((await node("process.exit(4)", [], { input: "x".repeat(5_000_000) })).status).toBe(4);
});

test("a program that is killed does not look successful", async () => {
  expect((await node("process.kill(process.pid, 'SIGKILL')")).status).toBe(137);
});

test("a program that cannot be started is the user's error", async () => {
  await expect(runProgram(`${__dirname}/absent`, [])).rejects.toThrow(UserError);
});
