// @ts-nocheck
import { mkdirSync, writeFileSync, rmSync, readFileSync, existsSync } from "node:fs";
import { execSync } from "node:child_process";
import { dirname } from "node:path";
import { compileFiles } from "../src/project/sources/compile";
import { conftestModules } from "../src/targets/conftest";
import { authorsNames, namesInRego, originIn } from "../test/golden/names";
const [out, ...pats] = process.argv.slice(2);
const files = execSync(`ls ${pats.join(" ")}`).toString().trim().split("\n");
const a = compileFiles(files.filter(f=>f.startsWith("/work")), ["/work/shared/author-policies-2"]);
const b = compileFiles(files.filter(f=>!f.startsWith("/work")), ["/tmp/wt/rego/policies-src"]);
const texts = new Map([...a.texts, ...b.texts]);
const policies = [...a.policies, ...b.policies].filter(p => !(p.paramsSchema as any).required);
const t = process.cpuUsage();
const m = conftestModules(policies.map((policy) => ({ policy, enforcement: policy.enforcement, params: {} })));
console.log(policies.length, "policies; front", t.user/1e6, "back", process.cpuUsage(t).user/1e6);
rmSync(out, { recursive: true, force: true });
for (const [p, text] of m) { mkdirSync(dirname(`${out}/${p}`), { recursive: true }); writeFileSync(`${out}/${p}`, text); }
for (const base of [false]) {
const c: any = {author:0, compound:0, invented:0}; const inv = new Map(); const comp: string[]=[];
for (const p of policies) { const n = p.id.replaceAll("-","_"); const path=`gatewright/policy/${n}/${n}.rego`;
 const bp = "/tmp/base/main/generated/conftest/"+path;
 const text = base ? (existsSync(bp) ? readFileSync(bp,"utf8") : "") : m.get(path) ?? ""; const o = originIn(authorsNames(p.span.file, texts));
 for (const name of namesInRego(text)) { const k=o(name); c[k]++; if (k=="invented") inv.set(name,(inv.get(name)??0)+1); if (k=="compound") comp.push(name); } }
console.log(base?"base":"now", c, c.invented/(c.author+c.compound+c.invented));
if (!base) { console.log([...inv].sort((a,b)=>b[1]-a[1]).map(([n,k])=>k>1?n+"*"+k:n).join(" ")); console.log(comp.filter((_, i)=>i%8==0).join(" ")); } }
