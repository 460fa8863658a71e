import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "./folders";
import { program } from "./programs";

/** Points kubectl at the server. Besides the server's own context, each of `users` gets one of that name. */
export function useContextsOf(server, users) {
  const config = JSON.parse(readFileSync(server.kubeconfig, "utf8"));
  for (const name of users) {
    config.users.push({ name, user: { ...config.users[0].user, as: name } });
    config.contexts.push({ name, context: { ...config.contexts[0].context, user: name } });
  }
  const folder = folderWith({ config: JSON.stringify(config) });
  Object.assign(process.env, {
    KUBECONFIG: join(folder, "config"),
    KUBECACHEDIR: folder,
    GATEWRIGHT_KUBECTL: program("kubectl"),
  });
}
