// Reads from the cluster of one named context. Nothing here writes.
import { UserError } from "../support/errors";
import { isJsonObject, type Json, type JsonObject, tryParseJson } from "../support/json";
import { once } from "../support/memo";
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
  /** Whether the server stores objects of this kind, which it does not for a review or a metric. */
  readonly isStored: boolean;
}

export interface Discovery {
  readonly kinds: ReadonlyMap<string, ServedKind>;
  /** The API groups whose aggregated API server does not respond. */
  readonly silentGroups: readonly string[];
}

/** A resource that the user may not read, or that the server failed to list. */
export interface Refusal {
  readonly group: string;
  readonly plural: string;
  readonly reason: string;
}

export interface ReadResult {
  readonly objects: readonly JsonObject[];
  readonly refusals: readonly Refusal[];
}

/** A live cluster, or a snapshot of one. */
export interface ClusterReader {
  /** How messages name it. */
  readonly name: string;
  discover(): Promise<Discovery>;
  /** Lists the objects in one namespace or, if none is given, in all. A label selector may narrow the result. */
  list(kinds: readonly ServedKind[], namespace?: string, selector?: string): Promise<ReadResult>;
  /** Gets those of the objects that exist. Each stub has an apiVersion, a kind, a name and perhaps a namespace. */
  find(stubs: readonly JsonObject[]): Promise<ReadResult>;
}

export const MAX_CONCURRENT_CALLS = 6;

/** A cluster can serve more kinds than fit on a command line. */
const MAX_KINDS_PER_CALL = 100;

const LOG_LINE = /^([IWE]\d{4} |Warning: )/;
const FORBIDDEN = /^Error from server \(Forbidden\): (([^\s.]+)\.?(\S*) (?:".*" )?is forbidden.*)/;
const UNSERVED_VERSION = /no matches for kind|^ensure CRDs are installed first/;
const RESOURCE_FAILURE = /^Error from server|the server doesn't have a resource type/;

export class Kubectl implements ClusterReader {
  readonly program: string;
  readonly name: string;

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
    this.name = `context ${context}`;
  }

  readonly discover: () => Promise<Discovery> = once(async () => {
    const { stdout, stderr } = await this.run(["api-resources", "--no-headers", "--output=wide"]);
    const rows = [...stdout.matchAll(/^(\S+) .*?(\S+) +(true|false) +(\S+)(.*)/gm)];
    if (rows.length === 0) throw this.failure(errorLines(stderr));
    const kinds = rows.map(([, plural = "", apiVersion = "", namespaced, kind = "", verbs = ""]): ServedKind => {
      const group = groupOf(apiVersion);
      return {
        key: group === "" ? kind : `${group}/${kind}`,
        group,
        plural,
        kind,
        apiVersion,
        namespaced: namespaced === "true",
        isStored: /\blist\b/.test(verbs) && /\bcreate\b/.test(verbs),
      };
    });
    const silent = errorLines(stderr).flatMap((line) => [...line.matchAll(/([\w.-]+)\/v\w+: /g)]);
    return { kinds: new Map(kinds.map((one) => [one.key, one])), silentGroups: silent.map(([, group = ""]) => group) };
  });

  async list(kinds: readonly ServedKind[], namespace?: string, selector?: string): Promise<ReadResult> {
    const [first, second] = kinds;
    if (!first) return joinResults([]);
    const inHalves = async (): Promise<ReadResult> => {
      const half = Math.ceil(kinds.length / 2);
      return joinResults([
        await this.list(kinds.slice(0, half), namespace, selector),
        await this.list(kinds.slice(half), namespace, selector),
      ]);
    };
    if (kinds.length > MAX_KINDS_PER_CALL) return inHalves();
    // A fully qualified name cannot be mistaken for another resource's.
    const names = kinds.map(
      ({ plural, apiVersion, group }) => `${plural}.${apiVersion.split("/").at(-1) ?? ""}.${group}`,
    );
    const scope = namespace === undefined ? "--all-namespaces" : `--namespace=${namespace}`;
    const narrowed = selector === undefined ? [] : [`--selector=${selector}`];
    const { failures, ...result } = await this.get([names.join(","), scope, ...narrowed]);
    if (failures.length === 0) return result;
    if (!failures.every((line) => RESOURCE_FAILURE.test(line))) throw this.failure(failures);
    // Such an error, as from a conversion webhook that is down, does not name its resource.
    if (second) return inHalves();
    const reason = `${names.join()} could not be listed: ${causeOf(failures)}`;
    return { objects: [], refusals: [{ group: first.group, plural: first.plural, reason }] };
  }

  async find(stubs: readonly JsonObject[]): Promise<ReadResult> {
    if (stubs.length === 0) return joinResults([]);
    const input = stubs.map((stub) => JSON.stringify(stub)).join("\n");
    const { failures, ...result } = await this.get(["--filename=-", "--ignore-not-found"], input);
    if (failures.length > 0) throw this.failure(failures);
    return result;
  }

  /** The document at a path such as /version, or undefined if the server gives none. */
  async document(path: string): Promise<Json | undefined> {
    const { status, stdout } = await this.run(["get", `--raw=${path}`]);
    return status === 0 ? tryParseJson(stdout) : undefined;
  }

  /** kubectl continues after a forbidden resource, and prints the objects that it could read. */
  private async get(args: readonly string[], input?: string): Promise<ReadResult & { failures: string[] }> {
    const { status, stdout, stderr } = await this.run(
      ["get", ...args, "--output=json", "--show-managed-fields"],
      input,
    );
    const errors = status === 0 ? [] : errorLines(stderr);
    if (status !== 0 && errors.length === 0) throw this.failure([]);
    const failures = errors.filter((line) => !FORBIDDEN.test(line) && !UNSERVED_VERSION.test(line));
    const refusals = errors.flatMap((line): Refusal[] => {
      const [, reason, plural = "", group = ""] = FORBIDDEN.exec(line) ?? [];
      return reason === undefined ? [] : [{ group, plural, reason }];
    });
    const printed = failures.length > 0 || stdout.trim() === "" ? null : (JSON.parse(stdout) as Json);
    const objects = isJsonObject(printed) && printed.kind !== "List" ? [printed] : arrayAt(printed, "items");
    return { objects: objects.filter(isJsonObject), refusals, failures };
  }

  private run(args: readonly string[], input?: string): Promise<RunResult> {
    // A user's kuberc could give `get` other defaults, such as a selector.
    const options = { input, env: { KUBERC: "off" } };
    return runProgram(this.program, [...args, `--context=${this.context}`, "--request-timeout=30s"], options);
  }

  private failure(errors: readonly string[]): UserError {
    return new UserError(`cannot read the cluster of the context "${this.context}": ${causeOf(errors)}`);
  }
}

export function joinResults(results: readonly ReadResult[]): ReadResult {
  return { objects: results.flatMap(({ objects }) => objects), refusals: results.flatMap(({ refusals }) => refusals) };
}

export function refusalOf({ group, plural }: ServedKind, { refusals }: ReadResult): Refusal | undefined {
  return refusals.find((refusal) => refusal.group === group && refusal.plural === plural);
}

function causeOf(errors: readonly string[]): string {
  return errors.join(" ").replace(/^error: /i, "") || "kubectl gave no cause";
}

function errorLines(stderr: string): string[] {
  return stderr.split(/\r?\n/).filter((line) => line.trim() !== "" && !LOG_LINE.test(line));
}
