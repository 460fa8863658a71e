// Inputs with their expected results, for Node and for the compiled engines.

/** [image, registry, repository, tag, digest] */
export const IMAGES = [
  ["nginx", "docker.io", "library/nginx", undefined, undefined],
  ["nginx:1.27", "docker.io", "library/nginx", "1.27", undefined],
  ["acme/press:v1.2", "docker.io", "acme/press", "v1.2", undefined],
  ["docker.io/nginx", "docker.io", "library/nginx", undefined, undefined],
  ["index.docker.io/library/nginx:1", "docker.io", "library/nginx", "1", undefined],
  ["depot.example/press", "depot.example", "press", undefined, undefined],
  ["depot:8443/a/b/press", "depot:8443", "a/b/press", undefined, undefined],
  ["depot:8443", "docker.io", "library/depot", "8443", undefined],
  ["depot.example", "docker.io", "library/depot.example", undefined, undefined],
  ["localhost/press", "localhost", "press", undefined, undefined],
  ["localhosts/press", "docker.io", "localhosts/press", undefined, undefined],
  ["Depot/press", "Depot", "press", undefined, undefined],
  ["acme/depot.example/press", "docker.io", "acme/depot.example/press", undefined, undefined],
  ["[fd00::1]:5000/press:2", "[fd00::1]:5000", "press", "2", undefined],
  ["press@sha256:0f1e", "docker.io", "library/press", undefined, "sha256:0f1e"],
  ["depot:8443/press:latest@sha256:0f1e", "depot:8443", "press", "latest", "sha256:0f1e"],
  ["${IMAGE}:latest", "docker.io", "library/${IMAGE}", "latest", undefined],
  ["press:@", "docker.io", "library/press", undefined, undefined],
] as const;

/** [glob, text, whether it fits] */
export const GLOBS = [
  ["", "", true],
  ["*", "", true],
  ["web", "web-1", false],
  ["team-*", "team-a/b.c", true],
  ["*.example", "a.example.org", false],
  ["ab*ba", "aba", false],
  ["a**b", "ab", true],
  ["*.example/*:v*", "depot.example/a/b:v1", true],
  ["*.example/*", "depot-example/a", false],
  ["a*b*a", "aba", true],
  ["a*ab*b", "aab", false],
  ["a?[b]", "ax[b]", false],
  ["(?<*[\\E*$^|+{1}", "(?<é[\\E\n$^|+{1}", true],
  ["a*b*c", "abc\n", false],
] as const;

/** [block, address or block, whether it lies within] */
export const BLOCKS = [
  ["10.0.0.0/8", "10.255.255.255", true],
  ["10.0.0.0/8", "11.0.0.0", false],
  ["10.1.2.3/31", "10.1.2.2", true],
  ["10.0.0.0/8", "010.001.2.3", true],
  ["10.0.0.0/8", "10.0.0.0/8", true],
  ["10.0.0.0/8", "10.0.0.0/7", false],
  ["0.0.0.0/0", "192.0.2.1", true],
  ["0.0.0.0/0", "::1", false],
  ["::/0", "192.0.2.1", false],
  ["10.0.0.0/8", "::ffff:10.1.2.3", true],
  ["::ffff:a00:0/104", "10.1.2.3", true],
  ["2001:db8::/33", "2001:DB8:7fff::1", true],
  ["2001:db8::/33", "2001:db8:8000::", false],
  ["::1/128", "0:0:0:0:0:0:0:1", true],
  ["10.0.0.0/33", "10.0.0.0", false],
  ["10.0.0.0", "10.0.0.0", false],
  ["0.0.0.0/0", "10.0.0.256", false],
  ["::/0", "1::2::3", false],
  ["::/0", "fe80::1%eth0", false],
] as const;

/** [duration, milliseconds] */
export const DURATIONS = [
  ["0", 0],
  ["-0s", 0],
  ["90s", 90_000],
  ["+1h30m", 5_400_000],
  ["-1.5h", -5_400_000],
  [".5s", 500],
  ["1.m", 60_000],
  ["1m1ms", 60_001],
  ["1ns", 1],
  ["400us300µs300μs", 1],
  ["0.1ns", 0],
  ["87600h", 315_360_000_000],
  ["9223372036854775807ns", 9_223_372_036_855],
  ...["2562048h", "", "5", "s", ".s", "1d", "1 s", "1H", "1s-1s", "1e3s", "1h30"].map(
    (text) => [text, undefined] as const,
  ),
] as const;

