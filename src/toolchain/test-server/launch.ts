// The command lines of etcd and kube-apiserver.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { UserError } from "../../support/errors";
import { findProgramPreferringPinned, type ProgramName, requireProgram, variableFor } from "..";
import { LOOPBACK } from "./connection";
import type { Workspace } from "./workspace";

export interface Launched {
  readonly port: number;
  readonly pid: number;
  /** The server makes its own certificate, and writes it here as it starts. */
  readonly certificatePath: string;
}

/** Starts both programs without waiting for them. `token` is the bearer token of an administrator. */
export async function launch(
  workspace: Workspace,
  token: string,
  version: string,
  flags: readonly string[],
): Promise<Launched> {
  const [apiServer, etcd] = [locate("kube-apiserver", version), locate("etcd")];
  const [port, clientPort, peerPort] = await Promise.all([freePort(), freePort(), freePort()]);
  const [clientUrl, peerUrl] = [`http://${LOOPBACK}:${clientPort}`, `http://${LOOPBACK}:${peerPort}`];

  const etcdFlags = [
    `--data-dir=${workspace.path("etcd")}`,
    "--unsafe-no-fsync",
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
  ];
  // etcd 3.4 runs on Arm only when told to.
  workspace.run("etcd", etcd, etcdFlags, process.arch === "arm64" ? { ETCD_UNSUPPORTED_ARCH: "arm64" } : {});

  const signingKey = workspace.write("service-accounts.key", newPrivateKey());
  const pid = workspace.run("kube-apiserver", apiServer, [
    `--etcd-servers=${clientUrl}`,
    `--bind-address=${LOOPBACK}`,
    `--secure-port=${port}`,
    `--cert-dir=${workspace.path("tls")}`,
    `--advertise-address=${LOOPBACK}`,
    // The reconciler cannot publish a loopback address.
    "--endpoint-reconciler-type=none",
    `--token-auth-file=${workspace.write("tokens.csv", `${token},admin,admin,system:masters\n`)}`,
    "--anonymous-auth=false",
    "--authorization-mode=RBAC",
    `--service-account-issuer=https://${LOOPBACK}:${port}`,
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
    "--service-cluster-ip-range=10.96.0.0/16",
    // Most clusters set this. Without it, a privileged Pod is invalid whatever Pod Security allows.
    "--allow-privileged=true",
    // No controller gives a namespace its default ServiceAccount, so this plugin would refuse every Pod.
    ...(flags.some(enablesServiceAccounts) ? [] : ["--disable-admission-plugins=ServiceAccount"]),
    ...flags,
  ]);
  return { port, pid, certificatePath: workspace.path("tls", "apiserver.crt") };
}

function enablesServiceAccounts(flag: string): boolean {
  return /^--enable-admission-plugins=.*\bServiceAccount\b/.test(flag);
}

/** Installs whichever of the two programs is missing. `version` is such as "1.31". */
export async function installApiServer(version: string, notify: (line: string) => void): Promise<void> {
  await requireProgram("kube-apiserver", notify, `${version}.0`);
  await requireProgram("etcd", notify);
}

function locate(name: ProgramName, version?: string): string {
  const path = findProgramPreferringPinned(name, version && `${version}.0`);
  if (path !== undefined) return path;
  throw new UserError(
    `A local API server needs ${version ? `${name} ${version}` : name}, and no suitable copy is in the cache or on PATH. ` +
      `Put one on PATH, or name it in ${variableFor(name)}.`,
  );
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function newPrivateKey(): string {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  return privateKey.export({ type: "sec1", format: "pem" }).toString();
}
