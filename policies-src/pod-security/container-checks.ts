// Checks that the `pss-*` and `psp-*` policies share. `authority` names what forbids the setting, in messages.
import type { Container } from "gatewright";
import type { Deny } from "../validation/field-checks";
import type { OwnedContext } from "./security-contexts";

interface Handler {
  httpGet?: { host?: string };
  tcpSocket?: { host?: string };
}

export function checkPrivileged(deny: Deny, containers: Container[], authority: string): void {
  for (const { name, securityContext } of containers) {
    if (securityContext?.privileged !== true) continue;
    deny(
      `container "${name}" sets securityContext.privileged to true, which ${authority} forbids; remove it`,
      securityContext,
      "privileged",
    );
  }
}

export function checkPrivilegeEscalation(deny: Deny, containers: Container[], authority: string): void {
  for (const container of containers) {
    if (container.securityContext?.allowPrivilegeEscalation === false) continue;
    deny(
      `container "${container.name}" allows privilege escalation, which ${authority} forbids; set its securityContext.allowPrivilegeEscalation to false`,
      container.securityContext ?? container,
      "allowPrivilegeEscalation",
    );
  }
}

export function checkProcMount(deny: Deny, containers: Container[], authority: string): void {
  for (const { name, securityContext } of containers) {
    const procMount = securityContext?.procMount ?? "Default";
    if (procMount === "Default") continue;
    deny(
      `container "${name}" sets securityContext.procMount to "${procMount}", which ${authority} forbids; remove it`,
      securityContext,
      "procMount",
    );
  }
}

export function checkHostProcess(deny: Deny, contexts: OwnedContext[], authority: string): void {
  for (const { owner, securityContext } of contexts) {
    if (securityContext?.windowsOptions?.hostProcess !== true) continue;
    deny(
      `${owner} sets securityContext.windowsOptions.hostProcess to true, which ${authority} forbids; remove it`,
      securityContext.windowsOptions,
      "hostProcess",
    );
  }
}

export function checkHandlerHosts(deny: Deny, containers: Container[], authority: string): void {
  for (const { name, livenessProbe, readinessProbe, startupProbe, lifecycle } of containers) {
    const handlers: { field: string; handler: Handler | undefined }[] = [
      { field: "livenessProbe", handler: livenessProbe },
      { field: "readinessProbe", handler: readinessProbe },
      { field: "startupProbe", handler: startupProbe },
      { field: "lifecycle.postStart", handler: lifecycle?.postStart },
      { field: "lifecycle.preStop", handler: lifecycle?.preStop },
    ];
    for (const { field, handler } of handlers) {
      for (const action of ["httpGet", "tcpSocket"] as const) {
        const host = handler?.[action]?.host ?? "";
        if (host === "") continue;
        deny(
          `container "${name}" sets ${field}.${action}.host to "${host}", which ${authority} forbids; remove it, so that the Pod's own address is used`,
          handler?.[action],
          "host",
        );
      }
    }
  }
}
