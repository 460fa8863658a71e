// Generates whole manifests, admission requests and cluster objects.
import type { CompiledPolicy } from "../../../model/policy";
import { isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { BUILT_IN_KINDS, groupAndKind, WORKLOAD_KINDS } from "../../../kubernetes/kinds";
import { podPathOf } from "../../../kubernetes/pods";
import { groupOf, reviewOf } from "../../../kubernetes/review";
import type { Lookup } from "../../../engines/reference/trace";
import { type Random, weighted } from "./random";
import { documentRoots, lookupReads } from "./roots";
import { edited, type Sample } from "./sample";
import { deepMerge, withPart } from "./trees";
import type { ValueGenerator } from "./values";
import type { Vocabulary } from "./vocabulary";

const NAMES = ["a", "b", "web"] as const;
const OPERATIONS = ["CREATE", "UPDATE", "DELETE"] as const;

export class DocumentGenerator {
  constructor(
    private readonly policy: CompiledPolicy,
    private readonly random: Random,
    private readonly values: ValueGenerator,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** An input made from the policy's types alone. Its cluster is empty. */
  fresh(): Sample {
    const { policy, random } = this;
    const kind = this.objectKind();
    const typeMeta = this.typeMeta(kind);
    const namespace = random.pick<string>(["default", "a"]);
    const metadata = { name: random.pick(NAMES), ...(random.percent(70) ? { namespace } : {}) };
    const pod = withPart({ metadata }, [...(podPathOf(kind) ?? []), "spec"], {});
    const bare = { ...typeMeta, ...(isJsonObject(pod) ? pod : {}) };
    const { document } = this.withGeneratedFields({ document: bare, cluster: [] });
    // A policy for one kind would not run at all if the generated fields replaced the kind or the group.
    const object = policy.match.includes("*") && random.percent(50) ? document : { ...document, ...typeMeta };
    const needsRequest =
      !policy.operations.includes("CREATE") ||
      policy.programs.some(({ reads }) => reads.has("oldObject") || reads.has("userInfo"));
    const sample = { document: object, cluster: [] };
    return random.percent(needsRequest ? 85 : 15) ? this.asRequest(sample) : sample;
  }

  /** The same object in a new AdmissionReview. */
  asRequest(sample: Sample): Sample {
    const { policy, random } = this;
    const object = reviewOf(sample.document)?.subject ?? {};
    const operation = (random.percent(90) ? random.pick(policy.operations) : undefined) ?? random.pick(OPERATIONS);
    const subResource = random.percent(30) ? random.pick(this.vocabulary.of("subResource").strings) : undefined;
    const kind = { group: groupOf(stringAt(object, "apiVersion") ?? ""), kind: object.kind ?? null };
    const request: JsonObject = {
      operation,
      ...(random.percent(80) ? { kind } : {}),
      ...(random.percent(50) ? { namespace: stringAt(object, "metadata", "namespace") ?? "b" } : {}),
      ...(subResource === undefined ? {} : { subResource }),
      object: operation === "DELETE" ? null : object,
      oldObject: operation === "DELETE" ? object : operation === "UPDATE" ? this.oldObjectFor(object) : null,
      userInfo: this.userInfo(),
    };
    return { ...sample, document: { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request } };
  }

  /** An object that the lookup would find. */
  clusterObject({ kind, name, namespace }: Lookup): JsonObject {
    const { random, values } = this;
    const body = lookupReads(this.policy, kind).reduce<Json>(
      (sum, reads) => deepMerge(sum, values.object(reads, "")),
      {},
    );
    const objectNamespace = namespace ?? (name === undefined ? random.pick(["default", "a", null]) : null);
    const metadata = {
      name: name ?? random.pick(NAMES),
      ...(objectNamespace === null ? {} : { namespace: objectNamespace }),
    };
    const object = deepMerge(body, { metadata });
    return { ...this.typeMeta(kind), ...(isJsonObject(object) ? object : {}), ...this.typeMeta(kind) };
  }

  private withGeneratedFields(sample: Sample): Sample {
    return documentRoots(this.policy, sample).reduce(
      (sum, { path, reads }) => edited(sum, path, deepMerge(valueAt(sum, ...path), this.values.object(reads, ""))),
      sample,
    );
  }

  /** Also covers the updates that have special rules: a kept template, a removed finalizer and an added container. */
  private oldObjectFor(object: JsonObject): Json {
    const templatePath = podPathOf(reviewOf(object)?.kind ?? "") ?? [];
    const withOtherTemplate = (): Json => withPart(object, [...templatePath, "spec", "hostname"], "old") ?? null;
    return this.random.oneOf<Json>(
      weighted(4, templatePath.length > 0 ? withOtherTemplate : (): Json => object),
      weighted(2, () => object),
      weighted(1, () => null),
      weighted(1, () => withPart(object, ["metadata", "finalizers"], ["example.com/keep"])),
      weighted(1, () => withPart(object, ["spec", "ephemeralContainers"], undefined)),
    );
  }

  private userInfo(): Json {
    const reads = this.random.pick(this.policy.programs)?.reads.get("userInfo");
    return reads ? this.values.wellTyped(reads, "userInfo") : { username: "a" };
  }

  private objectKind(): string {
    const { random } = this;
    const matched = random.pick(this.policy.match) ?? "*";
    if (matched === "Pod") return (random.percent(50) ? random.pick(Object.keys(WORKLOAD_KINDS)) : undefined) ?? "Pod";
    if (matched !== "*") return matched;
    const [kinds, { strings }] = [Object.keys(BUILT_IN_KINDS), this.vocabulary.all];
    const named = kinds.filter((kind) => strings.includes(groupAndKind(kind).kind));
    return random.pick(random.percent(70) ? named : kinds) ?? "example.com/Widget";
  }

  private typeMeta(key: string): JsonObject {
    const { group, kind } = groupAndKind(key);
    const version = BUILT_IN_KINDS[key]?.version ?? "v1";
    return { apiVersion: group === "" ? version : `${group}/${version}`, kind };
  }
}
