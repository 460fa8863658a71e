import { readFileSync } from "node:fs";
import { OpaServer } from "./bench/gatekeeper-server";
import { grown } from "./bench/gatekeeper-pod";
const parts = readFileSync(process.argv[2]!, "utf8").split(/^== /m).slice(1).map((p) => [p.slice(0, p.indexOf("\n")), p.slice(p.indexOf("\n"))] as const);
const pod = grown({ apiVersion:"v1", kind: "Pod", metadata: { name: "a" }, spec: { containers: [{ name: "c", image: "opa/x:1", resources:{limits:{cpu:"100m",memory:"30Mi"}} }] } });
const input = JSON.stringify({ parameters:{repos:["opa/"]}, review: { operation: "CREATE", requestKind: { kind: "Pod", group: "" }, object: pod } });
void OpaServer.with("/root/.cache/gatewright/programs/opa-1.17.0/opa", new Map(parts.map(([n, t]) => [n + ".rego", `package templates.${n}\nimport rego.v1\n${t}`])), async (s) => {
  const t = parts.map(() => [] as number[]);
  for (let r = 0; r < 150; r++) for (const [i, [n]] of parts.entries()) t[i]!.push((await s.evaluate(n, input)).microseconds);
  parts.forEach(([n], i) => { const x=t[i]!.sort((a, b) => a - b); console.log(n.padEnd(16), x[0]!.toFixed(0), x[75]!.toFixed(0))});
});
