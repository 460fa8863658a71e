// The expressions of the generated mutations. Many of them fail, or give an invalid object, for some of the objects.
import type { Kind } from "./objects";

function patch(...operations: string[]): string {
  return `[${operations.map((fields) => `JSONPatch{${fields}}`).join(", ")}]`;
}

/** An apply configuration that sets `fields` in the struct at `path`. */
function within(path: string, fields: string): string {
  const steps = path.split(".");
  const inner = steps.reduceRight(
    (body, step, depth) => `${step}: Object.${steps.slice(0, depth + 1).join(".")}{${body}}`,
    fields,
  );
  return `Object{${inner}}`;
}

function ofPod(path: string): string[] {
  const [type, pointer] = [`Object.${path}`, `/${path.replaceAll(".", "/")}`];
  const containers = (...all: string[]): string =>
    within(path, `containers: [${all.map((fields) => `${type}.containers{${fields}}`).join(", ")}]`);
  const env = (...names: string[]): string =>
    `name: 'a', env: [${names.map((name) => `${type}.containers.env{name: '${name}', value: '2'}`).join(", ")}]`;
  const privileged = (value: boolean): string =>
    `securityContext: ${type}.containers.securityContext{privileged: ${value}}`;
  return [
    containers("name: 'proxy', image: 'proxy:1'"),
    containers("name: 'proxy', image: 'proxy'", "name: 'b', stdin: true"),
    containers("name: 'b', image: 'b:2'", "name: 'proxy', image: 'proxy:1'", "name: 'a'"),
    containers(`name: 'proxy', image: 'proxy:1', ${privileged(true)}`),
    containers("image: 'nameless'"),
    containers("name: 'a', args: ['-v']"),
    containers("name: 'a', imagePullPolicy: 'Sometimes'"),
    containers(env("D", "B")),
    containers(env("E", "A", "C")),
    containers(`name: 'a', ports: [${type}.containers.ports{containerPort: 80, name: 'web'}]`),
    containers(`name: 'a', resources: ${type}.containers.resources{limits: {'cpu': '4000m'}}`),
    containers(`name: 'a', resources: ${type}.containers.resources{limits: {'cpu': 'much'}}`),
    within(path, `containers: variables.containers.map(c, ${type}.containers{name: c.name, ${privileged(false)}})`),
    within(path, `initContainers: [${type}.initContainers{name: 'mesh', image: 'mesh:1', restartPolicy: 'Always'}]`),
    within(path, `volumes: [${type}.volumes{name: 'scratch'}]`),
    within(path, `tolerations: [${type}.tolerations{key: 'gpu', operator: 'Exists'}]`),
    within(path, "nodeSelector: {'pool': 'a'}"),
    within(path, "hostNetwork: false"),
    within(path, "priorityClassName: 'high'"),
    within(`${path}.securityContext`, "runAsNonRoot: true, runAsUser: 1000"),
    patch(`op: 'add', path: '${pointer}/containers/0', value: ${type}.containers{name: 'first', image: 'first'}`),
    patch(`op: 'add', path: '${pointer}/tolerations/-', value: ${type}.tolerations{key: 'gpu', operator: 'Exists'}`),
    patch(`op: 'add', path: '${pointer}/containers/1/args', value: ['-v']`),
    patch(`op: 'replace', path: '${pointer}/containers/-1/image', value: 'mirror.example/' + variables.images[0]`),
    patch(`op: 'replace', path: '${pointer}/containers/0/workingDir', value: '/tmp'`),
    patch(
      `op: 'remove', path: '${pointer}/containers/0/imagePullPolicy'`,
      `op: 'replace', path: '${pointer}/containers/0/image', value: 'app:2'`,
    ),
    patch(`op: 'remove', path: '${pointer}/containers/0'`),
    patch(`op: 'remove', path: '${pointer}/containers/0/securityContext'`),
    patch(`op: 'move', from: '${pointer}/containers/0', path: '${pointer}/containers/-'`),
    patch(`op: 'copy', from: '${pointer}/containers/0/env', path: '${pointer}/containers/1/env'`),
    patch(`op: 'add', path: '${pointer}/hostPID', value: true`),
    patch(`op: 'add', path: '${pointer}/hostPid', value: true`),
    patch(`op: 'add', path: '${pointer}/containers/0/volumeMounts', value: [{'name': 'scratch', 'mountPath': '/tmp'}]`),
  ];
}

