// Reads from the cluster of one named context. Nothing here writes.
import { UserError } from "../support/errors";
import { isJsonObject, type Json, type JsonObject } from "../support/json";
import { arrayAt, groupOf } from "../kubernetes/review";
import { findProgram, runProgram, type RunResult, variableFor } from ".";

export interface ServedKind {
  /** "group/Kind", or "Kind" in the core group. */
  readonly key: string;
  readonly group: string;
  readonly plural: string;
  readonly kind: string;
  /** The version that the server prefers. */
  readonly apiVersion: string;
  readonly namespaced: boolean;
}

export interface Discovery {
  readonly kinds: ReadonlyMap<string, ServedKind>;
  /** The API groups whose aggregated API server does not respond. */
  readonly silentGroups: readonly string[];
}

/** A resource that the user may not read. */
export interface ForbiddenResource {
  readonly group: string;
  readonly plural: string;
  readonly reason: string;
}

export interface ReadResult {
  readonly objects: readonly JsonObject[];
  readonly refusals: readonly ForbiddenResource[];
}

const LOG_LINE = /^([IWE]\d{4} |Warning: )/;
const FORBIDDEN = /^Error from server \(Forbidden\): (([^\s.]+)\.?(\S*) (?:".*" )?is forbidden.*)/;
const UNSERVED_VERSION = /no matches for kind|^ensure CRDs are installed first/;

export class Kubectl {
  readonly program: string;

  constructor(private readonly context: string) {
    // kubectl would treat an empty name as its current context.
    if (context.trim() === "") throw new UserError("--context needs the name of a context");
    const program = findProgram("kubectl");
    if (program === undefined) {
      throw new UserError(
        "--context needs kubectl, and no suitable copy is on PATH; " +
          `install it (https://kubernetes.io/docs/tasks/tools/), or name a copy in ${variableFor("kubectl")}`,
      );
    }
    this.program = program;
  }

  async discover(): Promise<Discovery> {
    const { stdout, stderr } = await this.run(["api-resources", "--no-headers"]);
    const rows = [...stdout.matchAll(/^(\S+) .*?(\S+) +(true|false) +(\S+)/gm)];
    if (rows.length === 0) throw this.failure(errorLines(stderr));
    const kinds = rows.map(([, plural = "", apiVersion = "", namespaced, kind = ""]): ServedKind => {
      const group = groupOf(apiVersion);
      return {
        key: group === "" ? kind : `${group}/${kind}`,
        group,
        plural,
        kind,
        apiVersion,
        namespaced: namespaced === "true",
      };
    });
    const silent = errorLines(stderr).flatMap((line) => [...line.matchAll(/([\w.-]+)\/v\w+: /g)]);
    return { kinds: new Map(kinds.map((one) => [one.key, one])), silentGroups: silent.map(([, group = ""]) => group) };
  }

  /** Lists the objects in one namespace or, if none is given, in all. */
  async list(kinds: readonly ServedKind[], namespace?: string): Promise<ReadResult> {
    if (kinds.length === 0) return { objects: [], refusals: [] };
    // A fully qualified name cannot be mistaken for another resource's.
    const names = kinds.map(
      ({ plural, apiVersion, group }) => `${plural}.${apiVersion.split("/").at(-1) ?? ""}.${group}`,
    );
    return this.get([names.join(","), namespace === undefined ? "--all-namespaces" : `--namespace=${namespace}`]);
  }

  /** Gets those of the objects that exist. Each stub has an apiVersion, a kind, a name and perhaps a namespace. */
  async find(stubs: readonly JsonObject[]): Promise<ReadResult> {
    if (stubs.length === 0) return { objects: [], refusals: [] };
    return this.get(["--filename=-", "--ignore-not-found"], stubs.map((stub) => JSON.stringify(stub)).join("\n"));
  }

  /** kubectl continues after a forbidden resource, and prints the objects that it could read. */
  private async get(args: readonly string[], input?: string): Promise<ReadResult> {
    const { status, stdout, stderr } = await this.run(["get", ...args, "--output=json"], input);
    const errors = status === 0 ? [] : errorLines(stderr);
    const unexpected = errors.filter((line) => !FORBIDDEN.test(line) && !UNSERVED_VERSION.test(line));
    if (unexpected.length > 0 || (status !== 0 && errors.length === 0)) throw this.failure(unexpected);
    const refusals = errors.flatMap((line): ForbiddenResource[] => {
      const [, reason, plural = "", group = ""] = FORBIDDEN.exec(line) ?? [];
      return reason === undefined ? [] : [{ group, plural, reason }];
    });
    const printed = stdout.trim() === "" ? null : (JSON.parse(stdout) as Json);
    const objects = isJsonObject(printed) && printed.kind !== "List" ? [printed] : arrayAt(printed, "items");
    return { objects: objects.filter(isJsonObject), refusals };
  }

  private run(args: readonly string[], input?: string): Promise<RunResult> {
    // A user's kuberc could give `get` other defaults, such as a selector.
    const options = { input, env: { KUBERC: "off" } };
    return runProgram(this.program, [...args, `--context=${this.context}`, "--request-timeout=30s"], options);
  }

  private failure(errors: readonly string[]): UserError {
    const cause = errors.join(" ").replace(/^error: /i, "") || "kubectl gave no cause";
    return new UserError(`cannot read the cluster of the context "${this.context}": ${cause}`);
  }
}

function errorLines(stderr: string): string[] {
  return stderr.split(/\r?\n/).filter((line) => line.trim() !== "" && !LOG_LINE.test(line));
}
