import { CommanderError } from "commander";
import { EXIT, formatOptionsFor, tell } from "../commands/shared/terminal";
import { CompileError } from "../project/sources/compile-error";
import { formatDiagnostics } from "../report/diagnostics";
import { reasonOf, UserError } from "../support/errors";
import { commandLine } from "./commands";

function printError(error: unknown): void {
  if (error instanceof CompileError) {
    process.stderr.write(formatDiagnostics(error.diagnostics, formatOptionsFor(process.stderr)));
  } else if (error instanceof UserError || (error instanceof Error && "syscall" in error)) {
    tell(`error: ${error.message}`);
  } else if (process.env.GATEWRIGHT_DEBUG) {
    console.error(error);
  } else {
    tell(`internal error: ${reasonOf(error)}\nThis is a bug in gatewright. GATEWRIGHT_DEBUG=1 shows where.`);
  }
}

function fail(error: unknown): void {
  // commander has printed its own message, or the help that was asked for.
  if (!(error instanceof CommanderError)) printError(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.couldNotRun;
}

// A reader that closes the pipe early, such as `head`, does not change the exit status. Any other write error does.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
});
process.stderr.on("error", () => undefined);

// Until a command sets the exit status, an early end of the process must not look like a pass.
process.exitCode = EXIT.couldNotRun;
commandLine().parseAsync().catch(fail);
