// Usage: npm run script server-profiles [probe VERSION]
// Writes src/kubernetes/profiles/data/ from a throw-away API server of each modelled version. Needs openssl.
// With `probe`, compares the enums and required fields that we enforce with one server's, and writes nothing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_PROFILE, MODELLED_PROFILES } from "../src/kubernetes/profiles";
import type { StockApis } from "../src/kubernetes/profiles/apis";
import type { Struct, Structs } from "../src/kubernetes/profiles/structs";
import { packageRoot } from "../src/support/package-root";
import { installApiServer, withApiServer } from "../src/toolchain/test-server";
import { historyText } from "./server-profiles/history";
import { withOmitEmpty } from "./server-profiles/omit-empty";
import { probeRules } from "./server-profiles/probe";
import { readFeatureGates, readKinds, readOpenApi, readRelease, readRoles } from "./server-profiles/reading";

const FOLDER = join(packageRoot, "src", "kubernetes", "profiles", "data");
const EVERYTHING_ON = ["--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true"];

interface ServerData {
  readonly apis: StockApis;
  readonly structs: Structs;
  readonly roles: object;
}

async function readServer(version: string): Promise<ServerData> {
  await installApiServer(version, console.error);
  const everything = await withApiServer(readKinds, { version, flags: EVERYTHING_ON });
  return withApiServer(
    async (server) => {
      const [release, featureGates, roles] = await Promise.all([
        readRelease(server),
        readFeatureGates(server),
        readRoles(server),
      ]);
      const { served, structs } = await withOmitEmpty(await readOpenApi(server), server);
      const offByDefault = Object.entries(everything).filter(([apiVersion]) => !(apiVersion in served));
      console.log(`Kubernetes ${release} has ${Object.keys(structs).length} structs`);
      return {
        apis: { release, featureGates, served, offByDefault: Object.fromEntries(offByDefault) },
        structs,
        roles,
      };
    },
    { version },
  );
}

/** Each release describes more of the defaults that earlier ones had all along. */
function withLaterDefaults(structs: Structs, later: Structs): Structs {
  const completed = Object.entries(structs).map(([type, struct]): [string, Struct] => {
    const fields = Object.entries(struct).map(
      ([key, field]) => [key, { ...field, default: field.default ?? later[type]?.[key]?.default }] as const,
    );
    return [type, Object.fromEntries(fields)];
  });
  return Object.fromEntries(completed);
}

/** `all` is newest first. A gate is off before it exists, and stays as it last was once it is removed. */
function gatesThatVary(all: readonly StockApis["featureGates"][], index: number): Record<string, boolean> {
  const isOn = (gate: string, at: number): boolean => all.slice(at).find((gates) => gate in gates)?.[gate] ?? false;
  const names = [...new Set(all.flatMap((gates) => Object.keys(gates)))].sort();
  const varying = names.filter((gate) => all.some((_, at) => !isOn(gate, at)));
  return Object.fromEntries(varying.map((gate) => [gate, isOn(gate, index)]));
}

async function write(): Promise<void> {
  const servers = new Map<string, ServerData>();
  let later: Structs = {};
  for (const { version } of MODELLED_PROFILES.toReversed()) {
    const data = await readServer(version);
    later = withLaterDefaults(data.structs, later);
    servers.set(version, { ...data, structs: later });
  }
  const gates = [...servers.values()].map(({ apis }) => apis.featureGates);
  const writeHistory = (name: string, levels: number, partOf: (data: ServerData, index: number) => object): void => {
    const parts = [...servers].map(([version, data], index) => [version, partOf(data, index)] as const);
    writeFileSync(join(FOLDER, name), historyText(new Map(parts), levels));
  };
  writeHistory("apis.json", 4, ({ apis }, index) => ({ ...apis, featureGates: gatesThatVary(gates, index) }));
  writeHistory("structs.json", 3, ({ structs }) => structs);
  writeHistory("roles.json", 2, ({ roles }) => roles);
}

async function probe(version = DEFAULT_PROFILE.version): Promise<void> {
  const profile = MODELLED_PROFILES.find((one) => one.version === version);
  if (!profile) throw new Error(`Kubernetes ${version} is not modelled`);
  await installApiServer(version, console.error);
  const { probes, disagreements } = await withApiServer((server) => probeRules(server, profile), { version });
  console.log([...disagreements, `${probes} probes; fields on which we differ: ${disagreements.length}`].join("\n"));
  process.exitCode = disagreements.length === 0 ? 0 : 1;
}

const [mode, version] = process.argv.slice(2);
void (mode === "probe" ? probe(version) : write());
