// A tour that is also a check: it builds, compares the engines, and follows the GPU example from broken to fixed.
import { gatewright } from "./command-line";

interface Step {
  readonly title: string;
  readonly args: readonly string[];
  /** The policies that must deny. A crash has the same exit status, but names none. If absent, the step must pass. */
  readonly deniedBy?: readonly string[];
}

function checkExample(path: string): string[] {
  return [
    "check",
    `examples/gpu/${path}`,
    "--cluster",
    "examples/gpu/cluster",
    "--config",
    "examples/gpu/gatewright.yaml",
  ];
}

const STEPS: readonly Step[] = [
  { title: "Compile the policies to Rego, Gatekeeper templates and Wasm", args: ["build"] },
  { title: "Run the GPU policies' fixtures on every engine", args: ["parity", "--only", "gpu"] },
  {
    title: "The Deployment that the API server refused",
    args: checkExample("broken/deployment.yaml"),
    deniedBy: ["gpu-resource-name"],
  },
  {
    title: "With the name fixed it is accepted, but starts no Pods",
    args: checkExample("broken/deployment-mixed.yaml"),
    deniedBy: ["gpu-mixed-containers"],
  },
  { title: "The usual advice does not work", args: checkExample("advised"), deniedBy: ["gpu-pod-level"] },
  { title: "The fix passes", args: checkExample("fixed") },
];

async function runStep({ title, args, deniedBy = [] }: Step): Promise<boolean> {
  console.log(`\n== ${title}\n$ gatewright ${args.join(" ")}\n`);
  const { status, stdout, stderr } = await gatewright(args);
  process.stderr.write(stderr);
  process.stdout.write(stdout);
  return status === (deniedBy.length > 0 ? 1 : 0) && deniedBy.every((policy) => stdout.includes(`deny[${policy}]`));
}

async function tour(): Promise<number> {
  for (const step of STEPS) {
    if (await runStep(step)) continue;
    console.error(
      `\nThis step should have ${step.deniedBy ? `been denied by ${step.deniedBy.join(", ")}` : "passed"}.`,
    );
    return 1;
  }
  console.log("\nThe engines agree, the broken manifests are denied, and the fixed ones pass.");
  return 0;
}

void tour().then((status) => (process.exitCode = status));
