import { conftestModules } from "../src/targets/conftest";
import { admissionOf } from "../src/targets/vap";
import { optimize } from "../src/compiler/optimize";
import { withTemporaryFolder } from "../src/support/temporary-folder";
import { compileFiles } from "../src/project/sources/compile";
const times = (c: number, p: (i: number) => string) => Array.from({ length: c }, (_, i) => p(i)).join("\n");
const diamond = (d: number) => `const f0 = (a: string, b: string): boolean => a.startsWith(b);${times(d, (i) => `const f${i + 1} = (a: string, b: string): boolean => f${i}(a, b) || f${i}(b, a + "${i}");`)}`;
const pol = (b: string, o = "") => `import { definePolicy } from "gatewright"; ${o} export default definePolicy({id:"p",description:"",match:"Pod",check(pod,{deny}){ ${b} }});`;
const cases = { loop: (d: number) => pol(`for (const c of pod.spec.containers) if (f${d}(c.name, c.image ?? "")) deny(c.name);`, diamond(d)),
 top: (d: number) => pol(`if (f${d}(pod.spec.nodeName ?? "", pod.spec.hostname ?? "")) deny("x");`, diamond(d)),
 twice: (d: number) => pol(`for (const {name: v0} of pod.spec.containers) { ${times(d, (i) => `const v${i + 1} = v${i}.trim() + v${i}.toLowerCase();`)} deny(v${d}); }`) };
(async () => { for (const _ of [0]) for (const [n, c, d] of [["loop", cases.loop, 15], ["twice", cases.twice, 14]] as const) await withTemporaryFolder([["p.ts", c(d)]], async (f) => {
 const t = <T,>(l: string, w: () => T): T => { const s = process.cpuUsage(); const r = w(); console.log(d, n, l, Math.round(process.cpuUsage(s).user / 1000)); return r; };
 const policy = t("front", () => compileFiles([f + "/p.ts"], [f]).policies[0]!); const params = {};
 t("opt", () => optimize(policy, params)); const i = { policy, params, enforcement: "deny" as const };
 console.log(JSON.stringify(t("cel", () => admissionOf(i))).length); t("rego", () => conftestModules([i])); }); })();