/** [value, total, rounded up, rounded down] */
export const SHARES = [
  [3, 10, 3, 3],
  ["25%", 10, 3, 2],
  ["7%", 100, 7, 7],
  ["0%", 10, 0, 0],
  ["150%", 3, 5, 4],
  ["25%", 0, 0, 0],
  ...["3", "%", "2.5%", "-5%", "5% "].map((text) => [text, 10, undefined, undefined] as const),
] as const;

/** [amount, as units, as thousandths] */
export const AMOUNTS = [
  [0, "0", "0"],
  [1500, "1500", "1500m"],
  [2000, "2k", "2"],
  [-2048, "-2Ki", "-2048m"],
  [1536 * 2 ** 20, "1536Mi", "1610612736m"],
  [2e9, "2G", "2000000"],
  [7 * 2 ** 50, "7Pi", "7881299347898368m"],
  [Number.MAX_SAFE_INTEGER, "9007199254740991", "9007199254740991m"],
] as const;

const term = (key, operator, values = undefined) => ({ matchExpressions: [{ key, operator, values }] });

export const LABELS = { app: "web", blank: "" };

/** [selector, whether it selects `LABELS`] */
export const SELECTORS = [
  [{}, true],
  [{ matchLabels: { app: "web", blank: "" } }, true],
  [{ matchLabels: { app: "web", tier: "" } }, false],
  [term("app", "In", ["db", "web"]), true],
  [term("app", "In"), false],
  [term("tier", "In", [""]), false],
  [term("app", "NotIn", ["web"]), false],
  [term("app", "NotIn", ["db"]), true],
  [term("tier", "NotIn", ["web"]), true],
  [term("blank", "Exists"), true],
  [term("constructor", "Exists"), false],
  [term("app", "DoesNotExist"), false],
  [term("tier", "DoesNotExist"), true],
  [term("app", "in", ["web"]), false],
  [{ matchLabels: { app: "db" }, ...term("app", "Exists") }, false],
] as const;

const asking =
  (resource) =>
  (request, limit = undefined) => ({
    name: "app",
    resources: {
      requests: request === undefined ? {} : { [resource]: request },
      limits: limit === undefined ? {} : { [resource]: limit },
    },
  });
const [cpu, memory, gpu] = ["cpu", "memory", "example.com/gpu"].map(asking);
const sidecar = (container) => ({ ...container, restartPolicy: "Always" });
const BARE = { name: "bare" };

/** [title, spec, resource, effective request, effective limit] */
export const PODS = [
  ["containers add up", { containers: [cpu(".5", 1), cpu("250m", 1)] }, "cpu", "750m", "2"],
  ["a limit is a request", { containers: [memory(undefined, "1.5Gi")] }, "memory", "1536Mi", "1536Mi"],
  ["nothing is set", { containers: [BARE] }, "cpu", "0", undefined],
  ["one container is unbounded", { containers: [cpu(1, 1), BARE] }, "cpu", "1", undefined],
  ["a limit of zero is none", { containers: [cpu(0, 0)] }, "cpu", "0", undefined],
  ["no device without a limit", { containers: [gpu(undefined, 2), BARE] }, "example.com/gpu", "2", "2"],
  ["init containers take turns", { initContainers: [cpu(3, 3), cpu(2, 4)], containers: [cpu(1, 1)] }, "cpu", "3", "4"],
  [
    "a sidecar comes first",
    { initContainers: [sidecar(cpu(1, 1)), cpu(3, 3)], containers: [cpu(1, 5)] },
    "cpu",
    "4",
    "6",
  ],
  [
    "a sidecar comes last",
    { initContainers: [cpu(3, 3), sidecar(cpu(1, 1))], containers: [cpu(1, 1)] },
    "cpu",
    "3",
    "3",
  ],
  ["overhead is added", { overhead: { cpu: "100m" }, containers: [cpu(1, 2)] }, "cpu", "1100m", "2100m"],
  ["ephemeral containers are free", { containers: [cpu(1, 2)], ephemeralContainers: [BARE] }, "cpu", "1", "2"],
  ["the Pod's own amounts win", { ...cpu(2, 3), overhead: { cpu: 1 }, containers: [cpu(1), BARE] }, "cpu", "3", "4"],
  ["the Pod's request is its containers'", { ...cpu(undefined, 3), containers: [cpu(1)] }, "cpu", "1", "3"],
  ["the Pod's request is its limit", { ...cpu(undefined, 3), containers: [BARE] }, "cpu", "3", "3"],
  ["terabytes stay exact", { containers: [memory("9Ti", "9Ti"), memory("1Ti", "1Ti")] }, "memory", "10Ti", "10Ti"],
] as const;
