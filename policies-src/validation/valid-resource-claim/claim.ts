import { checkDeviceConfigs, MAX_ITEMS } from "../device-checks";
import type { DeviceClaim } from "../device-kinds";
import { checkDistinctItems, checkLength, checkValue, type Deny } from "../field-checks";
import { driverNameError, isIdentifier } from "../names";
import { checkRequests } from "./requests";

export function checkDeviceClaim(deny: Deny, path: string, { requests, constraints, config }: DeviceClaim): void {
  checkRequests(deny, `${path}.requests`, requests);
  checkLength(deny, `${path}.constraints`, constraints, MAX_ITEMS);
  checkDeviceConfigs(deny, `${path}.config`, config);

  const names = (requests ?? []).flatMap(({ name = "", firstAvailable = [] }) => [
    name,
    ...firstAvailable.map((choice) => `${name}/${choice.name ?? ""}`),
  ]);
  const checkReferences = (field: string, references: string[] | undefined): void => {
    checkLength(deny, `${field}.requests`, references, MAX_ITEMS);
    checkDistinctItems(deny, `${field}.requests`, references, (name) =>
      names.includes(name)
        ? undefined
        : 'is no request of this claim; name one, or a subrequest as "request/subrequest"',
    );
  };

  for (const [index, each] of (config ?? []).entries()) checkReferences(`${path}.config[${index}]`, each.requests);
  for (const [index, constraint] of (constraints ?? []).entries()) {
    const field = `${path}.constraints[${index}]`;
    checkReferences(field, constraint.requests);
    if (constraint.matchAttribute !== undefined) checkValue(deny, field, constraint, "matchAttribute", attributeError);
    else if (constraint.distinctAttribute !== undefined)
      checkValue(deny, field, constraint, "distinctAttribute", attributeError);
    else deny(`${field}.matchAttribute is missing; name the attribute that the devices must share`, constraint);
  }
}

function attributeError(attribute: string): string | undefined {
  const parts = attribute.split("/");
  const [domain = "", name = ""] = parts;
  // The API server does not look into a name with several slashes.
  if (parts.length > 2 || (driverNameError(domain) === undefined && isIdentifier(name) && name.length <= 32))
    return undefined;
  return 'is not an attribute\'s full name; write a domain, "/" and at most 32 letters, digits and "_", such as "gpu.example.com/model"';
}
