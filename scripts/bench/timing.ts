// Times whole processes side by side.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { devNull } from "node:os";

export interface Job {
  readonly command: readonly [string, ...string[]];
  readonly cwd: string;
  /** Added to the environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** The exit status that shows that the work was done. Default: 0. */
  readonly status?: number;
  /** Runs before each iteration, and is not timed. */
  readonly beforeEach?: () => void;
}

/** Reading extra certificates can double the time that Node takes to start, which would flatter every ratio. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** The median seconds of each job. */
export function secondsOf(jobs: readonly Job[], iterations: number): number[] {
  return mediansOf(jobs, iterations, timed);
}

/** The jobs take turns, so that a change in the machine's load hits all alike. */
function mediansOf(jobs: readonly Job[], iterations: number, measure: (job: Job) => number): number[] {
  const times = Array.from({ length: iterations }, () => jobs.map(measure));
  return jobs.map((_, index) => median(times.map((iteration) => iteration[index] ?? NaN)));
}

/** The median seconds of CPU of each job, with those of the programs that it waits for. This needs Linux. */
export function cpuSecondsOf(jobs: readonly Job[], iterations: number): number[] {
  return mediansOf(jobs, iterations, ({ beforeEach, ...job }) => {
    beforeEach?.();
    const before = cpuSecondsOfChildren();
    timed(job);
    return cpuSecondsOfChildren() - before;
  });
}

function cpuSecondsOfChildren(): number {
  // These are `cutime` and `cstime`, in hundredths of a second.
  const [user = NaN, system = NaN] = readFileSync("/proc/self/stat", "utf8")
    .replace(/.*\) /, "")
    .split(" ")
    .slice(13)
    .map(Number);
  return (user + system) / 100;
}

export function timed({ command: [program, ...args], cwd, env, status = 0, beforeEach }: Job): number {
  beforeEach?.();
  const discarded = openSync(devNull, "w");
  const started = performance.now();
  const result = spawnSync(program, args, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    stdio: ["ignore", discarded, "pipe"],
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - started) / 1000;
  closeSync(discarded);
  if (result.error) throw result.error;
  if (result.status === status) return seconds;
  throw new Error(
    `${[program, ...args].join(" ")} ended with ${String(result.signal ?? result.status)}\n${String(result.stderr)}`,
  );
}

/** The most memory that a Node job held, in MiB. The job notes it in `file`. */
export function peakMebibytes({ command: [node, ...args], ...job }: Job, file: string): number {
  const hook = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)));`;
  timed({ ...job, command: [node, "--import", `data:text/javascript,${encodeURIComponent(hook)}`, ...args] });
  return Number(readFileSync(file, "utf8")) / 1024;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