export const MUTATIONS_OF_ANY: readonly string[] = [
  within("metadata", "labels: {'added': 'yes'}"),
  within("metadata", "labels: {'team': 'a'}"),
  within("metadata", "labels: {'team': 'not valid'}"),
  within("metadata", "labels: {'team': null}"),
  within("metadata", "labels: {'tier': string(namespaceObject.metadata.labels.tier)}"),
  within("metadata", "annotations: {'by': request.userInfo.username, 'on': request.operation}"),
  within("metadata", "annotations: {'was': oldObject == null ? 'new' : string(oldObject.metadata.labels.team)}"),
  within("metadata", "annotations: {'count': string(object.metadata.?annotations.?count.orValue('')) + 'i'}"),
  within("metadata", "annotations: {'may': string(authorizer.requestResource.check('delete').allowed())}"),
  within("metadata", "finalizers: ['example.com/a', 'example.com/c']"),
  "Object{metadata: Object.spec{labels: {'added': 'yes'}}}",
  "Object{}",
  patch("op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('example.com/added'), value: 'yes'"),
  patch("op: 'add', path: '/metadata/annotations/added', value: 'yes'"),
  patch("op: 'add', path: '/metadata/annotations', value: {'added': 'yes'}"),
  patch("op: 'remove', path: '/metadata/labels/team'"),
  patch("op: 'move', from: '/metadata/labels/version', path: '/metadata/labels/release'"),
  patch("op: 'copy', from: '/metadata/labels/team', path: '/metadata/labels/owner'"),
  patch(
    "op: 'add', path: '/metadata/labels/added', value: 'yes'",
    "op: 'test', path: '/metadata/labels/team', value: 'a'",
  ),
  patch("op: 'test', path: '/metadata/annotations/note', value: 'old'", "op: 'remove', path: '/metadata/annotations'"),
  patch(
    "op: 'test', path: '/metadata/labels/version', value: null",
    "op: 'add', path: '/metadata/labels/version', value: '2'",
  ),
  patch(
    "op: 'test', path: '/metadata/labels/team', value: 'b'",
    "op: 'add', path: '/metadata/labels/team', value: 'c'",
  ),
  patch("op: 'increment', path: '/metadata/labels/version'"),
];

export const MUTATIONS_WITH_PARAMS: readonly string[] = [
  within("metadata", "labels: {'most': string(params.data.most)}"),
  patch("op: 'add', path: '/metadata/labels/' + params.metadata.name, value: 'yes'"),
];

export const MUTATIONS: Readonly<Record<Kind, readonly string[]>> = {
  Pod: ofPod("spec"),
  Job: ofPod("spec.template.spec"),
  Deployment: [
    ...ofPod("spec.template.spec"),
    within("spec", "replicas: object.spec.replicas + 1"),
    within("spec", "replicas: 'two'"),
    within("spec.strategy", "type: 'Recreate'"),
    within("spec.selector", "matchLabels: {'app': 'b'}"),
    within("spec.template.metadata", "labels: {'app': 'b'}"),
    patch("op: 'remove', path: '/spec/replicas'"),
    patch("op: 'replace', path: '/spec/replicas', value: '2'"),
    patch("op: 'replace', path: '/spec/strategy', value: {'type': 'Recreate'}"),
  ],
  Widget: [
    within("spec", "size: object.spec.size + 2"),
    within("spec", "size: 'large'"),
    within("spec", "size: null"),
    within("spec", "colour: 'red'"),
    within("spec", "parts: [Object.spec.parts{id: 'd'}, Object.spec.parts{id: 'b', weight: 5}]"),
    within("spec", "parts: [Object.spec.parts{id: 'c'}, Object.spec.parts{id: 'e'}, Object.spec.parts{id: 'a'}]"),
    within("spec", "parts: [Object.spec.parts{weight: 5}]"),
    within("spec", "parts: [Object.spec.parts{id: 'a'}, Object.spec.parts{id: 'a'}]"),
    within("spec", "tags: ['w', 'x']"),
    within("spec", "steps: ['two']"),
    within("spec", "limits: {'b': '2'}"),
    within("spec.owner", "name: 'a'"),
    within("spec.free", "list: [2], map: {'b': 2}"),
    patch("op: 'add', path: '/spec/colour', value: 'red'"),
    patch("op: 'add', path: '/spec/size', value: 'large'"),
    patch("op: 'remove', path: '/spec/size'"),
    patch("op: 'add', path: '/spec/parts/1', value: {'id': 'a'}"),
    patch("op: 'add', path: '/spec/steps/-', value: 'two'"),
    patch("op: 'add', path: '/spec/owner', value: {'name': 'a'}"),
  ],
  Service: [
    within("spec", "ports: [Object.spec.ports{name: 'metrics', port: 9090}]"),
    within("spec", "ports: [Object.spec.ports{port: 80, appProtocol: 'http'}]"),
    within("spec", "ports: [Object.spec.ports{port: 80, protocol: 'UDP'}]"),
    within("spec", "selector: {'app': 'a'}"),
    patch("op: 'replace', path: '/spec/sessionAffinity', value: 'ClientIP'"),
  ],
  ConfigMap: ["Object{data: {'b': '3', 'c': '4'}}", "Object{immutable: true}", patch("op: 'remove', path: '/data/b'")],
  ClusterRole: [
    "Object{rules: [Object.rules{verbs: ['get']}]}",
    patch("op: 'add', path: '/rules/-', value: {'apiGroups': [''], 'resources': ['nodes'], 'verbs': ['get']}"),
  ],
};
