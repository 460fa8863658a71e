// Generates the objects that the programs are evaluated on.
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../../src/support/json";
import type { Random } from "./random";
import { POD, type Subject } from "./subjects";
import { fraction, integer, smallInteger, text } from "./values";

const WRONG_VALUES: readonly Json[] = [null, null, "text", 7, 1.5, true, [], [1], {}, { a: [] }];

type Make = () => Json;

class InputWriter {
  constructor(
    private readonly random: Random,
    private readonly isAstral: boolean,
  ) {}

  private readonly text = (): string => text(this.random, this.isAstral);
  private readonly integer = (): number => integer(this.random);
  private readonly flag = (): boolean => this.random.chance(0.5);
  private readonly port = (): Json => (this.flag() ? this.text() : this.integer());

  private list(item: Make): Make {
    return () => this.random.several(0, 4, item);
  }

  private map(value: Make): Make {
    return () => Object.fromEntries(this.random.several(0, 4, () => [this.text(), value()] as const));
  }

  private object(required: Record<string, Make>, optional: Record<string, Make> = {}): () => JsonObject {
    const { random } = this;
    return () => ({
      ...Object.fromEntries(Object.entries(required).map(([key, make]) => [key, make()])),
      ...Object.fromEntries(
        Object.entries(optional).flatMap(([key, make]) =>
          random.chance(0.25) ? [] : [[key, random.chance(0.1) ? null : make()] as const],
        ),
      ),
    });
  }

  /** In a built-in kind, a null reads as the zero value. */
  private orNull(make: Make): Make {
    return () => (this.random.chance(0.08) ? null : make());
  }

  sample(): JsonObject {
    const { random, text, integer, flag } = this;
    const anything = (): Json =>
      random.pick([text, integer, flag, this.list(this.port), this.object({}, { a: this.port })])();
    const spec = this.object(
      {
        s: text,
        t: text,
        n: integer,
        k: () => smallInteger(random),
        big: () => random.pick([0, 2 ** 31, -(2 ** 31), 2 ** 32 + 1, 1e10]),
        x: () => (flag() ? fraction(random) : integer()),
        on: flag,
        words: this.list(text),
        counts: this.list(integer),
        labels: this.map(text),
        quotas: this.map(integer),
        items: this.list(this.object({ name: text }, { size: integer, tags: this.list(text), on: flag })),
      },
      {
        maybe: text,
        limit: integer,
        extras: this.list(text),
        port: this.port,
        anything,
        nested: this.object({}, { inner: this.object({}, { flag, text }) }),
      },
    );
    const metadata = this.object({ name: () => "sample" }, { labels: this.map(text) });
    return { apiVersion: "test.example/v1", kind: "Sample", metadata: metadata(), spec: spec() };
  }

  pod(): JsonObject {
    const { text, integer, flag } = this;
    const [texts, labels] = [this.list(this.orNull(text)), this.map(this.orNull(text))];
    const container = this.object(
      {},
      {
        name: text,
        image: text,
        args: texts,
        env: this.list(this.orNull(this.object({}, { name: text, value: text }))),
        ports: this.list(this.object({}, { containerPort: integer })),
        securityContext: this.object({}, { runAsUser: integer, privileged: flag }),
        livenessProbe: this.object({}, { httpGet: this.object({}, { port: this.port }) }),
      },
    );
    const containers = this.list(this.orNull(container));
    const spec = this.object(
      { containers: this.orNull(containers) },
      {
        initContainers: containers,
        nodeName: text,
        hostname: text,
        serviceAccountName: text,
        priority: integer,
        terminationGracePeriodSeconds: integer,
        hostNetwork: flag,
        nodeSelector: labels,
        dnsConfig: this.object({}, { searches: texts, nameservers: texts }),
        securityContext: this.object(
          {},
          { runAsUser: integer, runAsNonRoot: flag, supplementalGroups: this.list(this.orNull(integer)) },
        ),
      },
    );
    const metadata = this.object({ name: () => "pod" }, { labels, annotations: this.object({}, { note: text }) });
    const pod = { metadata: metadata(), spec: spec() };
    return this.random.chance(0.8)
      ? { apiVersion: "v1", kind: "Pod", ...pod }
      : { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec: { template: pod } };
  }

  /** Replaces one part, at any depth, by a value that probably has the wrong type. */
  spoiled(value: Json): Json {
    const { random } = this;
    const keys = isJsonArray(value) || isJsonObject(value) ? Object.keys(value) : [];
    if (keys.length === 0 || random.chance(0.15)) return random.pick(WRONG_VALUES);
    const chosen = random.pick(keys);
    const entries = Object.entries(value as JsonObject).map(
      ([key, part]) => [key, key === chosen ? this.spoiled(part ?? null) : part] as const,
    );
    return isJsonArray(value) ? entries.map(([, part]) => part ?? null) : Object.fromEntries(entries);
  }
}

export function generateInput(random: Random, subject: Subject, isAstral: boolean): JsonObject {
  const writer = new InputWriter(random, isAstral);
  const input = subject === POD ? writer.pod() : writer.sample();
  return random.chance(0.12) ? { ...input, spec: writer.spoiled(input.spec ?? null) } : input;
}
