# Reads the admission request from Gatekeeper's input.
package gatewright.admission

request := input.review

# Builds an input that contains another request, for use in `with input as`.
input_for(other) := {"review": other, "parameters": object.get(input, "parameters", {})}
