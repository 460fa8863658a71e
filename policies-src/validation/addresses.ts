import { cidrContains } from "gatewright";
import { ipError } from "./names";

const UNROUTABLE_IPV4 = /^([0:]*:0*ffff:)?(0+\.0+\.0+\.0+$|0*127\.|0*169\.0*254\.|0*224\.0+\.0+\.)/i;
const UNROUTABLE_IPV4_IN_HEX = /^[0:]*:0*ffff:(0+:0+|0*(7f[0-9a-f]{2}|a9fe):[0-9a-f]+|0*e000:0*[0-9a-f]{1,2})$/i;
const UNROUTABLE_IPV6 = /^([0:]+$|[0:]*:0*1$|0*fe[89ab][0-9a-f]:|0*ff[0-9a-f]2:)/i;

/** Validates an address that other machines must be able to reach. */
export function routableIpError(text: string): string | undefined {
  const isUnroutable = UNROUTABLE_IPV4.test(text) || UNROUTABLE_IPV4_IN_HEX.test(text) || UNROUTABLE_IPV6.test(text);
  return (
    ipError(text) ??
    (isUnroutable ? "is unspecified, loopback or link-local; use an address that other machines can reach" : undefined)
  );
}

/** Whether the block `inner` is a part of `outer`, and not all of it. */
export function isStrictlyWithin(inner: string, outer: string): boolean {
  return cidrContains(outer, inner) && !cidrContains(inner, outer);
}
