// Every function of every version. The order of a function's overloads is the server's, as it affects inference.
import { once } from "../../../support/memo";
import { authorizerFunctions } from "./authorizer";
import { conversions } from "./conversions";
import type { Overload } from "./define";
import { formatFunctions } from "./formats";
import { listFunctions } from "./lists";
import { networkFunctions } from "./networks";
import { operators } from "./operators";
import { optionalFunctions } from "./optionals";
import { patchFunctions } from "./patches";
import { quantityFunctions } from "./quantities";
import { semverFunctions } from "./semver";
import { stringFunctions } from "./strings";
import { timeFunctions } from "./time";
import { urlFunctions } from "./urls";

export const allOverloads = once((): readonly Overload[] =>
  [
    operators,
    conversions,
    timeFunctions,
    urlFunctions,
    listFunctions,
    authorizerFunctions,
    optionalFunctions,
    quantityFunctions,
    stringFunctions,
    networkFunctions,
    formatFunctions,
    semverFunctions,
    patchFunctions,
  ].flatMap((library) => library()),
);
