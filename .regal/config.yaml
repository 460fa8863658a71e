# Regal's settings for the generated Rego. Every rule is on, except these.
rules:
  idiomatic:
    # num.less must give false, not undefined, because its result is also stored and passed on.
    boolean-assignment:
      level: ignore
    # A parameter keeps the author's name in every definition of a function.
    equals-pattern-matching:
      level: ignore
    # The bundle's entrypoints are named when it is built, and Gatekeeper has its own.
    no-defined-entrypoint:
      level: ignore
    # array.flatten is missing from the OPA inside Gatekeeper 3.21 and earlier.
    use-array-flatten:
      level: ignore
  imports:
    # The cluster's state is data that is given at run time.
    unresolved-reference:
      level: error
      except-paths:
        - data.inventory.*
  performance:
    # A List's items, and a Pod before its new ephemeral containers, are judged as inputs of their own.
    with-outside-test-context:
      level: ignore
  style:
    # An else chain is the one form that serves rules and functions alike, in the order of the TypeScript.
    default-over-else:
      level: ignore
    # What depends only on the request is a rule, so that OPA computes it once, and functions read such rules.
    external-reference:
      level: ignore
    # A policy is one file with one rule for each deny() and each helper, however long its source is.
    file-length:
      level: ignore
    rule-length:
      level: ignore
    # Messages and patterns are the author's, and a Rego string cannot be broken over lines.
    line-length:
      level: ignore
    # A value keeps the name that the author gave it, even where it is used once.
    unconditional-assignment:
      level: ignore
